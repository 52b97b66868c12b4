/** Values as indexes into the sorted list of the distinct ones. */
export interface Ranked {
  distinct: Float64Array;
  ranks: Int32Array;
}

/** The first place in a sorted list whose value is at least `value`. */
export function lowerBound(sorted: Float64Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sortedDistinct(values: ArrayLike<number>): Float64Array {
  const sorted = new Float64Array(values).sort();
  let count = 0;
  for (let i = 0; i < sorted.length; i++) {
    if (count === 0 || sorted[i] !== sorted[count - 1]) sorted[count++] = sorted[i];
  }
  return sorted.subarray(0, count);
}

export function ranked(values: ArrayLike<number>): Ranked {
  const distinct = sortedDistinct(values);
  const ranks = new Int32Array(values.length);
  for (let i = 0; i < ranks.length; i++) ranks[i] = lowerBound(distinct, values[i]);
  return { distinct, ranks };
}

/** For each distinct value, how many values are smaller; and at the end, how many there are. */
export function countsBelow({ distinct, ranks }: Ranked): number[] {
  const below = new Array<number>(distinct.length + 1).fill(0);
  for (let i = 0; i < ranks.length; i++) below[ranks[i] + 1]++;
  for (let i = 1; i < below.length; i++) below[i] += below[i - 1];
  return below;
}

/** The points' indexes in order of x and then of y, by two counting sorts. */
export function jointOrder(x: Ranked, y: Ranked): Int32Array {
  const sortedBy = (key: Ranked, order?: Int32Array): Int32Array => {
    const next = countsBelow(key);
    const sorted = new Int32Array(key.ranks.length);
    for (let i = 0; i < sorted.length; i++) {
      const point = order ? order[i] : i;
      sorted[next[key.ranks[point]]++] = point;
    }
    return sorted;
  };
  return sortedBy(x, sortedBy(y));
}
