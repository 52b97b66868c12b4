// The files and values that the manual's examples take for granted, made from examples/bed.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { annotate, toConllu } from '../../src/index.ts';
import { xlsxReport } from '../../src/report/xlsx.ts';

const read = (name) => readFileSync(join(import.meta.dirname, '../../examples/bed', name), 'utf8');
const linesOf = (text) => text.trimEnd().split('\n');

const [source, reference, base, tuned, ratings] = [
  'source.txt',
  'refs/nurse.txt',
  'systems/base.txt',
  'systems/tuned.txt',
  'human.tsv',
].map(read);

function table(columns) {
  const cells = Object.values(columns).map(linesOf);
  return { header: Object.keys(columns), rows: cells[0].map((_, i) => cells.map((all) => all[i])) };
}

function units(target, write) {
  return table({ source, target }).rows.map(write).join('');
}

const tmx = `<tmx version="1.4"><header srclang="es"/><body>${units(
  reference,
  ([from, to]) =>
    `<tu><tuv xml:lang="es"><seg>${from}</seg></tuv><tuv xml:lang="en"><seg>${to}</seg></tuv></tu>`,
)}</body></tmx>`;

const xliff = `<xliff version="1.2"><file source-language="es" target-language="en"><body>${units(
  base,
  ([from, to], i) =>
    `<trans-unit id="${i + 1}"><source>${from}</source><target>${to}</target></trans-unit>`,
)}</body></file></xliff>`;

const scores = (offset) => linesOf(source).map((_, i) => `0.${(i + offset) % 10}`);

export async function exampleFiles() {
  const conllu = async (text) => toConllu(await annotate(linesOf(text), { lang: 'en' }));
  const [header, ...rows] = linesOf(ratings.replaceAll('base', 'a').replaceAll('tuned', 'b')).map(
    (row) => row.split('\t'),
  );
  const sheet = { title: 'Round 2', ...table({ source, Ana: reference, Draft: base, MT: tuned }) };
  const workbook = await xlsxReport({ tables: [sheet] });
  return {
    ...{
      'source.txt': source,
      'ref.txt': reference,
      'out.txt': base,
      'old.txt': base,
      'new.txt': tuned,
    },
    ...{ 'a.txt': base, 'b.txt': tuned, 'c.txt': reference, 'ref.tmx': tmx, 'mt.xlf': xliff },
    'ref.conllu': await conllu(reference),
    'out.conllu': await conllu(base),
    'sheet.xlsx': workbook,
    'ratings.xlsx': await xlsxReport({ tables: [{ header, rows }] }),
    'base.txt': scores(1).join('\n'),
    'tuned.txt': scores(4).join('\n'),
    'comet-output.txt': ['base', 'tuned']
      .flatMap((system, s) =>
        scores(s).map((score, i) => `${system}.txt\tSegment ${i}\tscore: ${score}\n`),
      )
      .join(''),
  };
}

/** A module that defines what the scripts use without defining it. */
export const GIVEN_VALUES = `
  import { readFileSync } from 'node:fs';
  import * as cotejo from 'cotejo';
  const text = (name) => readFileSync(name, 'utf8');
  const [references, base, tuned] = ['ref.txt', 'a.txt', 'b.txt'].map((name) => text(name).trimEnd().split('\\n'));
  Object.assign(globalThis, cotejo, {
    records: base.map((_, i) => ({ hypotheses: { base: base[i], tuned: tuned[i] }, references: [references[i]] })),
    ...{ hypothesis: base[0], base: base[0], tuned: tuned[0], references: [references[0]] },
    ...{ referenceText: text('ref.conllu'), outputText: text('out.conllu') },
    ...{ content: text('bed/human.tsv'), bytes: readFileSync('sheet.xlsx') },
    fileInput: { files: ['ref.txt', 'out.txt'].map((name) => new File([text(name)], name)) },
  });`;
