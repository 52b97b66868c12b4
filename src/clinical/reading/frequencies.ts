// "Twice" and "a day" make one frequency, in whichever order a language has them.
import type { Grammar } from '../../language/clinical-language.ts';
import { isStated, measureOf, type Measure } from './facts.ts';
import { isCue, type Term } from './terms.ts';

/** In terms, and in measures. */
const MAX_GAP = 5;
const MAX_BETWEEN = 4;
/** "50,000 tests a day" is an amount. */
const MAX_COUNT = 100;
/** More times than this are as often repetitions of an exercise as doses. */
const MANY = 4;

/** Both ends of "every 4 hours to 6 hours" are frequencies. */
function withRangeEnds(terms: Term[], measures: Measure[]): Measure[] {
  return measures.map((measure, index) => {
    if (measure.type !== 'duration') return measure;
    const isLinked = (a: Measure | undefined, b: Measure | undefined): boolean =>
      !!a && !!b && isCue(terms[b.at - 1], 'range') && terms[b.at - 2]?.end === a.end;
    const other = [measures[index - 1], measures[index + 1]].find(
      (one, side) =>
        one?.type === 'frequency' &&
        (one.unit ?? measure.unit) === measure.unit &&
        (side === 0 ? isLinked(one, measure) : isLinked(measure, one)),
    );
    if (!other) return measure;
    const value = measure.value.replace('duration', 'frequency');
    return { ...measure, type: 'frequency', value, isWindow: false };
  });
}

function periodOf(
  terms: Term[],
  measures: Measure[],
  index: number,
  { periodFirst }: Grammar,
): Measure | undefined {
  const count = measures[index];
  const isOther = ({ unit }: Measure): boolean => unit !== count.unit;
  const after = measures.slice(index + 1, index + MAX_BETWEEN).find(isOther);
  const before = measures.slice(Math.max(0, index - MAX_BETWEEN), index).findLast(isOther);
  const isNear = (period: Measure | undefined, span: 'clause' | 'sentence'): period is Measure =>
    period !== undefined &&
    Math.abs(period.at - count.at) <= MAX_GAP &&
    terms[period.at][span] === terms[count.at][span];
  const isFrequency = (period: Measure): boolean => period.type === 'frequency' && isStated(period);
  const isWindow = ({ isWindow, type }: Measure): boolean => type === 'duration' && !!isWindow;
  const isCued = ({ at }: Measure): boolean =>
    [0, 1, 2].some((back) => isCue(terms[at - back], 'article') || isCue(terms[at - back], 'in'));
  const follows =
    isNear(after, periodFirst ? 'clause' : 'sentence') &&
    (isFrequency(after) || (isWindow(after) && isCued(after)));
  // "One day a week" is a frequency too.
  if (count.unit === 'day') {
    if (follows && after.size >= 168 && after.at <= count.at + 2) return after;
    return periodFirst &&
      isNear(before, 'clause') &&
      (isFrequency(before) || (isWindow(before) && before.number === 1)) &&
      before.size >= 168
      ? before
      : undefined;
  }
  // "Two days after, once" is no frequency.
  const isPlain = (period: Measure): boolean =>
    !terms
      .slice(period.at, count.at)
      .some(({ tags }) => tags.some(({ value }) => value === 'after' || value === 'before'));
  const leads = periodFirst
    ? isNear(before, 'clause') && (isFrequency(before) || (isWindow(before) && isPlain(before)))
    : isNear(before, 'sentence') && isFrequency(before);
  if (follows && !(periodFirst && leads && after.at > count.at + 2)) return after;
  return leads ? before : undefined;
}

function frequencyOf(terms: Term[], count: Measure, period: Measure, isSure: boolean): Measure {
  const { number, inDigits, isPlaceholder } = count;
  const frequency = measureOf(terms, [count.at, count.at], {
    type: 'frequency',
    number,
    inDigits,
    isPlaceholder,
    size: period.size / number,
    strength: isSure ? 'firm' : 'faint',
    isWindow: number === 1 && period.isWindow,
  });
  frequency.start = Math.min(count.start, period.start);
  frequency.end = Math.max(count.end, period.end);
  return frequency;
}

export function joinFrequencies(terms: Term[], given: Measure[], grammar: Grammar): Measure[] {
  if (given.every(({ type }) => type === 'amount')) return given;
  const measures = withRangeEnds(terms, given);
  const absorbed = new Set<Measure>();
  const joined = measures.flatMap((count, index): Measure | Measure[] => {
    const isDays = count.type === 'duration' && count.unit === 'day' && isStated(count);
    // "10 breaths every hour" may be "breathe 10 times an hour".
    const next = measures[index + 1];
    if (count.type === 'amount' && !count.unit && count.number > MANY && next?.type === 'frequency')
      return [count, frequencyOf(terms, count, next, false)];
    if (count.unit !== 'times' && count.unit !== 'dose' && !isDays) return count;
    if (count.number > MAX_COUNT && !count.isPlaceholder) return count;
    const period = periodOf(terms, measures, index, grammar);
    if (!period) {
      if (isDays || !isStated(count)) return count;
      // A period that stands further off may be meant all the same.
      const possible = measures
        .slice(Math.max(0, index - MAX_BETWEEN), index + MAX_BETWEEN)
        .filter(
          (one) => one.type !== 'amount' && terms[one.at].sentence === terms[count.at].sentence,
        );
      return [count, ...possible.map((one) => frequencyOf(terms, count, one, false))];
    }
    if (count.unit === 'dose') return [count, frequencyOf(terms, count, period, false)];
    // "Twice, every 6 hours" counts puffs or sprays.
    if (count.number > 1 && period.type === 'frequency' && period.number > 1 && period.size < 24)
      return [{ ...count, unit: 'dose' }, frequencyOf(terms, count, period, false)];
    absorbed.add(period);
    // "4 times a day" also answers "4 doses" and "in 24 hours".
    const value = `amount ${count.number} dose`;
    const doses: Measure = { ...count, type: 'amount', strength: 'faint', unit: 'dose', value };
    const frequency = frequencyOf(terms, count, period, true);
    if (count.number > MANY) return [frequency, doses, { ...period, strength: 'faint' }];
    // The "once" of "every 4 to 6 hours, once" belongs to both ends.
    const twin = [-1, 1]
      .map((step) => measures[measures.indexOf(period) + step])
      .find((one) => one?.at === period.at && one.type === 'duration');
    if (count.number !== 1 || !twin) return [frequency, doses];
    absorbed.add(twin);
    const ends = [frequencyOf(terms, count, twin, true), frequency];
    return [...ends.sort((a, b) => a.size - b.size), doses];
  });
  return joined.map((measure) =>
    absorbed.has(measure)
      ? {
          ...measure,
          type: 'duration',
          value: `window ${measure.size}`,
          isWindow: false,
          strength: 'faint',
        }
      : measure,
  );
}
