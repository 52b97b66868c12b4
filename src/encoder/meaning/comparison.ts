// What can be measured between two texts without any learning.
import { dot, highest, mean, transposed } from '../rows.ts';
import type { Transformer } from '../transformer.ts';
import type { Part } from './reading.ts';
import { fold, surfaceFeatures } from './surface.ts';

const SHARPNESS = 20;

/** Where some of a piece's features are. */
export const FEATURE = {
  bestCosines: [0, 1, 2, 3, 4, 5],
  surface: [16, 17, 18],
  rarity: 20,
  gist: 26,
};

/** One text against the other. Matrices are [own piece][other piece]. */
interface Matching {
  cosines: Float32Array[];
  /** The mean of the views that align best. */
  near: Float32Array;
  /** Each piece's highest `near`. */
  nearest: number[];
  /** Each row shares its piece out among the other text's. */
  weights: Float32Array;
}

export interface Side extends Pick<Matching, 'weights'> {
  /** 32 for each piece. */
  features: number[][];
}

function matchingOf(cosines: Float32Array[], columns: number): Matching {
  const near = cosines[2].map((value, cell) => (value + cosines[3][cell] + cosines[5][cell]) / 3);
  const weights = new Float32Array(near.length);
  const nearest: number[] = [];
  for (let start = 0; start < near.length; start += columns) {
    const top = highest(near.subarray(start, start + columns));
    let sum = 0;
    for (let cell = start; cell < start + columns; cell++)
      sum += weights[cell] = Math.exp(SHARPNESS * (near[cell] - top));
    for (let cell = start; cell < start + columns; cell++) weights[cell] /= sum;
    nearest.push(top);
  }
  return { cosines, near, nearest, weights };
}

/** For each piece: its best and its aligned cosines, then how much, how mutually, how well and how orderly it is matched. */
function alignmentFeatures(own: Matching, other: Matching): number[][] {
  const columns = other.nearest.length;
  const backward = transposed(other.weights, own.nearest.length);
  return own.nearest.map((_, piece) => {
    const row = (matrix: Float32Array): Float32Array =>
      matrix.subarray(piece * columns, (piece + 1) * columns);
    const forward = row(own.weights);
    const before = own.weights.subarray(Math.max(0, piece - 1) * columns);
    return [
      ...own.cosines.map((view) => highest(row(view))),
      ...own.cosines.map((view) => dot(row(view), forward)),
      Math.log1p(mean(row(backward)) * columns),
      dot(forward, row(backward)),
      dot(forward, other.nearest) - dot(forward, row(own.near)),
      piece > 0 ? dot(forward.subarray(1), before) : 0,
    ];
  });
}

/** The output's side, and then the other text's. */
export function compareParts(
  transformer: Transformer,
  parts: [Part, Part],
  isSameLanguage: boolean,
): Side[] {
  const lengths = parts.map(({ names }) => names.length);
  const cosines = parts[0].views.map((view, index) =>
    transformer.cross(view, parts[1].views[index]),
  );
  const matchings = [
    matchingOf(cosines, lengths[1]),
    matchingOf(
      cosines.map((view) => transposed(view, lengths[1])),
      lengths[0],
    ),
  ];
  const folded = parts.map(({ names }) => names.map(fold));
  const surfaces = [surfaceFeatures(folded[0], folded[1]), surfaceFeatures(folded[1], folded[0])];
  return parts.map(({ shapes }, own) => {
    const other = 1 - own;
    const whole = [
      Number(isSameLanguage),
      dot(parts[0].gist, parts[1].gist),
      mean(matchings[own].nearest),
      mean(matchings[other].nearest),
      Math.log((lengths[own] + 2) / (lengths[other] + 2)),
      Number(surfaces[other].some(([, , , isStray]) => isStray)),
      lengths[own] ** -0.5,
    ];
    const features = alignmentFeatures(matchings[own], matchings[other]).map((aligned, piece) =>
      aligned.concat(surfaces[own][piece], shapes[piece], whole),
    );
    return { features, weights: matchings[own].weights };
  });
}
