// Numbers, units, frequencies, durations, dates and times.
import { groupBy } from '../../base/memo.ts';
import type { Kind } from '../../model/finding-kinds.ts';
import { unitOf } from '../knowledge/units.ts';
import { isMedicine } from '../reading/concepts.ts';
import { isStated, type Measure, type Reading } from '../reading/facts.ts';
import { hasSameDigits, isClose, isSameMeasure, otherReading } from './equal-measures.ts';
import { across, around, MAX_CANDIDATES, SIDES, type FactComparison, type Side } from './sides.ts';

type Equality = (a: Measure, b: Measure) => boolean;

const FEW = 8;
const DOSE_UNITS = new Set(['mg', 'mcg', 'ml', 'tsp', 'tbsp']);

function isDate({ unit }: Measure): boolean {
  return unit === 'date' || unit === 'month-of-year';
}

export function kindOf(measure: Measure): Kind {
  if (measure.isPlaceholder && measure.type === 'amount') return 'placeholder';
  if (measure.type === 'clock' || isDate(measure)) return 'date-time';
  return measure.type === 'amount' ? 'number' : measure.type;
}

/** A search among one side's measures for the one that says the same as a given one. */
function finder(
  among: Measure[],
  isSame: Equality,
): (measure: Measure, index: number, count: number) => Measure | undefined {
  if (among.length <= FEW)
    return (measure) =>
      among.find((other) => other.value === measure.value && isSame(measure, other)) ??
      among.find((other) => isSame(measure, other));
  const byValue = groupBy(among, ({ value }) => value);
  return (measure, index, count) =>
    byValue
      .get(measure.value)
      ?.slice(0, 4)
      .find((other) => isSame(measure, other)) ??
    around(among, index, count).find((other) => isSame(measure, other));
}

function isDose({ unit }: Measure): boolean {
  return unitOf(unit) !== undefined && unit !== 'percent';
}

function isConventionOpen({ notation }: Reading, measure: Measure): boolean {
  return (isDate(measure) ? notation.dayFirst : notation.decimal) === undefined;
}

const AMBIGUOUS_DATE =
  'The day and the month can be read either way round. Write the month as a word.';
const AMBIGUOUS_MARK =
  'The mark can be read as decimal or as thousands, so the number is ambiguous.';

/** The measures of a side that the other side does not state. A fact need be said only once. */
function unanswered(comparison: FactComparison, side: Side, isSame: Equality): Measure[] {
  const [own, other] = [comparison.readings[side], comparison.readings[across(side)]];
  const find = finder(other.measures, isSame);
  const rereads = other.measures.flatMap((measure) => otherReading(measure) ?? []);
  const findReread = finder(rereads, isSame);
  const hasFrequency = other.measures.some((one) => one.type === 'frequency' && isStated(one));
  // In "weekly, on the same day", the day is no answer to "once a day".
  const findFirm = hasFrequency
    ? finder(
        other.measures.filter((one) => one.type !== 'duration' || isStated(one)),
        isSame,
      )
    : find;
  return own.measures.filter((measure, index, { length }) => {
    const reread = otherReading(measure);
    const isFirmFrequency = measure.type === 'frequency' && measure.strength === 'firm';
    const same = (isFirmFrequency ? findFirm : find)(measure, index, length);
    const isOpen = reread !== undefined && isConventionOpen(own, measure);
    // In other numbers than doses and dates, a mark of the other convention misleads nobody.
    const mayReread = (reading: Reading, one: Measure): boolean =>
      isConventionOpen(reading, one) || !(isDose(one) || isDate(one));
    const rescued =
      same ?? (reread && mayReread(own, measure) ? find(reread, index, length) : undefined);
    if (
      side === 1 &&
      rescued &&
      reread &&
      (isOpen ? isDose(measure) || isDate(measure) || !same : !same)
    ) {
      const note = isDate(measure) ? AMBIGUOUS_DATE : AMBIGUOUS_MARK;
      comparison.add(
        kindOf(measure),
        'warning',
        `The translation says ${comparison.quote(1, measure)}. ${note}`,
        [rescued],
        [measure],
      );
    }
    if (
      side === 1 &&
      same &&
      measure.type === 'clock' &&
      measure.other !== undefined &&
      same.type === 'clock' &&
      same.other === undefined &&
      isStated(same)
    )
      reportOpenClock(comparison, same, measure);
    if (side === 0 && same) reportLostUnit(comparison, measure, same);
    if (rescued) return false;
    const theirs = findReread(measure, index, length);
    return !(theirs && mayReread(other, theirs));
  });
}

/** "50 mg" became "50", or 50 of something that no list holds. */
function reportLostUnit(comparison: FactComparison, from: Measure, to: Measure): void {
  if (!comparison.isRead || to.unit || to.type !== 'amount' || !DOSE_UNITS.has(from.unit ?? ''))
    return;
  // One unit may serve several numbers.
  const { measures } = comparison.readings[1];
  if (measures.slice(0, MAX_CANDIDATES).some(({ unit }) => unit === from.unit)) return;
  comparison.changed('unit', 'warning', from, to, 'No unit was recognised there.');
}

/** "8 p.m." became "8:00", which a 24-hour clock makes the morning. */
function reportOpenClock(comparison: FactComparison, from: Measure, to: Measure): void {
  const { concepts } = comparison.readings[1];
  if (!comparison.isRead || from.size === to.size || from.number === 12) return;
  if (concepts.slice(0, 200).some(({ type }) => type === 'daypart' || type === 'meal')) return;
  comparison.changed(
    'date-time',
    to.inDigits ? 'critical' : 'warning',
    from,
    to,
    'It does not say that this is after noon.',
  );
}

/** How surely one measure took the other's place; 0 if it did not. */
function likeness(a: Measure, b: Measure): number {
  const isAlike = a.type === b.type && (a.type !== 'amount' || a.unit === b.unit);
  const isFirm = a.strength === 'firm' || b.strength === 'firm';
  if (!isStated(a) || !isStated(b)) return isFirm && isAlike ? 1 : 0;
  if (isAlike) return isClose(a.number, b.number) ? 6 : 5;
  const areTimes = a.type !== 'amount' && b.type !== 'amount';
  const areUnits =
    a.type === 'amount' &&
    b.type === 'amount' &&
    [a, b].every(({ unit }) => unit && unit !== 'ordinal' && unit !== 'label');
  if (isClose(a.number, b.number) && (isFirm || (areUnits && (isDose(a) || isDose(b))))) return 4;
  if (!isFirm) return 0;
  return areTimes || a.type === b.type ? 3 : 2;
}

function noteOn(a: Measure, b: Measure): string {
  const reread = [a, b].map(otherReading);
  const isMisread =
    (reread[0] && isSameMeasure(reread[0], b)) || (reread[1] && isSameMeasure(a, reread[1]));
  if (!isMisread) return '';
  return isDate(a)
    ? 'In these locales the day and the month are read the other way round.'
    : `In these locales they are read as ${a.number} and ${b.number}.`;
}

/** "38 °C" beside "100.4 °F" says nothing more, where the other side has either. */
function withoutRestated({ measures }: Reading, left: Measure[]): Measure[] {
  const open = new Set(left);
  // The "each hour" of "each hour, bend the ankle ten times" is part of a frequency that was found.
  const isPeriod = (period: Measure, index: number): boolean =>
    period.type === 'frequency' &&
    measures
      .slice(index + 1, index + FEW)
      .some(
        (one) =>
          one.type === 'frequency' &&
          !isStated(one) &&
          !open.has(one) &&
          one.start === period.start,
      );
  return measures.filter(
    (measure, index) =>
      open.has(measure) &&
      !isPeriod(measure, index) &&
      ![measures[index - 1], measures[index + 1]].some(
        (beside) =>
          beside &&
          isStated(beside) &&
          !open.has(beside) &&
          beside.unit &&
          measure.unit &&
          isSameMeasure(measure, beside),
      ),
  );
}

/** Whether a text has nothing that "daily" could be a fair wording of. */
function isUntimed({ measures, concepts }: Reading): boolean {
  return (
    measures.every(({ type }) => type === 'amount') &&
    !concepts.some(({ type, value }) => type === 'day' || value === 'normal')
  );
}

export function compareMeasures(comparison: FactComparison): void {
  const { isRead, readings } = comparison;
  if (readings.every(({ measures }) => measures.length === 0)) return;
  const [lost, added] = SIDES.map((side) =>
    withoutRestated(
      readings[side],
      unanswered(comparison, side, isRead ? isSameMeasure : hasSameDigits),
    ).filter((measure) => isRead || (measure.inDigits && isStated(measure))),
  );
  const pairs = lost
    .flatMap((a, index) =>
      around(added, index, lost.length).map((b) => ({ a, b, score: likeness(a, b) })),
    )
    .filter(({ score }) => score > 0)
    .sort((x, y) => y.score - x.score);
  const paired = new Set<Measure>();
  for (const { a, b } of pairs) {
    if (paired.has(a) || paired.has(b)) continue;
    paired.add(a).add(b);
    const isUnit =
      a.type === 'amount' && b.type === 'amount' && isClose(a.number, b.number) && !isDate(a);
    const isExchanged = (a.isPlaceholder || b.isPlaceholder) && a.number !== b.number;
    const kind = isExchanged
      ? 'placeholder'
      : isUnit
        ? 'unit'
        : isRead
          ? kindOf(a.type === 'amount' && !isDate(a) ? b : a)
          : 'number';
    const isFirm = a.strength === 'firm' || b.strength === 'firm' || (a.inDigits && b.inDigits);
    comparison.changed(kind, isFirm ? 'critical' : comparison.wordingSeverity, a, b, noteOn(a, b));
  }
  if (lost.length + added.length === paired.size) return;
  // "Daily" may be left unsaid of a walk, but not of a medicine.
  const isDosing = readings[0].terms.some(isMedicine);
  for (const side of SIDES) {
    const spoken = new Set([...paired].map(({ start, end }) => `${start} ${end}`));
    for (const measure of [lost, added][side]) {
      if (paired.has(measure) || spoken.has(`${measure.start} ${measure.end}`)) continue;
      if (measure.isPlaceholder) comparison.unanswered('placeholder', 'critical', side, measure);
      else if (!isRead)
        comparison.unanswered('number', 'warning', side, measure, 'It may be spelled out.');
      else if (measure.strength === 'firm')
        comparison.unanswered(kindOf(measure), 'critical', side, measure);
      else if (
        (side === 0 || (isDosing && isUntimed(readings[0]))) &&
        measure.type === 'frequency' &&
        isStated(measure) &&
        readings[0].isClinical
      )
        comparison.unanswered('frequency', isDosing ? 'critical' : 'warning', side, measure);
    }
  }
}
