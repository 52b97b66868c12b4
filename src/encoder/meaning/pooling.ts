// Sums up the pieces of one comparison in a few signs of badness, each about 0 for a perfect match.
import { dot, highest, mean } from '../rows.ts';
import { FEATURE } from './comparison.ts';
import { sigmoid, type JudgedPiece } from './network.ts';

const STRETCH = 96;

/** The maximum; in a long text, the mean of the maxima of its stretches. */
function worst(values: number[]): number {
  const count = Math.ceil(values.length / STRETCH);
  const cut = (stretch: number): number => Math.floor((stretch * values.length) / count);
  return mean(
    Array.from({ length: count }, (_, at) => highest(values.slice(cut(at), cut(at + 1)))),
  );
}

function column(pieces: JudgedPiece[], feature: number): number[] {
  return pieces.map(({ features }) => features[feature]);
}

function signsOfSide(pieces: JudgedPiece[]): number[] {
  const faults = pieces.map(({ fault }) => sigmoid(fault));
  const rarities = column(pieces, FEATURE.rarity);
  const total = Math.max(1e-6, mean(rarities) * rarities.length);
  return [
    Math.sqrt(mean(faults)),
    Math.sqrt(mean(pieces.map(({ mark }) => mark))),
    worst(faults),
    worst(faults.map((fault) => fault ** 4)),
    ...FEATURE.bestCosines.map(
      (view) =>
        dot(
          rarities,
          column(pieces, view).map((cosine) => 1 - cosine),
        ) / total,
    ),
    ...FEATURE.surface.map((feature) => 1 - mean(column(pieces, feature))),
  ];
}

/** The output's pieces come first. */
export function signsOf(sides: JudgedPiece[][]): number[] {
  const [output, other] = sides.map((pieces, side) => mean(pieces.map(({ costs }) => costs[side])));
  return [
    Math.log(output + other + 0.01),
    1 - mean(column(sides[0], FEATURE.gist)),
    ...sides.flatMap(signsOfSide),
  ];
}

/** A piece of the output is as good as its best match in any reference. */
function bestOf(alike: JudgedPiece[]): JudgedPiece {
  return alike.reduce((best, { features, fault, mark, costs }) => ({
    features: features.map((value, at) => Math.max(value, best.features[at])),
    fault: Math.min(fault, best.fault),
    mark: Math.min(mark, best.mark),
    costs: [Math.min(costs[0], best.costs[0]), Math.min(costs[1], best.costs[1])],
  }));
}

/** Takes the two sides of each reference's comparison. The references' own pieces count equally. */
export function signsOfReferences(judged: JudgedPiece[][][]): number[] {
  const output = judged[0][0].map((_, piece) => bestOf(judged.map(([own]) => own[piece])));
  const signs = judged.map(([, reference]) => signsOf([output, reference]));
  return signs[0].map((_, sign) => mean(signs.map((one) => one[sign])));
}

/** Each piece's chance of a fault. A doubtful piece counts for more in a poor translation. */
export function chancesOf(
  sides: JudgedPiece[][],
  [cost, , , marked]: number[],
  suspicion: Float32Array,
): number[][] {
  const offset = dot(suspicion, [marked ** 2 * Math.min(64, sides[0].length), cost]);
  return sides.map((pieces) => pieces.map(({ fault }) => sigmoid(fault + offset)));
}
