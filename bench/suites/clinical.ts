// The cost of a clinical check, and that it is linear in its input.
import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { splitLines } from '../../src/files/text/decode.ts';
import { bedPath } from '../beds.ts';
import { builtLibrary, cpuMs, cpuMsInTurns, type Report } from '../harness.ts';

const SHORT = 4_000;
const GROWTH = 8;
/** V8 goes on compiling the rules, on other threads, through the first five runs. */
const RUNS = 12;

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

const LANGUAGES = { sourceLang: 'en', lang: 'es-419', workers: 0 };
const RULES = { ...LANGUAGES, model: false };

function ticoRecords(): { source: string; hypothesis: string }[] {
  const [sources, translations] = ['source.txt', 'refs/refA.txt'].map((file) =>
    splitLines(readFileSync(join(bedPath('tico19-en-es'), file), 'utf8')),
  );
  return sources.map((source, at) => ({ source, hypothesis: translations[at] }));
}

async function rulesAgainstPeers(report: Report): Promise<void> {
  const { annotate, check } = await builtLibrary();
  const records = ticoRecords();
  const works = [(): unknown => check(records, RULES)];
  const baseline = process.env.COTEJO_BASELINE;
  if (baseline) {
    const old: { check: typeof check } = await import(join(dirname(resolve(baseline)), 'index.js'));
    works.push(() => old.check(records, LANGUAGES));
  }
  const [checking, ofBaseline] = await cpuMsInTurns(works, RUNS, 2);
  const rows: (string | number)[][] = [];
  const add = (peer: string, time: number, target: number): void => {
    const ratio = time / checking;
    rows.push([peer, time, checking, ratio, report.atLeast(`rules, ${peer}`, ratio, target)]);
  };
  const annotateBoth = async (): Promise<void> => {
    for (const [side, lang] of [
      ['source', 'en'],
      ['hypothesis', 'es'],
    ] as const)
      await annotate(
        records.map((record) => record[side]),
        { lang, workers: 0, cache: false },
      );
  };
  add('Annotating both sides', await cpuMs(annotateBoth, 1, 0), 1);
  if (baseline) add('The build that COTEJO_BASELINE names', ofBaseline, 2);
  report.table(
    'The rules on tico19-en-es, on one thread',
    ['Peer', 'Peer ms', 'Rules ms', 'Ratio', 'Target'],
    rows,
  );
}

/** Run first, so that loading the model and compiling the code count. */
async function documentWithModel(report: Report): Promise<void> {
  const { check } = await builtLibrary();
  const records = ticoRecords()
    .filter((_, at) => at % 15 === 0)
    .slice(0, 100);
  const time = await cpuMs(() => check(records, { ...LANGUAGES, cache: false }), 1, 0);
  report.table(
    'A first check of 100 rows of tico19-en-es, with the meaning model',
    ['CPU ms', 'Target'],
    [[time, report.atMost('100 rows with the model', time, 10_000)]],
  );
}

async function linearity(report: Report): Promise<void> {
  const { check } = await builtLibrary();
  const rows = [];
  for (const [name, [source, translation]] of Object.entries(SHAPES)) {
    const time = (length: number, copies: number): Promise<number> => {
      const record = { source: source(length), hypothesis: translation(length) };
      return cpuMs(() => check(new Array(copies).fill(record), RULES), 2, 0);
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

export default async function (report: Report): Promise<void> {
  await documentWithModel(report);
  await rulesAgainstPeers(report);
  await linearity(report);
}
