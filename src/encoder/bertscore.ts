// BERTScore (Zhang et al., 2020): each piece is matched with the most similar one of the other text.
import type { EncodedText } from './encoder.ts';
import { joinRows, mean, unitRows } from './rows.ts';
import { MAX_PIECES, type Transformer } from './transformer.ts';

export interface Matchable {
  /** Of length 1: the text's pieces, and then the edges, which may be matched but do not count. */
  rows: Float32Array;
  pieces: number;
}

export function matchable(
  { ids, states, edges }: EncodedText,
  layer: number,
  width: number,
): Matchable {
  return { rows: unitRows(joinRows([states[layer], edges[layer]]), width), pieces: ids.length };
}

/** Precision and recall. Both are 0 where either text is empty. */
function greedyMatch(
  transformer: Transformer,
  output: Matchable,
  reference: Matchable,
): [number, number] {
  if (output.pieces === 0 || reference.pieces === 0) return [0, 0];
  const { width } = transformer.shape;
  const columns = reference.rows.length / width;
  const outputBest = new Float32Array(output.rows.length / width).fill(-1);
  const referenceBest = new Float32Array(columns).fill(-1);
  // A band at a time, so that two documents need no table of all their pairs.
  for (let top = 0; top < outputBest.length; top += MAX_PIECES) {
    const cosines = transformer.cross(
      output.rows.subarray(top * width, (top + MAX_PIECES) * width),
      reference.rows,
    );
    for (let row = top, cell = 0; cell < cosines.length; row++) {
      for (let column = 0; column < columns; column++, cell++) {
        if (cosines[cell] > outputBest[row]) outputBest[row] = cosines[cell];
        if (cosines[cell] > referenceBest[column]) referenceBest[column] = cosines[cell];
      }
    }
  }
  return [
    mean(outputBest.subarray(0, output.pieces)),
    mean(referenceBest.subarray(0, reference.pieces)),
  ];
}

/** Precision, recall and F, each from its best reference, as in `bert-score`. Nothing without one. */
export function bertscore(
  transformer: Transformer,
  output: Matchable,
  references: readonly Matchable[],
): number[] {
  const scores = references.map((reference) => {
    const [precision, recall] = greedyMatch(transformer, output, reference).map((value) =>
      Math.min(1, Math.max(0, value)),
    );
    return [precision, recall, (2 * precision * recall) / (precision + recall) || 0];
  });
  return scores[0]?.map((_, measure) => 100 * Math.max(...scores.map((one) => one[measure]))) ?? [];
}
