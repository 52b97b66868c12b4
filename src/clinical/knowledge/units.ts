export interface Unit {
  /** Units of one dimension can be converted. Each thing that is counted has its own. */
  dimension: string;
  /** In milligrams, millilitres, centimetres or hours. */
  size: number;
  /** Converted values are rounded: 10 pounds is "4.5 kg" or "5 kilos". */
  isCustomary?: boolean;
}

function sized(
  dimension: string,
  sizes: Record<string, number>,
  isCustomary = false,
): [string, Unit][] {
  return Object.entries(sizes).map(([name, size]) => [name, { dimension, size, isCustomary }]);
}

const UNITS = new Map([
  ...sized('mass', { ng: 1e-6, mcg: 1e-3, mg: 1, g: 1e3, kg: 1e6 }),
  ...sized('mass', { lb: 453_592, jin: 500_000 }, true),
  ...sized('volume', { mcl: 1e-3, ml: 1, cl: 10, dl: 100, l: 1e3, tsp: 5, tbsp: 15 }),
  ...sized('volume', { oz: 29.57, cup: 240, pint: 473, quart: 946, gallon: 3785 }, true),
  ...sized('length', { mm: 0.1, cm: 1, m: 100, km: 1e5 }),
  ...sized('length', { inch: 2.54, foot: 30.48, yard: 91.44, mile: 160_934 }, true),
  ...sized('time', { second: 1 / 3600, minute: 1 / 60, hour: 1, day: 24, week: 168 }),
  ...sized('time', { month: 730, year: 8760, decade: 87_600 }, true),
  ...sized('temperature', { degree: 1, 'deg-c': 1, 'deg-f': 1 }),
  ...['unit', 'meq', 'mmol', 'percent', 'mmhg', 'm2'].flatMap((name) => sized(name, { [name]: 1 })),
]);

/** What a dose may be given by. */
export const BODY_SIZES = ['kg', 'm2'];

/** Undefined for things that are counted, such as tablets. */
export function unitOf(name: string | undefined): Unit | undefined {
  return UNITS.get(name ?? '');
}

export function hoursIn(name: string | undefined): number | undefined {
  const unit = unitOf(name);
  return unit?.dimension === 'time' ? unit.size : undefined;
}

/** Counted things that a translator may fairly put for each other. */
export const ALIKE_UNITS = [
  ['tablet', 'capsule'],
  ['tablet', 'lozenge'],
  // A measure word for small things.
  ...['tablet', 'capsule', 'lozenge', 'patch', 'suppository', 'pad'].map((one) => ['piece', one]),
  ['spoonful', 'scoop'],
  ['vial', 'injection'],
  ['puff', 'spray'],
  ['cup', 'glass'],
  ['vial', 'bottle'],
];

/** These stand for any counted thing: "2 puffs" is "inhale twice". */
export const VAGUE_UNITS = new Set(['dose', 'times', 'date', 'ordinal', 'label']);
