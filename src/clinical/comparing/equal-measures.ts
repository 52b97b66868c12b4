// When two measures say the same.
import { ALIKE_UNITS, BODY_SIZES, unitOf, VAGUE_UNITS } from '../knowledge/units.ts';
import type { Measure } from '../reading/facts.ts';

const EXACT = 1e-9;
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
  // The factor depends on the substance. Of levels in the blood, patients convert only glucose.
  if (a.unit === 'mmol' && b.unit === 'mg' && a.per === 'l' && b.per === 'dl')
    return isClose(a.number * GLUCOSE_MG_DL_IN_MMOL_L, b.number, 0.04);
  if (a.unit === 'oz' && y.dimension === 'mass')
    return isClose(a.number * OUNCE_MG, b.number * y.size, 0.08);
  if (x.dimension !== y.dimension) return false;
  if (!x.isCustomary && !y.isCustomary) return isClose(a.number * x.size, b.number * y.size);
  return (
    isRounded(a.number * x.size, b.number, y.size) || isRounded(b.number * y.size, a.number, x.size)
  );
}

/** A converted value may be rounded to its last digit: 10 pounds is "4.5 kg" or "5 kilos". */
function isRounded(exact: number, number: number, size: number): boolean {
  const step = Number.isInteger(number) ? (number % 5 === 0 && number > 5 ? 5 : 1) : 0.5;
  const tolerance = Math.min(0.2, Math.max(0.06, (0.51 * step) / number));
  return isClose(exact, number * size, tolerance);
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
  // "B12 tablets" are not 12 tablets.
  if (a === 'label' || b === 'label') return VAGUE_UNITS.has(a) && VAGUE_UNITS.has(b);
  if ((VAGUE_UNITS.has(a) && !unitOf(b)) || (VAGUE_UNITS.has(b) && !unitOf(a))) return true;
  return ALIKE_UNITS.some((group) => group.includes(a) && group.includes(b));
}

/** Milligrams in a millilitre. */
function concentrationOf({ number, unit, per }: Measure): number | undefined {
  const [mass, volume] = [unitOf(unit), unitOf(per)];
  return mass?.dimension === 'mass' && volume?.dimension === 'volume'
    ? (number * mass.size) / volume.size
    : undefined;
}

function isSameAmount(a: Measure, b: Measure): boolean {
  const [x, y] = a.per && b.per ? [a, b].map(concentrationOf) : [];
  if (x && y) return isClose(x, y);
  if (
    a.per !== b.per &&
    (BODY_SIZES.some((size) => size === a.per || size === b.per) ||
      (a.per && b.per && a.unit === b.unit))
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
  return isShortYear(a, b) || isShortYear(b, a);
}

function isShortYear(short: Measure, { number, unit }: Measure): boolean {
  const isYear = number >= 1900 && number < 2100 && (!unit || unit === 'date');
  return !!short.endsYear && isYear && number % 100 === short.number;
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
  if (a.isPlaceholder && a.number !== b.number) return false;
  if (a.type !== b.type) {
    if (a.isWindow && b.isWindow && isSameTime(a, b)) return true;
    // "A las 2 horas" may be a time of day or a time after.
    if (
      [a, b].every(({ type, unit }) => type === 'clock' || (type === 'duration' && unit === 'hour'))
    )
      return (
        a.number === b.number ||
        [a, b].some(({ type, size }, side) => type === 'clock' && size === 60 * [b, a][side].number)
      );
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
  // Where both have a word for the millions, those are not the same.
  if ([a, b].every(({ number, lead = number }) => number >= 1000 * lead && lead > 0)) return false;
  if (unitOf(a.unit) && unitOf(b.unit) && (a.type === 'amount' || a.unit !== b.unit)) return false;
  const numbers = ({ type, number, size, lead = number }: Measure): number[] =>
    type === 'clock'
      ? [number, Math.floor(size / 60), size % 60]
      : type === 'amount'
        ? [number, lead]
        : [number, size, size / 24];
  return numbers(a).some((number) => numbers(b).includes(number));
}

/** The measure as a reader of the other convention of marks or dates would take it. */
export function otherReading(measure: Measure): Measure | undefined {
  const { type, number, other, size } = measure;
  if (other === undefined || type === 'clock') return undefined;
  return { ...measure, number: other, size: (size * other) / number };
}
