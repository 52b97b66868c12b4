// Checking is linear in its input, and costs less than annotating the same text.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitLines } from '../../src/files/text/decode.ts';
import { bedPath } from '../beds.ts';
import { builtLibrary, cpuMs, type Report } from '../harness.ts';

const SHORT = 4_000;
const GROWTH = 8;

const numbers =
  (from: number) =>
  (length: number): string =>
    Array.from({ length: length / 4 }, (_, i) => `${from + i} mg,`)
      .join(' ')
      .slice(0, length);
const repeated =
  (text: string) =>
  (length: number): string =>
    text.repeat(length / text.length + 1).slice(0, length);

/** One segment's source and translation, at any length. */
const SHAPES: Record<string, ((length: number) => string)[]> = {
  Instructions: [
    repeated('Do not take 2 tablets of warfarin before 8 p.m. Stop the left eye drops. '),
    repeated('Tome 3 tabletas de heparina después de las 9. Siga con el ojo derecho. '),
  ],
  Digits: [repeated('1'), repeated('2')],
  'Digits and marks': [repeated('1,2.3/4-5:6 '), repeated('7.')],
  'Spaced thousands': [repeated('100 '), repeated('200 ')],
  Punctuation: [repeated('a.(-,'), repeated('b¿."…')],
  'Different doses': [numbers(10_000), numbers(50_000)],
  Negations: [repeated('no pain or fever, not at most 3, '), repeated('sin tos nunca ni dolor, ')],
  'One word': [repeated('a'), repeated('e')],
};

export default async function (report: Report): Promise<void> {
  const { annotate, check } = await builtLibrary();
  const options = { sourceLang: 'en', lang: 'es-419', workers: 0 };

  const [sources, translations] = ['source.txt', 'refs/refA.txt'].map((file) =>
    splitLines(readFileSync(join(bedPath('tico19-en-es'), file), 'utf8')).slice(0, 400),
  );
  const records = sources.map((source, i) => ({ source, hypothesis: translations[i] }));
  const checking = await cpuMs(() => check(records, options), 5, 2);
  const annotating = await cpuMs(
    async () => {
      await annotate(sources, { lang: 'en', workers: 0, cache: false });
      await annotate(translations, { lang: 'es', workers: 0, cache: false });
    },
    1,
    1,
  );
  const ratio = annotating / checking;
  report.table(
    'Checking 400 segments of tico19-en-es, on one thread',
    ['Checking, ms', 'Annotating both sides, ms', 'Times as fast', 'Target'],
    [[checking, annotating, ratio, report.atLeast('check against annotate', ratio, 1)]],
  );

  const rows = [];
  for (const [name, [source, translation]] of Object.entries(SHAPES)) {
    const time = (length: number, copies: number): Promise<number> => {
      const record = { source: source(length), hypothesis: translation(length) };
      return cpuMs(() => check(new Array(copies).fill(record), options), 2, 0);
    };
    const [split, whole] = [await time(SHORT, GROWTH), await time(GROWTH * SHORT, 1)];
    rows.push([
      name,
      split,
      whole,
      whole / split,
      report.atMost(`check, linear: ${name}`, whole / split, 2.5),
    ]);
  }
  report.table(
    `The same amount of text as ${GROWTH} segments and as one (quadratic time would give a ratio of ${GROWTH})`,
    ['Text', `${GROWTH} × ${SHORT} characters, ms`, `1 × ${GROWTH * SHORT}, ms`, 'Ratio', 'Target'],
    rows,
  );
}
