// A finding's id is a hash of both texts and its kind, and then where it is in them. A decision
// thus outlasts a better rule, which may reword the finding, regrade it or mark a word more.
import { hashOf } from '../base/hash.ts';
import { groupBy } from '../base/memo.ts';
import { PLACEHOLDER } from '../model/document.ts';
import type { Difference, Finding, TextSpan } from '../model/finding.ts';
import { spanAround } from './reading/facts.ts';

export type SegmentFinding = Omit<Finding, 'segment' | 'accepted'>;

type Marked = Pick<Finding, 'id' | 'kind' | 'sourceSpans' | 'translationSpans'>;
type Extent = [start: number, end: number];

const HASH_LENGTH = 16;
const OFFSET_LENGTH = 4;
/** Version 1's ids are a bare hash of the texts, the kind, the severity and the spans. */
const VERSION_1_LENGTH = 20;

function extentOf(spans: readonly TextSpan[]): Extent {
  if (spans.length === 0) return [0, 0];
  const { start, end } = spanAround(spans);
  return [start, end];
}

export function identified(
  differences: Difference[],
  readings: { text: string }[],
  origin: Pick<Finding, 'against' | 'reference'>,
): SegmentFinding[] {
  if (differences.length === 0) return [];
  const texts = hashOf(readings.map(({ text }) => text));
  return differences.map(({ kind, severity, message, sourceSpans, translationSpans }) => {
    const offsets = [sourceSpans, translationSpans]
      .flatMap(extentOf)
      .map((offset) => Math.min(offset, 0xffff).toString(16).padStart(OFFSET_LENGTH, '0'));
    const id = hashOf([texts, kind]).slice(0, HASH_LENGTH) + offsets.join('');
    return { kind, severity, message, ...origin, sourceSpans, translationSpans, id };
  });
}

function overlap(first: string, second: string): boolean {
  const [a, b] = [first, second].map((id) =>
    (id.slice(HASH_LENGTH).match(/.{4}/g) ?? []).map((offset) => parseInt(offset, 16)),
  );
  const sides = [0, 2].filter((at) => a[at + 1] > 0 && b[at + 1] > 0);
  return sides.length > 0 && sides.every((at) => a[at] < b[at + 1] && b[at] < a[at + 1]);
}

/** The spans as they are, and a lone one with a word more or less at either end. */
function nearSpans(text: string, spans: readonly TextSpan[]): Extent[][] {
  const own = spans.map(({ start, end }): Extent => [start, end]);
  if (own.length !== 1) return [own];
  const [[start, end]] = own;
  const words = [...text.matchAll(/\S*[\p{L}\p{N}]/gu)];
  const around = (edges: number[], at: number): number[] =>
    [at, edges.findLast((edge) => edge < at), edges.find((edge) => edge > at)].filter(
      (edge) => edge !== undefined,
    );
  const ends = around(
    words.map(({ 0: word, index }) => index + word.length),
    end,
  );
  return around(
    words.map(({ index }) => index),
    start,
  ).flatMap((from) => ends.filter((to) => to > from).map((to): Extent[] => [[from, to]]));
}

/** Version 1 read a text without its inline tags. */
function untagged(text: string, spans: readonly TextSpan[]): [string, TextSpan[]] {
  const moved = (offset: number): number => text.slice(0, offset).replace(PLACEHOLDER, '').length;
  const shifted = spans.map(({ start, end }) => ({ start: moved(start), end: moved(end) }));
  return [text.replace(PLACEHOLDER, ''), shifted];
}

function* version1Ids(
  finding: Marked,
  [source, translation]: readonly string[],
): Generator<string> {
  const sides: [string, TextSpan[]][] = [
    [source, finding.sourceSpans],
    [translation, finding.translationSpans],
  ];
  const readings = /[{}]/.test(source + translation)
    ? [sides, sides.map((side) => untagged(...side))]
    : [sides];
  for (const reading of readings) {
    const texts = hashOf(reading.map(([text]) => text));
    const [first, second] = reading.map((side) => nearSpans(...side));
    for (const spans of first.flatMap((one) => second.map((other) => [one, other])))
      for (const severity of ['critical', 'warning'])
        yield hashOf([texts, finding.kind, severity, spans]).slice(0, VERSION_1_LENGTH);
  }
}

/** The ids that decisions were stored under, by this version or an earlier one. */
export class StoredIds {
  private readonly ids: Set<string>;
  private readonly byHash: Map<string, string[]>;
  private readonly hasVersion1: boolean;

  constructor(ids: Iterable<string>) {
    this.ids = new Set(ids);
    this.byHash = groupBy(this.ids, (id) => id.slice(0, HASH_LENGTH));
    this.hasVersion1 = [...this.ids].some(({ length }) => length === VERSION_1_LENGTH);
  }

  /**
   * For each finding of one row, the stored id that means it. One id never closes two findings.
   * `textsOf` gives the text compared with, and the translation.
   */
  match<One extends Marked>(
    findings: readonly One[],
    textsOf: (finding: One) => readonly string[],
  ): (string | undefined)[] {
    const taken = new Set(findings.map(({ id }) => id));
    const isFree = (id: string): boolean => this.ids.has(id) && !taken.has(id);
    const matches = findings.map(({ id }) => (this.ids.has(id) ? id : undefined));
    const assign = (find: (finding: One) => string | undefined): void =>
      findings.forEach((finding, i) => taken.add((matches[i] ??= find(finding)) ?? ''));
    assign(({ id }) =>
      this.byHash.get(id.slice(0, HASH_LENGTH))?.find((one) => isFree(one) && overlap(one, id)),
    );
    // The first two ids are of the spans as they are, and go before any neighbour's guess.
    for (const limit of this.hasVersion1 ? [2, Infinity] : []) {
      assign((finding) => {
        let count = 0;
        for (const id of version1Ids(finding, textsOf(finding)))
          if (count++ >= limit || isFree(id)) return count > limit ? undefined : id;
        return undefined;
      });
    }
    return matches;
  }
}
