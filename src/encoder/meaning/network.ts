// The network that judges each piece of a text against the other text.
import type { Side } from './comparison.ts';
import type { Head } from './head.ts';

const REACH = 4;

export interface JudgedPiece {
  features: number[];
  /** The log-odds that the other text lacks or contradicts it. */
  fault: number;
  /** The chance that a rater would mark it. */
  mark: number;
  /** What it costs in an output, and in the text that the output is compared with. */
  costs: [number, number];
}

/** max(0, value), without a branch that the processor would guess wrongly half of the time. */
const rectified = (value: number): number => (value + Math.abs(value)) / 2;
export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));
const softplus = (logit: number): number => (logit > 20 ? logit : Math.log1p(Math.exp(logit)));

/** Each piece's traits, against those of the pieces it is aligned with and of any piece. */
function contrastsOf(
  weights: Float32Array,
  own: Float32Array,
  other: Float32Array,
  width: number,
): Float32Array {
  const anywhere = new Float32Array(width).fill(-1);
  for (let from = 0; from < other.length; from += width) {
    for (let trait = 0; trait < width; trait++)
      anywhere[trait] = Math.max(anywhere[trait], other[from + trait]);
  }
  const contrasts = new Float32Array(own.length * 4);
  const aligned = new Float64Array(width);
  for (let start = 0, cell = 0; start < own.length; start += width) {
    aligned.fill(0);
    for (let from = 0; from < other.length; from += width) {
      const weight = weights[cell++];
      // Nearly all of the weight is on a few pieces.
      if (weight < 1e-6) continue;
      for (let trait = 0; trait < width; trait++) aligned[trait] += weight * other[from + trait];
    }
    for (let trait = 0, at = start * 4; trait < width; trait++, at++) {
      const value = own[start + trait];
      contrasts[at] = value;
      contrasts[at + width] = Math.abs(value - aligned[trait]);
      contrasts[at + 2 * width] = value * aligned[trait];
      contrasts[at + 3 * width] = rectified(value - anywhere[trait]);
    }
  }
  return contrasts;
}

/** Each piece's state, the one before, the one after, and the mean of those around. */
function contextsOf(hidden: Float32Array, width: number): Float32Array {
  const contexts = new Float32Array(hidden.length * 4);
  const at = (cell: number): number => (cell >= 0 && cell < hidden.length ? hidden[cell] : 0);
  for (let unit = 0; unit < width; unit++) {
    let around = 0;
    for (let ahead = 0; ahead < REACH; ahead++) around += at(unit + ahead * width);
    for (let cell = unit, target = unit; cell < hidden.length; cell += width, target += 4 * width) {
      around += at(cell + REACH * width) - at(cell - (REACH + 1) * width);
      contexts[target] = hidden[cell];
      contexts[target + width] = at(cell - width);
      contexts[target + 2 * width] = at(cell + width);
      contexts[target + 3 * width] = around / (2 * REACH + 1);
    }
  }
  return contexts;
}

/** `own` and `other` are the two texts' traits. */
export function judgePieces(
  head: Head,
  { features, weights }: Side,
  own: Float32Array,
  other: Float32Array,
): JudgedPiece[] {
  const rows = new Float32Array(features.length * features[0].length);
  features.forEach((row, piece) => rows.set(row, piece * row.length));
  const hidden = head.apply('features', rows);
  const contrasts = head.apply(
    'contrasts',
    contrastsOf(weights, own, other, own.length / features.length),
  );
  for (let at = 0; at < hidden.length; at++) hidden[at] = rectified(hidden[at] + contrasts[at]);
  const context = head.apply('context', contextsOf(hidden, hidden.length / features.length));
  for (let at = 0; at < hidden.length; at++) hidden[at] += rectified(context[at]);
  const logits = head.apply('verdicts', hidden);
  return features.map((row, piece) => ({
    features: row,
    fault: logits[piece * 4],
    mark: sigmoid(logits[piece * 4 + 1]),
    costs: [softplus(logits[piece * 4 + 2]), softplus(logits[piece * 4 + 3])],
  }));
}
