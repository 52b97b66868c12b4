import { CotejoError } from '../base/errors.ts';
import { remember } from '../base/memo.ts';
import { knownDirection } from '../model/outside.ts';
import type { OutsideScores, TestBed } from '../model/testbed.ts';

type OutsideScore = number | null;

/** One segment. Give `hypothesis` for a single system, which is named `system`, or `hypotheses`. */
export interface SegmentRecord {
  hypothesis?: string;
  hypotheses?: Readonly<Record<string, string>>;
  references?: readonly string[];
  source?: string;
  document?: string | number;
  /** The groups that the segment is in, such as { domain: 'news' }. */
  labels?: Readonly<Record<string, string | number>>;
  /** Scores from other tools, such as { comet: 0.81 }, or { comet: { base: 0.81, tuned: 0.84 } }. */
  scores?: Readonly<Record<string, OutsideScore | Readonly<Record<string, OutsideScore>>>>;
}

const SHAPE = "{ hypothesis: '…', references: ['…'] }";

function refuse(index: number, problem: string): never {
  throw new CotejoError('bad-input', `Record ${index + 1}: ${problem}`);
}

function emptyColumn<Text>(
  name: string,
  length: number,
  blank: Text,
): { name: string; lines: Text[] } {
  return { name, lines: new Array<Text>(length).fill(blank) };
}

/** Each field, and what people write for it. */
const FIELDS = Object.entries({
  references: /^(refs?|ref+er+en[cs]es?|targets?|gold)$/i,
  hypothesis: /^(hyps?|hypo\w*|mt|outputs?|predictions?|candidates?|translation)$/i,
  source: /^(src|sources?)$/i,
  document: /^(doc|documents?|doc_?id)$/i,
  scores: /^scores$/i,
});

/** A record may carry fields of its user's own, but a misspelt one would be lost without a word. */
function checkFields(record: SegmentRecord, index: number): void {
  for (const given in record) {
    if (given === 'hypothesis' || given === 'references' || given === 'hypotheses') continue;
    const [field] = FIELDS.find(([, pattern]) => pattern.test(given)) ?? [];
    if (!field || field in record || (field === 'hypothesis' && 'hypotheses' in record)) continue;
    refuse(index, `there is no field \`${given}\`. Call it \`${field}\`, as in ${SHAPE}.`);
  }
}

function hypothesesOf(record: SegmentRecord, index: number): Readonly<Record<string, unknown>> {
  if (typeof record !== 'object' || record === null || Array.isArray(record)) {
    refuse(index, `give one object for each segment, such as ${SHAPE}.`);
  }
  checkFields(record, index);
  const { hypothesis, hypotheses } = record;
  if ((hypothesis === undefined) === (hypotheses === undefined)) {
    refuse(
      index,
      'give either `hypothesis` (a string) or `hypotheses` (a string for each system).',
    );
  }
  if (hypotheses === undefined) return { system: hypothesis };
  if (typeof hypotheses !== 'object' || hypotheses === null || Array.isArray(hypotheses)) {
    refuse(index, "`hypotheses` must name its systems, as in { base: '…', tuned: '…' }.");
  }
  return hypotheses;
}

function outsideScores(records: readonly SegmentRecord[], systems: string[]): OutsideScores[] {
  const metrics = new Map<string, { name: string; lines: OutsideScore[] }[]>();
  records.forEach(({ scores }, index) => {
    if (scores == null) return;
    if (typeof scores !== 'object' || Array.isArray(scores))
      refuse(index, '`scores` must name its metrics, as in { comet: 0.81 }.');
    for (const [metric, given] of Object.entries(scores)) {
      const columns =
        metrics.get(metric) ??
        systems.map((name) => emptyColumn<OutsideScore>(name, records.length, null));
      metrics.set(metric, columns);
      if (given == null) continue;
      if (typeof given !== 'object' && systems.length > 1)
        refuse(
          index,
          `say whose "${metric}" score it is, as in { ${metric}: { ${systems[0]}: 0.81 } }.`,
        );
      for (const [system, value] of Object.entries(
        typeof given === 'object' ? given : { [systems[0]]: given },
      )) {
        const column = columns[systems.indexOf(system)];
        if (!column)
          refuse(index, `"${metric}" scores "${system}", which is not one of the systems.`);
        if (value != null && !Number.isFinite(value))
          refuse(index, `the "${metric}" score must be a number, or null where there is none.`);
        column.lines[index] = value ?? null;
      }
    }
  });
  return [...metrics].map(([name, columns]) => ({
    name,
    higherIsBetter: knownDirection(name),
    systems: columns,
  }));
}

export function bedFromRecords(records: readonly SegmentRecord[]): TestBed {
  if (!Array.isArray(records) || records.length === 0) {
    throw new CotejoError('bad-input', `Give a list with one record for each segment: [${SHAPE}].`);
  }
  const count = records.length;
  const names = Object.keys(hypothesesOf(records[0], 0));
  const systems = names.map((name) => emptyColumn(name, count, ''));
  const references: { name: string; lines: (string | null)[] }[] = [];
  let source: { name: string; lines: string[] } | undefined;
  let documents: typeof source;
  const labels = new Map<string, NonNullable<typeof source>>();

  for (let index = 0; index < count; index++) {
    const record: SegmentRecord = records[index];
    const hypotheses = hypothesesOf(record, index);
    for (const { name, lines } of systems) {
      const text = hypotheses[name];
      if (typeof text !== 'string') {
        refuse(index, `the output of "${name}" must be a string. Use '' where a system gave none.`);
      }
      lines[index] = text;
    }
    if (Object.keys(hypotheses).length !== names.length) {
      const extra = Object.keys(hypotheses).find((name) => !names.includes(name));
      refuse(index, `"${extra}" is not in the first record. Every record needs the same systems.`);
    }
    const given = record.references ?? [];
    if (!Array.isArray(given) || given.some((text) => typeof text !== 'string')) {
      refuse(index, "`references` must be a list of strings, even for one: ['…'].");
    }
    for (let r = 0; r < given.length; r++) {
      references[r] ??= emptyColumn(`reference ${r + 1}`, count, null);
      references[r].lines[index] = given[r];
    }
    if (record.source != null) {
      if (typeof record.source !== 'string') refuse(index, '`source` must be a string.');
      (source ??= emptyColumn('source', count, '')).lines[index] = record.source;
    }
    if (record.labels != null) {
      if (typeof record.labels !== 'object' || Array.isArray(record.labels))
        refuse(index, "`labels` must name its columns, as in { domain: 'news' }.");
      for (const [name, value] of Object.entries(record.labels))
        remember(labels, name, () => emptyColumn(name, count, '')).lines[index] = String(
          value ?? '',
        );
    }
    if (record.document != null) {
      (documents ??= emptyColumn('documents', count, '')).lines[index] = String(record.document);
    }
  }
  const outside = outsideScores(records, names);
  return {
    systems,
    references,
    ...(source && { source }),
    ...(documents && { documents }),
    ...(labels.size > 0 && { labels: [...labels.values()] }),
    ...(outside.length > 0 && { outside }),
  };
}
