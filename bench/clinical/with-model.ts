// Prints what the rules and the meaning model find together. Give a number to take every nth public row.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../../scripts/files.ts';
import { checkBed } from '../../src/clinical/check-bed.ts';
import { withMeaning } from '../../src/clinical/meaning/with-meaning.ts';
import { bedPath } from '../beds.ts';
import { Report } from '../harness.ts';
import {
  biomedicalRows,
  checkRows,
  hasFinding,
  instructionRows,
  isFound,
  multilingualRows,
  outputRow,
  readTsv,
  type Outcome,
  type Row,
} from './rows.ts';

const report = new Report();
const step = Number(process.argv[2] ?? 1);

function outcomesOf(rows: Row[]): Promise<Outcome[]> {
  return checkRows(rows, async (bed, options) =>
    withMeaning(bed, await checkBed(bed, options), { ...options, cache: true }),
  );
}

function line(
  name: string,
  outcomes: Outcome[],
  test: (one: Outcome) => boolean,
  bound: 'atLeast' | 'atMost',
  target: number,
): (string | number)[] {
  const share = (100 * outcomes.filter(test).length) / outcomes.length;
  return [name, outcomes.length, share.toFixed(1), report[bound](name, share, target)];
}

async function instructions(): Promise<(string | number)[][]> {
  const folder = fromRoot('bench/clinical/rows');
  const unseen = readdirSync(join(folder, 'languages')).filter((file) =>
    file.startsWith('held-out'),
  );
  const rows = [
    ...instructionRows(join(folder, 'held-out.tsv')),
    ...unseen.flatMap((file) => multilingualRows(join(folder, 'languages', file))),
  ];
  const outcomes = await outcomesOf(rows);
  const ofKind = (kind: string): Outcome[] => outcomes.filter(({ row }) => row.kind === kind);
  return [
    line(
      'Held-out instructions: dropped or added clauses found',
      ofKind('omission'),
      isFound,
      'atLeast',
      85,
    ),
    line('Held-out instructions: wrong words found', ofKind('meaning'), isFound, 'atLeast', 55),
    line('Held-out instructions: good, with a finding', outcomes, hasFinding, 'atMost', 15),
  ];
}

async function realErrors(
  name: string,
  critical: Row[],
  faultless: Row[],
): Promise<(string | number)[][]> {
  const sample = (rows: Row[]): Promise<Outcome[]> =>
    outcomesOf(rows.filter((_, at) => rows.length < 200 || at % step === 0));
  return [
    line(`${name}: critical, with a finding`, await sample(critical), hasFinding, 'atLeast', 50),
    line(`${name}: faultless, with a finding`, await sample(faultless), hasFinding, 'atMost', 10),
  ];
}

async function biomedical(): Promise<(string | number)[][]> {
  const { critical, faultless } = biomedicalRows();
  const pairs = readTsv(join(bedPath('challenge-biomqm-critical'), 'pairs.tsv'));
  const side = (name: string): Row[] =>
    pairs.map((pair) => outputRow(pair.langpair, pair.source, pair[name]));
  return [
    ...(await realErrors('biomqm dev', critical, faultless)),
    ...(await realErrors('challenge-biomqm-critical', side('bad'), side('good'))),
  ];
}

const hasShared = existsSync(bedPath('challenge-biomqm-critical'));
if (!hasShared)
  console.log('The public test sets are not beside the repository, so they were left out.');
report.table(
  'Rules and model together',
  ['Rows', 'Count', '%', 'Target'],
  [...(await instructions()), ...(hasShared ? await biomedical() : [])],
);
if (report.missed.length > 0) process.exitCode = 1;
