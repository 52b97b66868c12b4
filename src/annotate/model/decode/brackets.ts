/** The words from `start` up to `end`, with a label's id. */
export interface NumberedSpan {
  start: number;
  end: number;
  label: number;
}

export interface Candidate {
  start: number;
  end: number;
  /** Positive. */
  gain: number;
}

interface Bracket extends Candidate {
  /** The best brackets directly inside. `gain` includes theirs. */
  inside: Bracket[];
}

/**
 * The candidates that do not cross and have the highest total gain, in preorder. The whole sentence
 * is always a span. Few spans are candidates, so this is far quicker than CKY over all of them.
 */
export function bestBrackets(candidates: readonly Candidate[], length: number): NumberedSpan[] {
  const parts = candidates.filter(({ start, end }) => end - start < length);
  parts.sort((a, b) => a.end - a.start - (b.end - b.start));
  const endingAt = Array.from({ length: length + 1 }, (): Bracket[] => []);
  for (const part of parts) endingAt[part.end].push(fill(part, endingAt));
  const spans: NumberedSpan[] = [];
  collect(fill({ start: 0, end: length, gain: 0 }, endingAt), spans);
  return spans;
}

/** Chooses the best row of shorter brackets inside a span, from left to right. */
function fill({ start, end, gain }: Candidate, endingAt: Bracket[][]): Bracket {
  const totals = [0];
  const lasts: (Bracket | undefined)[] = [undefined];
  for (let at = start + 1; at <= end; at++) {
    let total = totals[at - start - 1];
    let last = lasts[at - start - 1];
    for (const bracket of endingAt[at]) {
      if (bracket.start < start || totals[bracket.start - start] + bracket.gain <= total) continue;
      total = totals[bracket.start - start] + bracket.gain;
      last = bracket;
    }
    totals.push(total);
    lasts.push(last);
  }
  const inside: Bracket[] = [];
  for (let last = lasts[end - start]; last; last = lasts[last.start - start]) inside.push(last);
  return { start, end, gain: gain + totals[end - start], inside: inside.reverse() };
}

function collect({ start, end, inside }: Bracket, spans: NumberedSpan[]): void {
  spans.push({ start, end, label: 0 });
  for (const bracket of inside) collect(bracket, spans);
}
