// What too little data, or a chosen option, keeps a comparison from showing.
import { noticeOf, type Notice } from '../base/notices.ts';
import { listed, plural } from '../base/wording.ts';
import type { Plan, Trial } from './compare-plan.ts';
import type { ComparedSlice, Comparison } from './compare-result.ts';
import { FEW_UNITS } from './interval.ts';
import { isEnumerated } from './paired-tests.ts';

const MOST_SLICE_CAUTIONS = 5;

function untested(comparisons: Comparison[], trials: Trial[]): Notice[] {
  return trials.flatMap(({ metric: { key, unavailable } }) => {
    const pairs = comparisons.filter(({ metric, p }) => metric === key && p === null);
    if (pairs.length === 0 || unavailable) return [];
    const names = listed(pairs.map(({ a, b }) => `${a} and ${b}`));
    return noticeOf(
      'not-tested',
      `No test ran on ${key} for ${names}: no segment has both scores.`,
    );
  });
}

function fewUnits({ pairs, alpha, drawn }: Plan, trials: Trial[], where = ''): Notice[] {
  const scored = trials.filter(({ units }) => units > 0);
  if (scored.length === 0) return [];
  const { units, test } = scored.reduce((least, one) => (one.units < least.units ? one : least));
  const keys = scored.filter((one) => one.units === units).map(({ metric }) => metric.key);
  const scope = where + (keys.length < scored.length ? ` for ${listed(keys)}` : '');
  const few = `With only ${plural(units, drawn?.name ?? 'segment')}${scope}`;
  if (pairs.length * 2 ** (1 - units) > alpha) {
    const tests = plural(pairs.length, 'comparison');
    return [noticeOf('few-segments', `${few} and ${tests}, no difference can be significant.`)];
  }
  if (units >= FEW_UNITS) return [];
  const weakness =
    test === 'bootstrap' && pairs.length > 0
      ? ", and the bootstrap's p-values too small. The randomization test holds for any number"
      : '';
  return [noticeOf('few-segments', `${few}, intervals are rough${weakness}.`)];
}

function fewResamples({ pairs, resamples, alpha, extrapolate }: Plan, trials: Trial[]): Notice[] {
  const isExact = trials.every(({ swaps, units }) => swaps > 0 && isEnumerated(units, resamples));
  if (isExact || extrapolate || pairs.length / (resamples + 1) <= alpha) return [];
  return [
    noticeOf(
      'few-resamples',
      `With ${plural(resamples, 'resample')} and ${plural(pairs.length, 'comparison')}, no ` +
        'difference can be significant. Use more resamples, or compare with a baseline.',
    ),
  ];
}

export function cautionsOn(plan: Plan, trials: Trial[], comparisons: Comparison[]): Notice[] {
  if (plan.segments.length === 0)
    return [noticeOf('no-segments', 'No segment is selected, so there is nothing to compare.')];
  return [
    ...untested(comparisons, trials),
    ...fewUnits(plan, trials),
    ...fewResamples(plan, trials),
  ];
}

export function sliceCautions(plan: Plan, trials: Trial[][], slices: ComparedSlice[]): Notice[] {
  const found = slices.flatMap(({ column, value }, at) =>
    fewUnits(plan, trials[at], ` in the ${column} "${value}"`),
  );
  if (found.length <= MOST_SLICE_CAUTIONS) return found;
  return [
    noticeOf(
      'few-segments',
      `${found.length} of the ${slices.length} slices are so small that their intervals are rough, and their tests can show little.`,
    ),
  ];
}
