// What a rater can choose for a task, with its wording and its key.
import {
  isFourPoint,
  type Category,
  type FourPointLabel,
} from '../../../src/import/ratings/scale.ts';
import type { Task } from '../../../src/rating/assignment.ts';
import type { RaterLanguage } from '../../../src/rating/plan.ts';
import { ENGLISH, type Words } from './english.ts';
import { SPANISH } from './spanish.ts';

export const WORDS: Record<RaterLanguage, Words> = { en: ENGLISH, es: SPANISH };

export const LANGUAGE_NAMES = [
  ['en', 'English'],
  ['es', 'Español'],
] as const;

export interface Option {
  value: string;
  key: string;
  name: string;
  /** The four-point scale's short label. */
  code?: string;
  definition?: string;
  example?: string;
  dangerous?: boolean;
}

/** From worst to best, so that they lie as their keys do. */
export function scaleOptions(scale: readonly Category[], words: Words): Option[] {
  const labelsAreKeys = scale.every(({ label }) => /^\d$/.test(label));
  return scale.map(({ label, definition, dangerous }, at) => ({
    ...{ value: label, key: labelsAreKeys ? label : String(at + 1), dangerous },
    ...(isFourPoint(scale)
      ? { code: label, ...words.categories[label as FourPointLabel] }
      : { name: label, definition }),
  }));
}

export function rankingOptions({ isSwapped }: Task, words: Words): Option[] {
  const [a, b] = isSwapped ? ['second', 'first'] : ['first', 'second'];
  return [
    { value: a, key: '1', name: words.better('A') },
    { value: 'tie', key: '2', name: words.tie },
    { value: b, key: '3', name: words.better('B') },
  ];
}
