// sacreBLEU's intervals and tests, on our own draws. Unlike its p-values, these count ties.
import { randomInt } from 'node:crypto';
import { toFixedPoint, type FixedPoint } from '../../analysis/fixed-point.ts';
import { percentileInterval } from '../../analysis/interval.ts';
import { observedGap, randomization, type Pair } from '../../analysis/paired-tests.ts';
import { Resampler } from '../../analysis/resampler.ts';
import { totalScore } from '../../metrics/measurements.ts';
import type { Scored } from './scoring.ts';
import type { Field } from './signature.ts';
import { Stop } from './stop.ts';

/** With the names and the order of its JSON. */
export interface Estimate {
  score: number;
  p_value: number | null;
  mean: number | null;
  ci: number | null;
}

export interface Estimates {
  bySystem: Estimate[];
  /** What the signature says of the resampling. */
  fields: Field[];
}

const ALPHA = 0.05;
const SEEDS = 2 ** 32;

function seedOf(): { seed: number; field: Field } {
  const text = (process.env.SACREBLEU_SEED ?? '12345').trim().toLowerCase();
  if (!/^(\d+|none)$/.test(text)) throw new Stop('SACREBLEU_SEED must be a whole number, or None.');
  const seed = text === 'none' ? randomInt(SEEDS) : Number(BigInt(text) % BigInt(SEEDS));
  return { seed, field: ['seed', 'rs', text] };
}

async function prepare({ statistics, formula }: Scored): Promise<[Resampler, FixedPoint]> {
  const resampler = new Resampler({}, 0, () => {});
  return [resampler, await toFixedPoint(statistics, formula.width, undefined, resampler.pause)];
}

function meanOf(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** How often a resample's gap passes the mean gap by as much as the real one. */
function bootstrapP(baseline: Float64Array, system: Float64Array, realGap: number): number {
  const gaps = system.map((score, at) => Math.abs(score - baseline[at]));
  const mean = meanOf(gaps);
  return (gaps.filter((gap) => gap - mean >= realGap).length + 1) / (gaps.length + 1);
}

export async function bootstrapped(scored: Scored, resamples: number): Promise<Estimates> {
  const { seed, field } = seedOf();
  const [resampler, statistics] = await prepare(scored);
  const resampled = await resampler.bootstrap(statistics, scored.formula, { seed, resamples });
  const baseline = totalScore(scored, 0) ?? 0;
  const bySystem = resampled.map((scores, system) => {
    const score = totalScore(scored, system) ?? 0;
    const [low, high] = percentileInterval(scores, ALPHA) ?? [0, 0];
    const p = system > 0 ? bootstrapP(resampled[0], scores, observedGap(baseline, score)) : null;
    return { score, p_value: p, mean: meanOf(scores), ci: (high - low) / 2 };
  });
  return { bySystem, fields: [['bs', 'bs', resamples], field] };
}

export async function randomised(scored: Scored, resamples: number): Promise<Estimates> {
  const { seed, field } = seedOf();
  const pairs = scored.statistics.slice(1).map((_, at): Pair => [0, at + 1]);
  const ps = await randomization(...(await prepare(scored)), scored.formula, pairs, {
    seed,
    resamples,
  });
  const bySystem = [null, ...ps].map((p, system) => ({
    score: totalScore(scored, system) ?? 0,
    p_value: p,
    mean: null,
    ci: null,
  }));
  return { bySystem, fields: [['ar', 'ar', resamples], field] };
}
