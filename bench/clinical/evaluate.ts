// Prints how well the clinical checks find errors, and how often they cry wolf.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/files.ts';
import { languageName, languageOf } from '../../src/base/tags.ts';
import { splitLines } from '../../src/files/text/decode.ts';
import { groupBy } from '../../src/base/memo.ts';
import { packOf } from '../../src/language/packs.ts';
import { bedPath } from '../beds.ts';
import { Report } from '../harness.ts';
import {
  biomedicalRows,
  checkRows,
  hasCritical,
  hasFinding,
  instructionRows,
  isFound,
  multilingualRows,
  readJsonLines,
  readTsv,
  sharedFolder,
  type Outcome,
  type Row,
} from './rows.ts';

interface Targets {
  found?: number;
  critical?: number;
  any?: number;
}

const SEEN: Targets = { found: 95, critical: 2, any: 15 };
const UNSEEN: Targets = { found: 80, critical: 8, any: 15 };
const HEADER = [
  'Rows',
  'Count',
  'Errors found, %',
  'Target',
  'Good with a critical finding, %',
  'Target',
  'Good with any finding, %',
  'Target',
];

const report = new Report();

function share(outcomes: Outcome[], test: (outcome: Outcome) => boolean): number {
  return (100 * outcomes.filter(test).length) / outcomes.length;
}

function line(
  name: string,
  outcomes: Outcome[],
  { found, critical, any }: Targets = {},
): (string | number)[] {
  const [a, b, c] = [isFound, hasCritical, hasFinding].map((test) => share(outcomes, test));
  const hasErrors = outcomes.some(({ row }) => row.bad !== row.good);
  return [
    name,
    outcomes.length,
    hasErrors ? a.toFixed(1) : '',
    found ? report.atLeast(`${name}: errors found`, a, found) : '',
    b.toFixed(1),
    critical ? report.atMost(`${name}: critical findings`, b, critical) : '',
    c.toFixed(1),
    any ? report.atMost(`${name}: any finding`, c, any) : '',
  ];
}

function byKind(outcomes: Outcome[]): (string | number)[][] {
  const kinds = [...new Set(outcomes.map(({ row }) => row.kind))].sort();
  return kinds.map((kind) =>
    line(
      kind,
      outcomes.filter(({ row }) => row.kind === kind),
    ),
  );
}

async function ownRows(): Promise<void> {
  const folder = fromRoot('bench/clinical/rows');
  const batches = readdirSync(folder).filter((file) => file.startsWith('batch-'));
  const tuned = await checkRows(batches.flatMap((file) => instructionRows(join(folder, file))));
  const unseen = await checkRows(instructionRows(join(folder, 'held-out.tsv')));
  report.table('Model-written patient instructions', HEADER, [
    line('Tuned on', tuned, SEEN),
    line('Held out', unseen, UNSEEN),
  ]);
  report.table('The held-out rows, by kind', HEADER, byKind(unseen));
}

const FRESH: Targets = { critical: 5, any: 15 };

/** Each sort of error has its own target, and all good translations share one. */
function bySort(name: string, outcomes: Outcome[], facts?: number): (string | number)[] {
  const found = (isSort: (kind: string) => boolean): number =>
    share(
      outcomes.filter(({ row }) => isSort(row.kind)),
      isFound,
    );
  const [changed, clauses, words] = [
    found((kind) => kind !== 'omission' && kind !== 'meaning'),
    found((kind) => kind === 'omission'),
    found((kind) => kind === 'meaning'),
  ];
  const [critical, any] = [share(outcomes, hasCritical), share(outcomes, hasFinding)];
  const verdicts = facts
    ? [
        report.atLeast(`${name}: changed facts`, changed, facts),
        report.atMost(`${name}: critical findings`, critical, FRESH.critical ?? 0),
        report.atMost(`${name}: any finding`, any, FRESH.any ?? 0),
      ]
    : [];
  return [
    name,
    outcomes.length,
    ...[changed, clauses, words, critical, any].map((one) => one.toFixed(1)),
    verdicts.join(', '),
  ];
}

async function otherLanguages(): Promise<void> {
  const folder = fromRoot('bench/clinical/rows/languages');
  const rowsOf = (name: RegExp): Row[] =>
    readdirSync(folder)
      .filter((file) => name.test(file))
      .flatMap((file) => multilingualRows(join(folder, file)));
  const unseen = await checkRows(rowsOf(/^held-out/));
  const languages = groupBy(unseen, ({ row }) => languageName(languageOf(row.lang)));
  report.table(
    'Model-written patient instructions with a column for each language',
    [
      'Rows',
      'Count',
      'Changed facts, %',
      'Clauses, %',
      'Wrong words, %',
      'Good, critical, %',
      'Good, any, %',
      'Targets',
    ],
    [
      bySort('Tuned on', await checkRows(rowsOf(/^batch-/))),
      bySort('Held out', unseen, 85),
      ...[...languages].map(([name, outcomes]) => bySort(`Held out, ${name}`, outcomes, 75)),
    ],
  );
}

/** Rows with an even index were used for tuning, so only the others are counted. */
async function healthText(): Promise<void> {
  const folder = sharedFolder('health-text');
  const lines = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.jsonl'))) {
    const lang = file.replace(/^\w+-en-|\.jsonl$/g, '');
    const rows = readJsonLines<{ source: string; hypothesis: string }>(
      readFileSync(join(folder, file)),
    )
      .filter((_, i) => i % 2 === 1)
      .map(({ source, hypothesis: good }) => ({
        kind: '',
        sourceLang: 'en',
        lang,
        source,
        good,
        bad: good,
      }));
    const targets = packOf(languageOf(lang)).clinicalLocales ? { critical: 4 } : {};
    lines.push(line(file.replace('.jsonl', ''), await checkRows(rows), targets));
  }
  report.table('Professional translations, the half not tuned on', HEADER, lines);
}

async function judgedOutputs(): Promise<void> {
  const { critical, faultless } = biomedicalRows();
  const lineOf = async (name: string, rows: Row[]): Promise<(string | number)[]> => [
    name,
    rows.length,
    share(await checkRows(rows), hasFinding).toFixed(1),
  ];
  report.table(
    'biomqm dev, by the rules alone',
    ['Outputs', 'Count', 'With a finding, %'],
    [await lineOf('With a critical error', critical), await lineOf('Faultless', faultless)],
  );
}

async function sharedRows(): Promise<void> {
  const pairs = (bed: string): Record<string, string>[] => readTsv(join(bedPath(bed), 'pairs.tsv'));
  const lines = (file: string): string[] =>
    splitLines(readFileSync(join(bedPath('tico19-en-es'), file), 'utf8'));
  const discharge = await checkRows(
    instructionRows(join(bedPath('challenge-discharge'), 'pairs.tsv')),
  );

  const translations = lines('refs/refA.txt');
  const tico = await checkRows(
    lines('source.txt').map((source, i) => ({
      kind: '',
      sourceLang: 'en',
      lang: 'es-419',
      source,
      good: translations[i],
      bad: translations[i],
    })),
  );

  const perturbed = pairs('challenge-demetr').filter(({ phenomenon }) =>
    /^(number|negation)$/.test(phenomenon),
  );
  const demetr = await checkRows(
    perturbed.map(({ phenomenon: kind, reference, good, bad }) => ({
      kind,
      lang: 'en',
      reference,
      good,
      bad,
    })),
  );
  // One sentence has several rows, so the halves are split by sentence.
  const isHeldOut = (_: Outcome, i: number): boolean => Number(perturbed[i].origin_id) % 2 === 1;

  report.table('Public test sets', HEADER, [
    line('challenge-discharge', discharge, SEEN),
    line('tico19-en-es', tico, { critical: 4 }),
    line('challenge-demetr', demetr, { found: 93, critical: 10 }),
    line('challenge-demetr, held-out half', demetr.filter(isHeldOut), { found: 93, critical: 10 }),
    ...byKind(demetr).map(([kind, ...figures]) => [`challenge-demetr, ${kind}`, ...figures]),
  ]);

  const real = await checkRows(
    pairs('challenge-biomqm-critical').map(({ phenomenon, langpair, source, good, bad }): Row => {
      const [sourceLang, lang] = langpair.split('-');
      const kind = /Omission|Addition/.test(phenomenon)
        ? 'omission'
        : /Untranslated/.test(phenomenon)
          ? 'untranslated'
          : 'meaning';
      return { kind, categories: phenomenon.split('|'), sourceLang, lang, source, good, bad };
    }),
  );
  const categories = [...new Set(real.flatMap(({ row }) => row.categories ?? []))].sort();
  report.table('challenge-biomqm-critical, against the source', HEADER, [
    line('All', real),
    [
      'Bad outputs with any finding',
      real.length,
      share(real, ({ bad }) => bad.some(({ kind }) => kind !== 'source')).toFixed(1),
    ],
    ...categories.map((name) =>
      line(
        name,
        real.filter(({ row }) => row.categories?.includes(name)),
      ),
    ),
  ]);
}

await ownRows();
await otherLanguages();
if (existsSync(bedPath('challenge-discharge'))) {
  await sharedRows();
  await healthText();
  await judgedOutputs();
} else console.log('\nThe public test sets are not beside the repository, so they were left out.');
if (report.missed.length > 0) {
  console.log(`\nMissed: ${report.missed.join('; ')}.`);
  process.exitCode = 1;
}
