import type { Pause } from '../../base/pacing.ts';
import type { MeasuredMetric } from '../../metrics/measurements.ts';
import { scoreColumn, type Segments } from './scores.ts';

export interface Distribution {
  /** How many segments have a score. */
  count: number;
  /** Null if none has. */
  quartiles: [first: number, median: number, third: number] | null;
  /** The segments in each bin. A bin holds its lower edge, and the last one both. */
  bins: number[];
}

export interface Distributions {
  /** The same for all systems, and wide enough for every score: error rates can pass 100. */
  edges: number[];
  systems: Distribution[];
}

const BINS = 20;

/** Interpolated linearly, as NumPy does by default. */
function quantile(sorted: Float64Array, share: number): number {
  const place = share * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}

function summarise(sorted: Float64Array, low: number, high: number): Distribution {
  const bins = new Array<number>(BINS).fill(0);
  for (const score of sorted) {
    bins[Math.min(BINS - 1, Math.floor((BINS * (score - low)) / (high - low)))]++;
  }
  const at = (share: number): number => quantile(sorted, share);
  const count = sorted.length;
  return { count, bins, quartiles: count > 0 ? [at(0.25), at(0.5), at(0.75)] : null };
}

export async function distributions(
  metric: MeasuredMetric,
  segments: Segments,
  pause: Pause,
): Promise<Distributions> {
  const columns: Float64Array[] = [];
  for (const system of metric.statistics.keys()) {
    const all = await scoreColumn(metric, system, pause);
    const chosen = segments ? new Float64Array(segments).map((segment) => all[segment]) : all;
    await pause();
    columns.push(chosen.filter((score) => !Number.isNaN(score)).sort());
  }
  const ends = [
    ...metric.range.flatMap((end) => end ?? []),
    ...columns.flatMap((sorted) => (sorted.length ? [sorted[0], sorted[sorted.length - 1]] : [])),
  ];
  const low = ends.length > 0 ? Math.min(...ends) : 0;
  const top = Math.max(...ends);
  const high = top > low ? top : low + 1;
  const systems: Distribution[] = [];
  for (const sorted of columns) {
    await pause();
    systems.push(summarise(sorted, low, high));
  }
  const edges = Array.from({ length: BINS + 1 }, (_, i) => low + ((high - low) * i) / BINS);
  return { edges, systems };
}
