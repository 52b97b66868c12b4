// Scores as other tools print them.
import { groupBy } from '../base/memo.ts';
import { FileError } from '../files/limits.ts';
import { stemOf } from '../files/paths.ts';
import { splitLines } from '../files/text/decode.ts';
import type { Found } from './found.ts';
import type { PlacedFile } from './roles/files.ts';

const NUMBER = String.raw`[-+]?\d*[.,]?\d+(?:e[-+]?\d+)?|none|nan?`;
const NAMED_SCORE = new RegExp(
  String.raw`^(?:([^\t]*[^\t\d.,-][^\t]*)\t)?\s*(${NUMBER}|)\s*$`,
  'i',
);
const COMET_SEGMENT = /^(?:(.*)\t)?Segment \d+\tscore: (.*)$/;
const BERTSCORE_TOTAL = /\bP: \S+ R: \S+ F1: \S+\s*$/;
const COMET_TOTAL = /(^|\t)score: \S+\s*$/;

type Row = [system: string, score: string];

/** Each line's system, which may be empty, and score. Undefined unless all lines are like that. */
export function scoreRows(path: string, lines: readonly string[]): Row[] | undefined {
  // In mt-metrics-eval's files, any white space parts the two.
  const tabbed = path.endsWith('.score')
    ? lines.filter((line) => line.trim()).map((line) => line.trim().replace(/\s+(?=\S+$)/, '\t'))
    : lines;
  const rows = tabbed.map((line) => NAMED_SCORE.exec(line));
  if (rows.includes(null)) return undefined;
  const all = rows.map((row): Row => [row?.[1] ?? '', row?.[2] ?? '']);
  return all.some(([system]) => system) ? all.filter((row) => row.join('') !== '') : all;
}

/** No system writes nothing but fractions. */
export function holdsOnlyScores(path: string, text: string): boolean {
  if (/\p{L}{5}/u.test(text.slice(0, 1000))) return false;
  const rows = scoreRows(path, splitLines(text));
  return !!rows?.every(([system]) => !system) && rows.some(([, score]) => /[.,]/.test(score));
}

function printedRows(
  path: string,
  lines: readonly string[],
): { name: string; rows: Row[] } | undefined {
  const comet = lines.flatMap((line): Row[] => {
    const [, system = '', score] = COMET_SEGMENT.exec(line) ?? [];
    return score === undefined ? [] : [[system, score]];
  });
  if (comet.length > 0)
    return { name: /comet/i.test(stemOf(path)) ? stemOf(path) : 'comet', rows: comet };
  const total = lines.findIndex((line) => BERTSCORE_TOTAL.test(line) || COMET_TOTAL.test(line));
  if (total < 0) return undefined;
  // bert-score prints precision, recall and F1 for each segment.
  const triples = lines
    .slice(total + 1)
    .map((line) => line.trim().split(/\s+/))
    .filter((cells) => cells.length === 3 && !cells.some((cell) => Number.isNaN(Number(cell))));
  if (triples.length > 0)
    return {
      name: /bert/i.test(stemOf(path)) ? stemOf(path) : 'bertscore',
      rows: triples.map(([, , f1]) => ['', f1]),
    };
  const problem =
    "this has a whole system's score, and none for its segments. Have the tool print those.";
  throw new FileError('bad-file', path, problem);
}

/** The output of comet-score or bert-score, "SYSTEM<tab>SCORE" lines, or bare numbers. Anything else is a table. */
export function readScoreLines(
  { path, isOfCampaign }: PlacedFile,
  text: string,
): Found[] | undefined {
  const lines = splitLines(text);
  const { name = stemOf(path), rows = scoreRows(path, lines) } = printedRows(path, lines) ?? {};
  if (!rows) return undefined;
  return Array.from(
    groupBy(rows, ([system]) => system),
    ([system, own]) => ({
      key: `${path}#${system}`,
      origin: system ? `${path}, scores of "${system}"` : path,
      path,
      name,
      system: system || undefined,
      hint: 'score',
      lines: own.map(([, score]) => score),
      // mt-metrics-eval negates the metrics that count errors.
      ...((isOfCampaign || path.endsWith('.seg.score')) && { higherIsBetter: true }),
    }),
  );
}
