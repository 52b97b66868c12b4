// What is judged, how, and by whom. Unlike the log, a plan can be changed.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { folded } from '../base/names.ts';
import { randomId } from '../base/random.ts';
import { checkLabels, FOUR_POINT, numberIn, type Category } from '../import/ratings/scale.ts';

const RATER_LANGUAGES = ['en', 'es'] as const;
export type RaterLanguage = (typeof RATER_LANGUAGES)[number];

/** One for each digit key. */
export const MAX_CATEGORIES = 9;

export interface Rater {
  name: string;
  /** Empty for none. */
  group: string;
  /** From before a renaming or a joining, the earliest first. Files and the log may bear any. */
  formerNames?: readonly string[];
}

export interface Sample {
  size: number;
  seed: number;
}

export interface Plan {
  /** Random. It marks this study's files, and salts the hashes of its text. */
  id: string;
  /** From worst to best. Empty where translations are only ranked. */
  scale: readonly Category[];
  ranking: boolean;
  raters: readonly Rater[];
  /** The systems that are not judged. */
  leftOut: readonly string[];
  /** Without one, all segments are judged. */
  sample?: Sample;
  /** Whether raters may see the automatic findings. */
  showFindings: boolean;
  /** The language that the rating page starts in. */
  language: RaterLanguage;
  instructions: string;
}

export const SAMPLE = v.object({ size: v.number(), seed: v.number() });

export const PLAN: v.GenericSchema<Plan> = v.object({
  id: v.string(),
  scale: v.array(v.object({ label: v.string(), definition: v.string(), dangerous: v.boolean() })),
  ranking: v.boolean(),
  raters: v.array(
    v.object({ name: v.string(), group: v.string(), formerNames: v.optional(v.array(v.string())) }),
  ),
  leftOut: v.array(v.string()),
  sample: v.optional(SAMPLE),
  showFindings: v.boolean(),
  language: v.picklist(RATER_LANGUAGES),
  instructions: v.string(),
});

export function newPlan(): Plan {
  return {
    id: randomId(12),
    scale: FOUR_POINT,
    ranking: false,
    raters: [1, 2, 3].map((number) => ({ name: `rater-${number}`, group: '' })),
    leftOut: [],
    showFindings: false,
    language: 'en',
    instructions: '',
  };
}

/** The first never changes, so a rater's order, files and stored answers go by it. */
export function namesOf({ name, formerNames = [] }: Rater): string[] {
  return [...formerNames, name];
}

export function raterNamed({ raters }: Pick<Plan, 'raters'>, name: string): Rater | undefined {
  const key = folded(name);
  return raters.find((rater) => namesOf(rater).some((own) => folded(own) === key));
}

/** Gives today's name for any that the log has. */
export function presentNames({ raters }: Pick<Plan, 'raters'>): (name: string) => string {
  const names = new Map(raters.flatMap((rater) => namesOf(rater).map((own) => [own, rater.name])));
  return (name) => names.get(name) ?? raterNamed({ raters }, name)?.name ?? name;
}

export function isDangerous({ scale }: Pick<Plan, 'scale'>, value: string | null): boolean {
  return scale.some(({ label, dangerous }) => dangerous && label === value);
}

/** Ratings mean the same on two scales only if this is equal. */
export function labelsOf(scale: readonly Pick<Category, 'label'>[]): string {
  return scale.map(({ label }) => label).join(', ');
}

/** What to tell the reviewer where no rating can queue a translation. */
export function blindSpotOf({ scale }: Pick<Plan, 'scale'>): string | undefined {
  if (scale.some(({ dangerous }) => dangerous)) return undefined;
  const cause =
    scale.length > 0 ? 'No category of the scale is marked “Adjudicate”' : 'There is no scale';
  return `${cause}, so no rater can send a translation to adjudication.`;
}

export function refusePlan(message: string): never {
  throw new CotejoError('bad-option', message);
}

export function checkPlan(plan: Plan, systems: readonly string[]): void {
  const { scale, ranking, raters, leftOut, sample } = plan;
  const judged = systems.filter((name) => !leftOut.includes(name)).length;
  if (scale.length === 0 && !ranking) refusePlan('Choose a scale, ranking, or both.');
  if (scale.length > 0) checkLabels(scale.map(({ label }) => label));
  if (scale.length > MAX_CATEGORIES) refusePlan(`A scale may have ${MAX_CATEGORIES} categories.`);
  const numbers = scale.map(({ label }) => numberIn(label) ?? NaN);
  if (!numbers.includes(NaN) && numbers.some((number, at) => number < numbers[at - 1])) {
    refusePlan(
      'A higher number must be a better rating. Reorder the categories, or give them words.',
    );
  }
  if (judged === 0) refusePlan('Choose at least one system.');
  if (ranking && judged < 2)
    refusePlan('Ranking needs two systems. Choose another, or turn it off.');
  if (raters.length === 0 || raters.some(({ name }) => name.trim() === '')) {
    refusePlan('Give at least one rater, and a name for each.');
  }
  const names = raters.map(({ name }) => folded(name));
  const twin = raters.find((_, at) => names.indexOf(names[at]) < at);
  if (twin) refusePlan(`Two raters are called "${twin.name}". Give each a name of their own.`);
  if (sample && !(Number.isInteger(sample.size) && sample.size > 0)) {
    refusePlan('The sample must be a whole number of segments, 1 or more.');
  }
  if (sample && !Number.isInteger(sample.seed)) refusePlan('The seed must be a whole number.');
}
