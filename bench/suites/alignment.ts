// Sentence alignment, on parallel texts whose translation has had sentences dropped and merged.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitLines } from '../../src/files/text/decode.ts';
import { alignSentences } from '../../src/medical/pairing/align.ts';
import type { Sentence } from '../../src/medical/sentences.ts';
import { bedPath } from '../beds.ts';
import { cpuMs, type Report } from '../harness.ts';

type Rows = [source: string, translation: string][];

const DROPPED = 0.05;
const ADDED = 0.02;
const MERGED = 0.05;
const PARAGRAPH_LENGTH = 4;
const SEEDS = [1, 2, 3, 4, 5];

function lines(bed: string, file: string): string[] {
  return splitLines(readFileSync(join(bedPath(bed), file), 'utf8'));
}

function ticoDocuments(): Rows[] {
  const [names, sources, translations] = ['docs.txt', 'source.txt', 'refs/refA.txt'].map((file) =>
    lines('tico19-en-es', file),
  );
  return [...new Set(names)].map((name) =>
    names.flatMap((one, i): Rows => (one === name ? [[sources[i], translations[i]]] : [])),
  );
}

/** Short instructions with few cognates, twenty to a sheet. */
function dischargeSheets(): Rows[] {
  const cells = lines('challenge-discharge', 'pairs.tsv').map((line) => line.split('\t'));
  const rows = [
    ...new Map(cells.filter(([pair]) => pair.startsWith('en>')).map((row) => [row[2], row[3]])),
  ];
  const count = Math.ceil(rows.length / 20);
  return Array.from({ length: count }, (_, sheet) => rows.filter((_, i) => i % count === sheet));
}

/** Both sides, and the right pairs. A sentence's `start` is its number. */
function damaged(
  rows: Rows,
  seed: number,
  hasParagraphs: boolean,
): { sides: Sentence[][]; right: Set<string> } {
  let state = seed * 7919 + rows.length;
  const random = (): number => (state = (state * 48271) % 2147483647) / 2147483647;
  const sides: Sentence[][] = [[], []];
  const right = new Set<string>();
  let block = 0;
  const add = (...texts: string[][]): void => {
    const numbers = texts.map((own, side) =>
      own.map(
        (text) => sides[side].push({ text, block, start: sides[side].length, where: '' }) - 1,
      ),
    );
    right.add(numbers.join('|'));
    if (hasParagraphs && random() < 1 / PARAGRAPH_LENGTH) block++;
  };
  for (let i = 0; i < rows.length; i++) {
    const [[source, translation], next, draw] = [rows[i], rows[i + 1], random()];
    if (draw < DROPPED) add([source], []);
    else if (draw < DROPPED + ADDED) add([], [translation]);
    else if (draw < 1 - 2 * MERGED || !next) add([source], [translation]);
    else {
      if (draw < 1 - MERGED) add([source, next[0]], [`${translation} ${next[1]}`]);
      else add([`${source} ${next[0]}`], [translation, next[1]]);
      i++;
    }
  }
  return { sides, right };
}

async function accuracy(documents: Rows[], hasParagraphs: boolean): Promise<string[]> {
  const [right, found] = [new Set<string>(), new Set<string>()];
  for (const seed of SEEDS) {
    for (const [index, rows] of documents.entries()) {
      const made = damaged(rows, seed + 10 * index, hasParagraphs);
      for (const key of made.right) right.add(`${seed} ${index}:${key}`);
      for (const { source, target } of await alignSentences(made.sides[0], made.sides[1]))
        found.add(
          `${seed} ${index}:${[source, target].map((side) => side.map(({ start }) => start)).join('|')}`,
        );
    }
  }
  const share = (keys: Set<string>, among: Set<string>, pattern: RegExp): string => {
    const some = [...keys].filter((key) => pattern.test(key));
    return `${((100 * some.filter((key) => among.has(key)).length) / some.length).toFixed(1)}% of ${some.length}`;
  };
  return [share(right, found, /./), share(right, found, /\|$/), share(found, right, /:\||\|$/)];
}

export default async function (report: Report): Promise<void> {
  const tico = ticoDocuments();
  const half = (parity: number): Rows[] => tico.filter((_, i) => i % 2 === parity);
  const sets = {
    'TICO-19, development half': half(0),
    'TICO-19, held-out half': half(1),
    'Discharge instructions': dischargeSheets(),
  };
  const rows: string[][] = [];
  for (const [name, documents] of Object.entries(sets))
    for (const hasParagraphs of [true, false])
      rows.push([
        name,
        hasParagraphs ? 'yes' : 'no',
        ...(await accuracy(documents, hasParagraphs)),
      ]);
  report.table(
    'Sentence alignment',
    ['Texts', 'Paragraphs', 'Pairs right', 'Dropped sentences found', 'Unpaired rightly'],
    rows,
  );

  const times: (string | number)[][] = [];
  for (const copies of [1, 4]) {
    const { sides } = damaged(Array.from({ length: copies }, () => tico.flat()).flat(), 1, true);
    times.push([sides[0].length, await cpuMs(() => alignSentences(sides[0], sides[1]), 1, 1)]);
  }
  report.table('Aligning one long document', ['Sentences', 'CPU ms'], times);
}
