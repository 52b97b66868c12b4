/** The words from `start` up to `end`, with a label's id. */
export interface NumberedSpan {
  start: number;
  end: number;
  label: number;
}

/**
 * The spans that do not cross and have the highest total gain, by CKY, in preorder. `gains` is
 * [first word][last word]. The whole sentence is always a span; any other needs a positive gain.
 */
export function bestBrackets(gains: Float64Array, length: number): NumberedSpan[] {
  const totals = new Float64Array(length * length);
  const splits = new Uint16Array(length * length);
  for (let first = length - 1; first >= 0; first--) {
    for (let last = first; last < length; last++) {
      const cell = first * length + last;
      let inside = first === last ? 0 : -1;
      for (let split = first; split < last; split++) {
        const total = totals[first * length + split] + totals[(split + 1) * length + last];
        if (total > inside) {
          inside = total;
          splits[cell] = split;
        }
      }
      totals[cell] = inside + Math.max(0, gains[cell]);
    }
  }
  const spans: NumberedSpan[] = [];
  const collect = (first: number, last: number): void => {
    const cell = first * length + last;
    if (gains[cell] > 0 || spans.length === 0)
      spans.push({ start: first, end: last + 1, label: 0 });
    if (first === last) return;
    collect(first, splits[cell]);
    collect(splits[cell] + 1, last);
  };
  collect(0, length - 1);
  return spans;
}
