// The greedy search of `correlate --search`, with one set for several beds at once.
import { pearson } from '../../src/analysis/correlation/coefficients.ts';
import { unitScores } from '../../src/metrics/combination.ts';
import type { RatedBed } from './rated-beds.ts';

/** A bed's rated outputs. */
export interface Rows {
  name: string;
  human: Float64Array;
  /** Each available metric's scores, on the scale of combinations. */
  scores: Map<string, (number | null)[]>;
}

export function rowsOf({ name, human, measurements }: RatedBed): Rows {
  const ratings = human.flat();
  const rated = <T>(all: T[]): T[] => all.filter((_, row) => ratings[row] !== null);
  const available = measurements.metrics.filter(({ unavailable }) => !unavailable);
  return {
    name,
    human: Float64Array.from(rated(ratings), Number),
    scores: new Map(available.map((metric) => [metric.key, rated(unitScores(metric).flat())])),
  };
}

/** The segment-level Pearson of a set's mean. An output that no member scores counts as 0. */
export function correlation({ human, scores }: Rows, members: string[]): number {
  const columns = members.map((member) => scores.get(member) ?? []);
  const means = human.map((_, row) => {
    const known = columns.flatMap((column) => column[row] ?? []);
    return known.reduce((sum, score) => sum + score, 0) / Math.max(1, known.length);
  });
  return pearson(means, human) ?? 0;
}

const baselines = new WeakMap<Rows, number>();

/** How far a set is ahead of the better of chrF and BLEU. */
export function lead(bed: Rows, members: string[]): number {
  const baseline =
    baselines.get(bed) ?? Math.max(correlation(bed, ['chrf']), correlation(bed, ['bleu']));
  baselines.set(bed, baseline);
  return correlation(bed, members) - baseline;
}

/** The worst bed counts as much as all together, so a set must hold everywhere. */
function merit(beds: Rows[], members: string[]): number {
  const leads = beds.map((bed) => lead(bed, members));
  return (leads.reduce((a, b) => a + b) / leads.length + Math.min(...leads)) / 2;
}

/** Smaller gains are noise, and would only make the set longer. */
const LEAST_GAIN = 0.001;

export function selectSet(beds: Rows[], candidates: string[], start: string[] = []): string[] {
  const alone = new Map(candidates.map((metric) => [metric, merit(beds, [metric])]));
  const ranked = [...alone].sort(([, a], [, b]) => b - a).map(([metric]) => metric);
  const members = [...start];
  let best = start.length > 0 ? merit(beds, start) : -Infinity;
  for (const metric of ranked) {
    const together = merit(beds, [...members, metric]);
    if (together <= best + LEAST_GAIN) continue;
    members.push(metric);
    best = together;
  }
  return members;
}
