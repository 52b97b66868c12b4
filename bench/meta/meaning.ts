// Prints the tables of docs/meaning.md, from the shipped WebAssembly: npm run evaluate:meaning [BED...]
// The first run takes about 20 CPU-minutes. Scores are cached in build/.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pearson } from '../../src/analysis/correlation/coefficients.ts';
import { judgedOf, pointsOf, type Points } from '../../src/analysis/correlation/points.ts';
import { groupBy } from '../../src/base/memo.ts';
import { mean } from '../../src/encoder/rows.ts';
import { score } from '../../src/index.ts';
import { bedPath } from '../beds.ts';
import { Report } from '../harness.ts';
import { CACHE, measureRatedBed } from './rated-beds.ts';

const BEDS = [
  'biomqm-en-es',
  'biomqm-es-en',
  'ted-zh-en-mqm',
  'wmt21-en-de-mqm',
  'wmt24-en-zh-esa',
];
const CHALLENGE = 'challenge-demetr';
const METRICS = ['chrf', 'ulc', 'bertscore', 'meaning', 'meaning-qe'];
const LENGTH = 'Minus the length';

interface Figures {
  pearson: number;
  accuracy: number;
}

/** 1 where a lead is real, 0 where it is the other's, and a half for a tie. */
const credit = (lead: number): number => (1 + Math.sign(lead)) / 2;

/** Accuracy is over the pairs of a segment's outputs that people scored differently. */
function figuresOf({ metric, human, unit }: Points): Figures {
  const credits = [...groupBy(unit.keys(), (point) => String(unit[point])).values()].flatMap(
    (points) =>
      points.flatMap((a) =>
        points.filter((b) => human[a] > human[b]).map((b) => credit(metric[a] - metric[b])),
      ),
  );
  return { pearson: pearson(metric, human) ?? NaN, accuracy: 100 * mean(credits) };
}

async function evaluateBed(name: string): Promise<Record<string, Figures>> {
  const { bed, measurements, human } = await measureRatedBed(name, METRICS);
  const points = measurements.metrics.map((metric) =>
    pointsOf(metric, judgedOf(human, {}), 'segment'),
  );
  const [{ system, unit }] = points;
  const lengths = unit.map((segment, point) => -bed.systems[system[point]].lines[segment].length);
  return Object.fromEntries([
    [LENGTH, figuresOf({ ...points[0], metric: lengths })],
    ...METRICS.map((key, index) => [key, figuresOf(points[index])]),
  ]);
}

async function reportBeds(report: Report, names: string[]): Promise<void> {
  const beds: Record<string, Figures>[] = [];
  for (const name of names) beds.push(await evaluateBed(name));
  const meanOf = (key: string, figure: keyof Figures): number =>
    mean(beds.map((bed) => bed[key][figure]));
  const cell = ({ pearson, accuracy }: Figures): string =>
    `${pearson.toFixed(2)} / ${accuracy.toFixed(1)}`;
  report.table(
    'Pearson / accuracy',
    ['Metric', ...names, 'Mean'],
    [LENGTH, ...METRICS].map((key) => [
      key,
      ...beds.map((bed) => cell(bed[key])),
      cell({ pearson: meanOf(key, 'pearson'), accuracy: meanOf(key, 'accuracy') }),
    ]),
  );
  const lead = (figure: keyof Figures): number =>
    meanOf('meaning', figure) - meanOf('chrf', figure);
  const targets: [string, number, number][] = [
    ["meaning's mean accuracy over chrF's", lead('accuracy'), 2.5],
    [
      "meaning's least accuracy over chrF's",
      Math.min(...beds.map((bed) => bed.meaning.accuracy - bed.chrf.accuracy)),
      0,
    ],
    ["meaning's mean Pearson over chrF's", lead('pearson'), 0.12],
    ["meaning-qe's mean accuracy", meanOf('meaning-qe', 'accuracy'), 57],
  ];
  report.table(
    'Targets',
    ['Figure', 'Value', 'Target'],
    targets.map(([what, value, target]) => [
      what,
      value.toFixed(3),
      report.atLeast(what, value, target),
    ]),
  );
}

async function reportChallenge(report: Report): Promise<void> {
  const [, ...rows] = readFileSync(join(bedPath(CHALLENGE), 'pairs.tsv'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  const records = rows.map(([source, reference, good, bad]) => ({
    source,
    references: [reference],
    hypotheses: { good, bad },
  }));
  const { systems } = await score(records, {
    metrics: METRICS,
    lang: 'en',
    segments: true,
    cache: CACHE,
  });
  const credits = (key: string, row: number): number => {
    const [good, bad] = systems.map(({ scores }) => scores[key].segments?.[row] ?? 0);
    return credit(good - bad);
  };
  const kinds = [
    ...groupBy(rows.keys(), (row) => rows[row][4]),
    ['all', [...rows.keys()]] as const,
  ];
  report.table(
    'DEMETR: how often the good translation scores higher, in per cent',
    ['Kind', 'Pairs', ...METRICS],
    kinds.map(([kind, some]) => [
      kind,
      some.length,
      ...METRICS.map((key) => 100 * mean(some.map((row) => credits(key, row)))),
    ]),
  );
}

const chosen = process.argv.length > 2 ? process.argv.slice(2) : [...BEDS, CHALLENGE];
const report = new Report();
const beds = chosen.filter((name) => name !== CHALLENGE);
if (beds.length > 0) await reportBeds(report, beds);
if (chosen.includes(CHALLENGE)) await reportChallenge(report);
