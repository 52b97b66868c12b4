// Every figure of one set of judgements, with intervals by a bootstrap over the source segments.
import { groupBy, remember } from '../../base/memo.ts';
import type { Pause } from '../../base/pacing.ts';
import { randomIndexes } from '../../base/random.ts';
import { byName, itemKey, type Categories, type Judgement } from '../../model/judgements.ts';
import { percentileInterval, type Interval } from '../interval.ts';
import type { Resampling } from '../resampling-options.ts';
import { cohenKappa, itemCount, meanKappa, type Cell } from './cohen.ts';
import { fleissKappa } from './fleiss.ts';
import { gwetAc1 } from './gwet.ts';
import { intervalAlpha, nominalAlpha, ordinalAlpha } from './krippendorff.ts';
import { majorityShares } from './majority.ts';
import { fullAgreement, pairAgreement } from './observed.ts';
import type { Agreement, AgreementFigure, RaterPair } from './result.ts';
import { meanOver, patternOf, Tally, type Counted, type Estimate, type Pattern } from './tally.ts';

export interface Setting extends Resampling {
  pause: Pause;
}

const NO_ORDER = { reason: 'The labels have no order. Give the scale, from worst to best.' };
/** Pairs of raters grow with the square of a crowd, and say little about one. */
const MAX_RATERS_OF_ITEM = 30;
const CROWD = { reason: `An item has more than ${MAX_RATERS_OF_ITEM} raters. Use Fleiss's kappa.` };

interface Tallies {
  segments: number;
  patterns: Tally<Pattern>;
  /** Absent for a crowd. */
  pairs?: { a: string; b: string; cells: Tally<Cell> }[];
}

function talliesOf(judgements: readonly Judgement[], items: Judgement[][]): Tallies {
  const names = [...new Set(judgements.map(({ segment }) => segment))].sort(byName);
  const segments = new Map(names.map((name, index) => [name, index]));
  const patterns = new Tally<Pattern>();
  const pairs = new Map<string, NonNullable<Tallies['pairs']>[number]>();
  const isCrowd = items.some(({ length }) => length > MAX_RATERS_OF_ITEM);
  for (const item of items) {
    const segment = segments.get(item[0].segment) ?? 0;
    const given = item.map(({ category }) => category).sort((a, b) => a - b);
    patterns.add(segment, given.join(), () => patternOf(given));
    if (isCrowd) continue;
    item.sort((a, b) => byName(a.rater, b.rater));
    item.forEach(({ rater: a, category: first }, index) => {
      for (const { rater: b, category: second } of item.slice(index + 1)) {
        const { cells } = remember(pairs, `${a}\0${b}`, () => ({ a, b, cells: new Tally<Cell>() }));
        cells.add(segment, `${first},${second}`, () => [first, second]);
      }
    });
  }
  return { segments: names.length, patterns, pairs: isCrowd ? undefined : [...pairs.values()] };
}

function meanRating(patterns: Counted<Pattern>, values: readonly number[]): Estimate {
  return meanOver(patterns, 1, ({ size, given }) => {
    return given.reduce((sum, { category, count }) => sum + count * values[category], 0) / size;
  });
}

interface Estimates {
  figures: Record<AgreementFigure, Estimate>;
  pairs: { kappa: Estimate; items: number }[];
}

function estimate(tallies: Tallies, { labels, values }: Categories, draws: Uint32Array): Estimates {
  const patterns = tallies.patterns.count(draws);
  const pairs = (tallies.pairs ?? []).map(({ cells }) => {
    const counted = cells.count(draws);
    return { kappa: cohenKappa(counted), items: itemCount(counted) };
  });
  const figures = {
    fleissKappa: fleissKappa(patterns, labels.length),
    gwetAc1: gwetAc1(patterns, labels.length),
    krippendorffAlpha: nominalAlpha(patterns, labels.length),
    fullAgreement: fullAgreement(patterns),
    krippendorffOrdinal: values ? ordinalAlpha(patterns, labels.length) : NO_ORDER,
    krippendorffInterval: values ? intervalAlpha(patterns, values) : NO_ORDER,
    cohenKappa: tallies.pairs ? meanKappa(pairs) : CROWD,
    pairAgreement: pairAgreement(patterns),
    mean: values ? meanRating(patterns, values) : NO_ORDER,
  };
  return { figures, pairs };
}

function listed({ figures, pairs }: Estimates): Estimate[] {
  return [...Object.values(figures), ...pairs.map(({ kappa }) => kappa)];
}

/** An interval for each of the `listed` estimates. */
async function intervalsOf(
  tallies: Tallies,
  scale: Categories,
  observed: Estimate[],
  { resamples, seed, alpha, pause }: Setting,
): Promise<(Interval | null)[]> {
  const { segments } = tallies;
  if (segments < 2) return observed.map(() => null);
  const resampled = observed.map(() => new Float64Array(resamples));
  const draws = new Uint32Array(segments);
  const below = randomIndexes(seed);
  for (let resample = 0; resample < resamples; resample++) {
    await pause();
    draws.fill(0);
    for (let i = 0; i < segments; i++) draws[below(segments)]++;
    listed(estimate(tallies, scale, draws)).forEach((value, at) => {
      resampled[at][resample] = typeof value === 'number' ? value : NaN;
    });
  }
  return resampled.map((values) => percentileInterval(values, alpha));
}

function valueOf(estimate: Estimate): number | null {
  return typeof estimate === 'number' ? estimate : null;
}

export async function summarise(
  judgements: readonly Judgement[],
  scale: Categories,
  setting: Setting,
): Promise<{ agreement: Agreement; raterPairs: RaterPair[] }> {
  const items = [...groupBy(judgements, itemKey).values()];
  const tallies = talliesOf(judgements, items);
  const once = new Uint32Array(tallies.segments).fill(1);
  const shares = majorityShares(tallies.patterns.count(once), scale.labels.length);
  const observed = estimate(tallies, scale, once);
  const intervals = await intervalsOf(tallies, scale, listed(observed), setting);

  const figures = Object.entries(observed.figures);
  const each = <T>(of: (estimate: Estimate, at: number) => T): Record<AgreementFigure, T> =>
    Object.fromEntries(figures.map(([name, value], at) => [name, of(value, at)])) as never;
  const reasons = figures.flatMap(([name, value]) =>
    typeof value === 'number' ? [] : [[name, value.reason]],
  );
  const agreement: Agreement = {
    ...each(valueOf),
    intervals: each((_, at) => intervals[at]),
    reasons: Object.fromEntries(reasons),
    majority: Object.fromEntries(scale.labels.map((label, at) => [label, shares[at]])),
    noAgreement: shares[scale.labels.length],
    items: items.length,
    sharedItems: items.filter(({ length }) => length > 1).length,
    ratings: judgements.length,
    raters: new Set(judgements.map(({ rater }) => rater)).size,
  };
  const raterPairs = (tallies.pairs ?? []).map(({ a, b }, at): RaterPair => {
    const { kappa, items } = observed.pairs[at];
    const interval = intervals[figures.length + at];
    const why = typeof kappa === 'number' ? {} : kappa;
    return { a, b, items, cohenKappa: valueOf(kappa), interval, ...why };
  });
  raterPairs.sort((x, y) => byName(x.a, y.a) || byName(x.b, y.b));
  return { agreement, raterPairs };
}
