// When two measures say the same.
import { ALIKE_UNITS, unitOf, VAGUE_UNITS } from '../knowledge/units.ts';
import type { Measure } from '../reading/facts.ts';

const EXACT = 1e-9;
const EMERGENCY_NUMBERS = [911, 112, 999];
const GLUCOSE_MG_DL_IN_MMOL_L = 18;
const OUNCE_MG = 28_350;

export function isClose(a: number, b: number, tolerance = EXACT): boolean {
  return a === b || Math.abs(a - b) <= tolerance * Math.max(a, b);
}

function isSameTime(a: Measure, b: Measure): boolean {
  if (isClose(a.size, b.size)) return true;
  if (a.unit === b.unit) return false;
  // Spanish counts both ends: a week is "ocho días", and two are "quince días".
  const [week, days] = a.unit === 'day' ? [b, a] : [a, b];
  if (
    week.unit !== 'day' &&
    days.unit === 'day' &&
    week.size <= 336 &&
    week.size % 168 === 0 &&
    days.size === week.size + 24
  )
    return true;
  return [a, b].some(({ size }) => size % 365 === 0) && isClose(a.size, b.size, 0.085);
}

function celsius({ unit, number }: Measure): number {
  return unit === 'deg-f' || (unit !== 'deg-c' && number > 60) ? ((number - 32) * 5) / 9 : number;
}

function isConverted(a: Measure, b: Measure): boolean {
  const [x, y] = [unitOf(a.unit), unitOf(b.unit)];
  if (x?.dimension === 'temperature' || y?.dimension === 'temperature') {
    if ([x, y].some((unit) => unit && unit.dimension !== 'temperature')) return false;
    const differ = (celsius(a) === a.number) !== (celsius(b) === b.number);
    if (differ)
      return Math.abs(celsius(a) - celsius(b)) <= (celsius(a) > 35 && celsius(a) < 43 ? 0.35 : 1);
    return a.number === b.number && [a, b].some(({ unit }) => unit === 'degree');
  }
  if (!x || !y || a.unit === b.unit) return false;
  if (a.unit === 'mmol' && b.unit === 'mg')
    return isClose(a.number * GLUCOSE_MG_DL_IN_MMOL_L, b.number, 0.04);
  if (a.unit === 'oz' && y.dimension === 'mass')
    return isClose(a.number * OUNCE_MG, b.number * y.size, 0.08);
  if (x.dimension !== y.dimension) return false;
  return isClose(
    a.number * x.size,
    b.number * y.size,
    x.isCustomary || y.isCustomary ? 0.12 : EXACT,
  );
}

function areUnitsAlike(first: Measure, second: Measure): boolean {
  const [a, b] = [first.unit, second.unit];
  if (a === b) return true;
  if (a === 'month-of-year' || b === 'month-of-year') return false;
  if (a === undefined || b === undefined) {
    const bare = a === undefined ? first : second;
    // The article of "una crema" is no answer to "1 mg".
    return bare.strength !== 'faint' || bare.number !== 1 || !unitOf(a ?? b);
  }
  if ((VAGUE_UNITS.has(a) && !unitOf(b)) || (VAGUE_UNITS.has(b) && !unitOf(a))) return true;
  return ALIKE_UNITS.some((group) => group.includes(a) && group.includes(b));
}

function isSameAmount(a: Measure, b: Measure): boolean {
  if (
    a.per !== b.per &&
    (a.per === 'kg' || b.per === 'kg' || (a.per && b.per && a.unit === b.unit))
  )
    return false;
  if (isClose(a.number, b.number) && areUnitsAlike(a, b)) return true;
  if ((a.unit ?? b.unit) === 'percent' && !(a.unit && b.unit))
    return (
      [a, b].some(({ unit, inDigits }) => !unit && !inDigits) &&
      isClose(Math.min(a.number, b.number) * 100, Math.max(a.number, b.number), 0.02) &&
      Math.min(a.number, b.number) < 1
    );
  if (a.unit === b.unit && a.unit !== 'degree' && unitOf(a.unit)) return false;
  if (unitOf(a.unit) || unitOf(b.unit)) return isConverted(a, b) || isConverted(b, a);
  if (EMERGENCY_NUMBERS.includes(a.number) && EMERGENCY_NUMBERS.includes(b.number)) return true;
  // "The 80s" are "the 1980s", and "2019-20" ends in 2020.
  const [short, year] = [Math.min(a.number, b.number), Math.max(a.number, b.number)];
  return year >= 1900 && year < 2100 && short >= 10 && year % 100 === short;
}

/** A number without a unit may be that of any measure: "over 65" is "más de 65 años". */
function isBareNumberOf(bare: Measure, other: Measure): boolean {
  if (bare.type !== 'amount' || bare.number !== other.number) return false;
  if (bare.unit === 'ordinal' || bare.unit === 'date') return other.type === 'duration';
  // An article is no answer to "once a day" or "for 1 week".
  return (
    bare.unit === undefined &&
    bare.strength !== 'faint' &&
    (other.type !== 'frequency' || other.unit !== undefined)
  );
}

export function isSameMeasure(a: Measure, b: Measure): boolean {
  if (a.type !== b.type) {
    if (a.isWindow && b.isWindow && isSameTime(a, b)) return true;
    // "A las 2 horas" may be a time of day or a time after.
    if (
      [a, b].every(({ type, unit }) => type === 'clock' || (type === 'duration' && unit === 'hour'))
    )
      return a.number === b.number;
    return isBareNumberOf(a, b) || isBareNumberOf(b, a);
  }
  if (a.type === 'amount') return isSameAmount(a, b);
  if (a.type !== 'clock') return isSameTime(a, b);
  return [a.size, a.other].some(
    (minutes) => minutes !== undefined && (minutes === b.size || minutes === b.other),
  );
}

/** Where one language has no reader, only the digits and the unit symbols can be compared. */
export function hasSameDigits(a: Measure, b: Measure): boolean {
  if (isSameMeasure(a, b)) return true;
  if (unitOf(a.unit) && unitOf(b.unit)) return false;
  const numbers = ({ type, number, size }: Measure): number[] =>
    type === 'clock'
      ? [number, Math.floor(size / 60), size % 60]
      : type === 'amount'
        ? [number]
        : [number, size, size / 24];
  return numbers(a).some((number) => numbers(b).includes(number));
}

/** The measure as a reader of the other convention of marks or dates would take it. */
export function otherReading(measure: Measure): Measure | undefined {
  const { type, number, other, size } = measure;
  if (other === undefined || type === 'clock') return undefined;
  return { ...measure, number: other, size: (size * other) / number };
}
