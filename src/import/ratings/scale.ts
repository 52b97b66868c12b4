// Rating scales: the four-point one for medical translation, and a user's own.
import { CotejoError } from '../../base/errors.ts';
import { folded } from '../../base/names.ts';
import type { Categories } from '../../model/judgements.ts';
import { parseScore } from '../../model/outside.ts';

export interface Category {
  label: string;
  /** Empty for the four-point scale, whose wording is the rating page's, in each language. */
  definition: string;
  /** One such rating sends a translation to adjudication. */
  dangerous: boolean;
}

/** From worst to best. Nonsense outranks a wrong meaning, because a listener notices it. */
export const FOUR_POINT_LABELS = ['DANG', 'NONS', 'MEAN', 'CCOR'] as const;
export type FourPointLabel = (typeof FOUR_POINT_LABELS)[number];

export const FOUR_POINT: readonly Category[] = FOUR_POINT_LABELS.map((label) => ({
  label,
  definition: '',
  dangerous: label === 'DANG',
}));

/** As raters see them, and so as they come back in a sheet. */
export const FOUR_POINT_NAMES = {
  english: {
    DANG: 'Dangerous',
    NONS: 'Nonsense',
    MEAN: 'Slightly different',
    CCOR: 'Completely correct',
  },
  spanish: {
    DANG: 'Peligrosa',
    NONS: 'Sin sentido',
    MEAN: 'Algo distinta',
    CCOR: 'Del todo correcta',
  },
} satisfies Record<string, Record<FourPointLabel, string>>;

/** Each name's place on the scale. */
const NAMED_PLACES = new Map(
  Object.values(FOUR_POINT_NAMES).flatMap((names) =>
    FOUR_POINT_LABELS.map((label, at) => [folded(names[label]), at]),
  ),
);

export function isFourPoint(scale: readonly Pick<Category, 'label'>[]): boolean {
  return scale.map(({ label }) => label).join() === FOUR_POINT_LABELS.join();
}

export function numberIn(text: string): number | undefined {
  const value = parseScore(text.normalize('NFKC'));
  return value === null || Number.isNaN(value) ? undefined : value;
}

/** One spelling for a label or a number: "Minor" and " minor.", or "4" and "4,0". */
export function ratingKey(text: string): string {
  return String(numberIn(text) ?? folded(text).replace(/(?<=\p{L})\.$/u, ''));
}

/** Labels that are all numbers are worth those numbers. Others are worth their places, from 1. */
export function categoriesOf(scale: readonly Pick<Category, 'label' | 'dangerous'>[]): Categories {
  const numbers = scale.flatMap(({ label }) => numberIn(label) ?? []);
  const ranked = scale
    .map(({ label }, at) => ({
      label,
      value: numbers.length < scale.length ? at + 1 : numbers[at],
    }))
    .sort((a, b) => a.value - b.value);
  return {
    labels: ranked.map(({ label }) => label),
    values: ranked.map(({ value }) => value),
    dangerous: scale.filter(({ dangerous }) => dangerous).map(({ label }) => label),
  };
}

export function checkLabels(labels: readonly string[]): void {
  const keys = labels.map(ratingKey);
  const repeated = labels.find((_, at) => keys.indexOf(keys[at]) < at);
  if (labels.length >= 2 && !keys.includes('') && repeated === undefined) return;
  const problem = repeated ? `has "${repeated}" twice` : 'needs two or more labels, none blank';
  throw new CotejoError('bad-option', `The scale ${problem}. List each once, from worst to best.`);
}

/** A scale as an option gives it. The four-point labels keep their worth in any order. */
export function givenScale(given: readonly (string | number)[]): Categories {
  const words = Array.isArray(given) ? given.map(String) : [];
  const labels = (words.length === 1 ? words[0].split(/[,;]/) : words).map((word) => word.trim());
  checkLabels(labels);
  const sorted = (all: readonly string[]): string => all.map(folded).sort().join();
  if (sorted(labels) === sorted(FOUR_POINT_LABELS)) return categoriesOf(FOUR_POINT);
  return categoriesOf(labels.map((label) => ({ label, dangerous: folded(label) === 'dang' })));
}

const UNRATED = /^(|[-–—]|n\/?a|#n\/a|nan|null)$/i;

/** "None" is a label, as in severities, unless the scale has no place for it. */
export function isUnrated(text: string): boolean {
  return UNRATED.test(text.trim());
}

/** The scale that some ratings show: the four-point one, their numbers, or labels in no order. */
export function apparentScale(texts: readonly string[]): Categories {
  const rated = texts.filter((text) => !isUnrated(text));
  // "Dangerous" alone may be a label of another scale.
  const isNamed = rated.length > 0 && rated.every((text) => NAMED_PLACES.has(ratingKey(text)));
  if (isNamed || rated.some((text) => /^(dang|nons|ccor)$/.test(folded(text))))
    return categoriesOf(FOUR_POINT);
  const numbers = rated.flatMap((text) => numberIn(text) ?? []);
  const labels = rated.filter((text) => folded(text) !== 'none');
  if (numbers.length > labels.length / 2) {
    const values = [...new Set(numbers)].sort((a, b) => a - b);
    return { labels: values.map(String), values };
  }
  const spellings = new Map(rated.toReversed().map((text) => [ratingKey(text), text.trim()]));
  return { labels: [...spellings.keys()].sort().map((key) => spellings.get(key) ?? key) };
}

/** Finds a rating by its label or its worth. Null is no rating, and undefined is off the scale. */
export function categoryFinder({
  labels,
  values = [],
}: Categories): (text: string) => number | null | undefined {
  const places = new Map<string, number>();
  values.forEach((value, at) => places.set(String(value), at));
  if (values.join() === '1,2,3,4' && labels.join() === values.join()) {
    FOUR_POINT_LABELS.forEach((label, at) => places.set(folded(label), at));
  }
  if (labels.join() === FOUR_POINT_LABELS.join())
    NAMED_PLACES.forEach((at, name) => places.set(name, at));
  labels.forEach((label, at) => places.set(ratingKey(label), at));
  /** As in "4 CCOR" and "Dangerous (DANG)", where both halves must say the same. */
  const byHalves = (text: string): number | undefined => {
    const words = text.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
    if (words.length > 5) return undefined;
    const placeOf = (part: string[]): number | undefined => places.get(ratingKey(part.join(' ')));
    const agreed = words.flatMap((_, cut) => {
      const [first, second] = [words.slice(0, cut), words.slice(cut)].map(placeOf);
      return first === second ? (first ?? []) : [];
    });
    return /\p{L}/u.test(text) ? agreed[0] : undefined;
  };
  return (text) =>
    places.get(ratingKey(text)) ??
    (isUnrated(text) || folded(text) === 'none' ? null : byHalves(text));
}

export function refuseOffScale(place: string, text: string, { labels }: Categories): never {
  const shown = labels.slice(0, 12).join(', ') + (labels.length > 12 ? '…' : '');
  throw new CotejoError(
    'bad-input',
    `${place}: "${text.slice(0, 60)}" is not on the scale (${shown}). Correct it, leave it empty, ` +
      'or give the scale that has it.',
  );
}
