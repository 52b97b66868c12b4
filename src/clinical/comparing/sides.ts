// What every comparison shares: the two readings, and the wording of a difference.
import type { Kind, Severity } from '../../model/finding-kinds.ts';
import type { Difference, TextSpan } from '../../model/finding.ts';
import type { Reading } from '../reading/facts.ts';
import { anchorsOf, type Anchors } from './anchors.ts';

/** 0 is the source or the reference, and 1 the translation. */
export type Side = 0 | 1;

export const SIDES = [0, 1] as const;

export function across(side: Side): Side {
  return side === 0 ? 1 : 0;
}

/** What `side` has and what the other has, in the order of the sides. */
export function sourceFirst<T>(side: Side, own: T, other: T): [T, T] {
  return side === 0 ? [own, other] : [other, own];
}

/** No sentence has this many facts of one sort. It bounds each search, so checking stays linear. */
export const MAX_CANDIDATES = 40;

/** In terms. In a longer text, too many words meet by chance. */
export const MAX_INSTRUCTION = 24;

const MAX_QUOTE = 80;

/** The items of a list around the place that `index` has in a list of `count`. */
export function around<T>(list: readonly T[], index: number, count: number): readonly T[] {
  if (list.length <= MAX_CANDIDATES) return list;
  const start = Math.max(0, Math.round((index / count) * list.length - MAX_CANDIDATES / 2));
  return list.slice(start, start + MAX_CANDIDATES);
}

export class FactComparison {
  readonly differences: Difference[] = [];
  private readonly seen = new Set<string>();
  private shared?: Anchors[];

  constructor(
    readonly readings: readonly [Reading, Reading],
    readonly against: 'source' | 'reference',
  ) {}

  /** Most rows are compared without them. */
  get anchors(): Anchors[] {
    return (this.shared ??= anchorsOf(this.readings));
  }

  /** Whether both languages have a reader. */
  get isRead(): boolean {
    return this.readings.every(({ language }) => language.code !== '');
  }

  /** Whether the text speaks to or for a patient. Across languages the source alone decides. */
  get isClinical(): boolean {
    const [source, translation] = this.readings;
    return (
      source.isClinical || (source.language === translation.language && translation.isClinical)
    );
  }

  /** The severity of a difference in wording, which in other prose is more often a free rendering. */
  get wordingSeverity(): Severity {
    return this.isClinical ? 'critical' : 'warning';
  }

  quote(side: Side, { start, end }: TextSpan): string {
    const text = this.readings[side].text.slice(start, Math.min(end, start + MAX_QUOTE));
    return `“${text.replace(/\s+/g, ' ')}${end - start > MAX_QUOTE ? '…' : ''}”`;
  }

  add(
    kind: Kind,
    severity: Severity,
    message: string,
    source: TextSpan[],
    translation: TextSpan[],
  ): void {
    const [sourceSpans, translationSpans] = [source, translation].map((spans) =>
      spans.map(({ start, end }) => ({ start, end })).sort((a, b) => a.start - b.start),
    );
    // The parts of one date or range share their span.
    const key = JSON.stringify([kind, sourceSpans, translationSpans]);
    if (this.seen.has(key)) return;
    this.seen.add(key);
    this.differences.push({ kind, severity, message, sourceSpans, translationSpans });
  }

  changed(kind: Kind, severity: Severity, from: TextSpan, to: TextSpan, note = ''): void {
    const message = `The ${this.against} says ${this.quote(0, from)}, but the translation says ${this.quote(1, to)}.`;
    this.add(kind, severity, note ? `${message} ${note}` : message, [from], [to]);
  }

  /** Something that only one side says. */
  unanswered(kind: Kind, severity: Severity, side: Side, span: TextSpan, note = ''): void {
    const quote = this.quote(side, span);
    const does = severity === 'critical' ? 'does not' : 'does not seem to';
    const [says, lacks] =
      side === 0 ? [this.against, 'translation'] : ['translation', this.against];
    const message = `The ${says} says ${quote}, and the ${lacks} ${does}.${note && ` ${note}`}`;
    this.add(kind, severity, message, ...sourceFirst(side, [span], []));
  }
}
