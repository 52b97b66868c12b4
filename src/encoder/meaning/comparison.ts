// What can be measured between two texts without any learning.
import { dot, highest, mean, transposed } from '../rows.ts';
import type { Transformer } from '../transformer.ts';
import type { Part } from './reading.ts';
import { surfaceFeatures } from './surface.ts';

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
  const [, , middle, late, , distinct] = cosines;
  const near = new Float32Array(middle.length);
  for (let cell = 0; cell < near.length; cell++)
    near[cell] = (middle[cell] + late[cell] + distinct[cell]) / 3;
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

/** A piece's best and its aligned cosines, then how much, how mutually, how well and how orderly it is matched. */
function alignmentFeatures(
  { cosines, near, nearest, weights }: Matching,
  other: Matching,
  piece: number,
): number[] {
  const columns = other.nearest.length;
  const start = piece * columns;
  const best: number[] = [];
  const aligned: number[] = [];
  for (const view of cosines) {
    let top = -Infinity;
    let sum = 0;
    for (let cell = start; cell < start + columns; cell++) {
      if (view[cell] > top) top = view[cell];
      sum += view[cell] * weights[cell];
    }
    best.push(top);
    aligned.push(sum);
  }
  let [claimed, mutual, outdone, follows] = [0, 0, 0, 0];
  for (let column = 0, cell = start; column < columns; column++, cell++) {
    const backward = other.weights[column * nearest.length + piece];
    claimed += backward;
    mutual += weights[cell] * backward;
    outdone += weights[cell] * (other.nearest[column] - near[cell]);
    if (piece > 0 && column > 0) follows += weights[cell] * weights[cell - columns - 1];
  }
  return best.concat(aligned, [Math.log1p(claimed), mutual, outdone, follows]);
}

/** The output's side, and then the other text's. */
export function compareParts(
  transformer: Transformer,
  parts: [Part, Part],
  isSameLanguage: boolean,
): Side[] {
  const lengths = parts.map(({ shapes }) => shapes.length);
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
  const surfaces = parts.map(({ spelling }, own) =>
    surfaceFeatures(spelling, parts[1 - own].spelling),
  );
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
    const features = shapes.map((shape, piece) =>
      alignmentFeatures(matchings[own], matchings[other], piece).concat(
        surfaces[own][piece],
        shape,
        whole,
      ),
    );
    return { features, weights: matchings[own].weights };
  });
}
