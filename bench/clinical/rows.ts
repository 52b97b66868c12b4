// Rows with a good and a bad translation, and what the checks make of them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBed } from '../../src/clinical/check-bed.ts';
import { splitLines } from '../../src/files/text/decode.ts';
import { bedFromRecords } from '../../src/import/records.ts';
import type { Finding } from '../../src/model/finding.ts';
import { bedPath } from '../beds.ts';

export interface Row {
  kind: string;
  /** The set's own names for the error, where those are not our kinds. */
  categories?: string[];
  lang: string;
  sourceLang?: string;
  source?: string;
  reference?: string;
  good: string;
  bad: string;
}

export interface Outcome {
  row: Row;
  good: Finding[];
  bad: Finding[];
}

export function sharedFolder(name: string): string {
  return join(bedPath('.'), '..', name);
}

export function readJsonLines<T>(bytes: Buffer): T[] {
  return splitLines(bytes.toString()).map((text) => JSON.parse(text));
}

export function readTsv(path: string): Record<string, string>[] {
  const [header, ...rows] = splitLines(readFileSync(path, 'utf8')).map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((name, i) => [name, cells[i]])));
}

/** Rows laid out as in challenge-discharge. */
export function instructionRows(path: string): Row[] {
  return readTsv(path).map(({ langpair, kind, source, good, bad }) => {
    const [sourceLang, lang] = langpair.split('>');
    return { kind, lang, sourceLang, source, good, bad };
  });
}

/** One source a line and one language a column. "[good|bad]" marks where the two translations differ. */
export function multilingualRows(path: string): Row[] {
  return readTsv(path).flatMap(({ kind, source, ...translations }) =>
    Object.entries(translations).map(([lang, marked]) => {
      const [good, bad] = ['$1', '$2'].map((one) =>
        marked.replace(/\[([^[\]|]*)\|([^[\]|]*)\]/g, one),
      );
      return { kind, lang, sourceLang: 'en', source, good, bad };
    }),
  );
}

export function outputRow(pair: string, source: string, output: string): Row {
  const [sourceLang, lang] = pair.split('-');
  return { kind: '', sourceLang, lang, source, good: output, bad: output };
}

interface Judgment {
  pair: string;
  part: string;
  source: string;
  output: string;
  errors: { severity: string }[];
}

/** The outputs in Bio-MQM's `dev` part that have a critical error, and those that have no error. */
export function biomedicalRows(): { critical: Row[]; faultless: Row[] } {
  const packed = readFileSync(join(sharedFolder('judgments'), 'biomqm.jsonl.gz'));
  const dev = readJsonLines<Judgment>(gunzipSync(packed)).filter(({ part }) => part === 'dev');
  const rowsOf = (isWanted: (one: Judgment) => boolean): Row[] =>
    dev.filter(isWanted).map(({ pair, source, output }) => outputRow(pair, source, output));
  return {
    critical: rowsOf(({ errors }) => errors.some(({ severity }) => /critical/i.test(severity))),
    faultless: rowsOf(({ errors }) => errors.length === 0),
  };
}

/** By the rules alone, unless another check is given. */
export async function checkRows(rows: Row[], check = checkBed): Promise<Outcome[]> {
  const outcomes = new Map<Row, Outcome>(rows.map((row) => [row, { row, good: [], bad: [] }]));
  const pairOf = ({ sourceLang, lang }: Row): string => `${sourceLang}>${lang}`;
  for (const pair of new Set(rows.map(pairOf))) {
    const group = rows.filter((row) => pairOf(row) === pair);
    const hasBad = group.some(({ good, bad }) => bad !== good);
    const records = group.map(({ source, reference, good, bad }) => ({
      source,
      references: reference === undefined ? [] : [reference],
      hypotheses: Object.fromEntries(Object.entries({ good, bad }).slice(0, hasBad ? 2 : 1)),
    }));
    const { systems } = await check(bedFromRecords(records), {
      lang: group[0].lang,
      sourceLang: group[0].sourceLang,
      workers: 0,
    });
    for (const { name, findings } of systems) {
      for (const finding of findings)
        outcomes.get(group[finding.segment - 1])?.[name as 'good' | 'bad'].push(finding);
    }
  }
  return [...outcomes.values()];
}

const WARNING_COUNTS = new Set(['omission', 'false-friend', 'untranslated', 'meaning']);

/** More critical findings of some kind. A warning counts only if both it and the row are of four kinds. */
export function isFound({ row, good, bad }: Outcome): boolean {
  const count = (findings: Finding[], wanted: string): number =>
    findings.filter(
      ({ kind, severity }) =>
        kind === wanted &&
        (severity === 'critical' || (WARNING_COUNTS.has(kind) && WARNING_COUNTS.has(row.kind))),
    ).length;
  return bad.some(({ kind }) => count(bad, kind) > count(good, kind));
}

export function hasCritical({ good }: Outcome): boolean {
  return good.some(({ severity }) => severity === 'critical');
}

export function hasFinding({ good }: Outcome): boolean {
  return good.some(({ kind }) => kind !== 'source');
}
