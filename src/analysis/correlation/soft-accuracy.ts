// WMT's soft pairwise accuracy (Thompson et al., 2024): how closely a metric's confidence that one
// system beats another follows people's.
import type { Draws } from '../../runtime/kernels/resampling.ts';
import { toFixedPoint } from '../fixed-point.ts';
import type { Resampler } from '../resampler.ts';
import type { Resampling } from '../resampling-options.ts';
import type { Points } from './points.ts';

const ROUNDING = 1e-9;

/** For each table of differences, the one-sided p-value of a paired permutation test of its sum. */
async function pValues(
  differences: Float64Array[],
  { seed, resamples }: Resampling,
  resampler: Resampler,
): Promise<number[]> {
  const slack = differences.map(
    (table) => ROUNDING * table.reduce((most, one) => Math.max(most, Math.abs(one)), 0),
  );
  const fixed = await toFixedPoint(differences, 1, undefined, resampler.pause);
  const counts = new Float64Array(differences.length);
  const draws: Draws = { scheme: 'coin-flips', seed, first: 0, count: resamples };
  // Swapping some segments leaves the sum at least as large just where theirs is not positive.
  await resampler.each(fixed, differences.length, draws, ([swapped]) => {
    for (let at = 0; at < counts.length; at++) if (swapped[at] <= slack[at]) counts[at]++;
  });
  return Array.from(counts, (count) => count / resamples);
}

/** From the points of segments. Each pair of systems is tested on the segments that both have. */
export async function softPairwiseAccuracy(
  points: Points,
  segments: number,
  direction: number,
  resampling: Resampling,
  resampler: Resampler,
): Promise<number | null> {
  const places = new Map<number, Int32Array>();
  points.system.forEach((system, point) => {
    if (!places.has(system)) places.set(system, new Int32Array(segments).fill(-1));
    (places.get(system) as Int32Array)[points.unit[point]] = point;
  });
  const systems = [...places.values()];
  let [pairs, distance] = [0, 0];
  for (const [index, first] of systems.entries()) {
    const rivals = systems
      .slice(index + 1)
      .filter((second) => first.some((point, at) => point >= 0 && second[at] >= 0));
    if (rivals.length === 0) continue;
    const leads = (values: number[], sign: number): Float64Array[] =>
      rivals.map((second) => {
        const table = new Float64Array(segments);
        for (let at = 0; at < segments; at++)
          if (first[at] >= 0 && second[at] >= 0)
            table[at] = sign * (values[first[at]] - values[second[at]]);
        return table;
      });
    const tables = [...leads(points.human, 1), ...leads(points.metric, direction)];
    const p = await pValues(tables, resampling, resampler);
    rivals.forEach((_, at) => (distance += Math.abs(p[at] - p[at + rivals.length])));
    pairs += rivals.length;
  }
  return pairs > 0 ? 1 - distance / pairs : null;
}
