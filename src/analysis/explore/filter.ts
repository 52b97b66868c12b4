import { pacer, type Pause } from '../../base/pacing.ts';
import type { Measurements } from '../../metrics/measurements.ts';
import type { TestBed } from '../../model/testbed.ts';
import { segmentLengths } from './lengths.ts';
import { hasPhrase } from './phrases.ts';
import { eachSegment, leadColumn, listed, scoreColumn, type Segments } from './scores.ts';

/** Both ends count as inside. */
export interface Bounds {
  min?: number;
  max?: number;
}

/** A segment passes if it meets every condition that is set. Metrics are keys, systems indices. */
export interface Filter {
  text?: string;
  /** Where to search. By default in every text, and in the segments' ids. */
  within?: 'source' | 'references' | number;
  /** Lower-case words that stand together in a reference or, without references, in an output. */
  phrase?: string;
  document?: string;
  /** For columns of labels, by name, the value to keep. */
  labels?: Readonly<Record<string, string | undefined>>;
  length?: Bounds;
  score?: Bounds & { metric: string; system: number };
  /** Where a system scores strictly better than a rival. */
  wins?: { metric: string; system: number; rival: number };
}

type Condition = (segment: number) => boolean;

/** Ignores letter case, Unicode form, and the spaces and punctuation between the query's words. */
export function searchPattern(query: string): RegExp {
  const escaped = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const forms = new Set([query.normalize('NFC'), query.normalize('NFD')]);
  const patterns = [...forms].map((form) =>
    form
      .trim()
      .split(/\s+/)
      .map(escaped)
      // Beside punctuation of the query's own, a loose gap could match in very many ways.
      .reduce(
        (start, word) => start + (/^[\p{P}]/u.test(word) ? '\\s*' : '[\\s\\p{P}]{0,8}') + word,
      ),
  );
  return new RegExp(patterns.join('|'), 'iu');
}

function textCondition(bed: TestBed, query: string, within: Filter['within']): Condition {
  const pattern = searchPattern(query);
  const { source, references, systems, ids } = bed;
  const places = { source: [source], references, all: [source, ...references, ...systems, ids] };
  const columns = typeof within === 'number' ? [systems[within]] : places[within ?? 'all'];
  return (segment) => columns.some((column) => pattern.test(column?.lines[segment] ?? ''));
}

function phraseCondition({ references, systems }: TestBed, phrase: string): Condition {
  const columns = references.length > 0 ? references : systems;
  return (segment) => columns.some(({ lines }) => hasPhrase(lines[segment] ?? '', phrase));
}

export function isBounded<T extends Bounds>(bounds: T | undefined): bounds is T {
  return bounds?.min !== undefined || bounds?.max !== undefined;
}

function inside(values: ArrayLike<number>, { min = -Infinity, max = Infinity }: Bounds): Condition {
  return (segment) => values[segment] >= min && values[segment] <= max;
}

async function conditionsOf(
  bed: TestBed,
  { metrics }: Measurements,
  { text, within, phrase, document, labels = {}, length, score, wins }: Filter,
  pause: Pause,
): Promise<Condition[]> {
  const conditions: Condition[] = [];
  if (document !== undefined) conditions.push((at) => bed.documents?.lines[at] === document);
  for (const { name, lines } of bed.labels ?? []) {
    const value = Object.hasOwn(labels, name) ? labels[name] : undefined;
    if (value !== undefined) conditions.push((at) => lines[at] === value);
  }
  if (isBounded(length)) conditions.push(inside(await segmentLengths(bed, pause), length));
  for (const metric of metrics) {
    if (score?.metric === metric.key && isBounded(score)) {
      conditions.push(inside(await scoreColumn(metric, score.system, pause), score));
    }
    if (wins?.metric === metric.key) {
      const leads = await leadColumn(metric, wins.system, wins.rival, pause);
      conditions.push((segment) => leads[segment] > 0);
    }
  }
  if (text?.trim()) conditions.push(textCondition(bed, text, within));
  if (phrase) conditions.push(phraseCondition(bed, phrase));
  return conditions;
}

/** Whether segments are picked by their scores, which biases any test on them. */
export function selectsByScore({ score, wins }: Filter): boolean {
  return wins !== undefined || isBounded(score);
}

/** Without the conditions on metrics that are no longer measured. */
export function withMetrics(filter: Filter, { metrics }: Measurements): Filter {
  const kept = <T extends { metric: string }>(condition?: T): T | undefined =>
    metrics.some(({ key }) => key === condition?.metric) ? condition : undefined;
  return { ...filter, score: kept(filter.score), wins: kept(filter.wins) };
}

export async function selectSegments(
  bed: TestBed,
  measurements: Measurements,
  filter: Filter,
  signal?: AbortSignal,
): Promise<Segments> {
  const pause = pacer(signal);
  const conditions = await conditionsOf(bed, measurements, filter, pause);
  if (conditions.length === 0) return undefined;
  const passed: number[] = [];
  await eachSegment(listed(undefined, measurements.segments), pause, (segment) => {
    if (conditions.every((holds) => holds(segment))) passed.push(segment);
  });
  return Int32Array.from(passed);
}
