// The part of a study that holds its human evaluation. docs/agreement.md has the format.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { folded } from '../base/names.ts';
import { randomId } from '../base/random.ts';
import type { CheckOptions } from '../clinical/check-bed.ts';
import { checkLabels, FOUR_POINT, numberIn, type Category } from '../import/ratings/scale.ts';
import type { Section } from '../storage/study.ts';
import { ANSWER_FIELDS, type Answer } from './answer.ts';

export const RATER_LANGUAGES = ['en', 'es'] as const;
export type RaterLanguage = (typeof RATER_LANGUAGES)[number];

export const VERDICTS = ['accepted', 'corrected', 'rejected'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** One for each digit key. */
export const MAX_CATEGORIES = 9;

export interface Rater {
  name: string;
  /** Empty for none. */
  group: string;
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
  sample?: { size: number; seed: number };
  /** Whether raters may see the automatic findings. */
  showFindings: boolean;
  /** The language that the rating page starts in. */
  language: RaterLanguage;
  instructions: string;
}

export interface Entry extends Answer {
  rater: string;
  /** When it came in a file. Absent where it was given, or chosen, in the page. */
  imported?: number;
}

export interface Decision {
  item: string;
  /** Null takes an earlier decision back. */
  verdict: Verdict | null;
  note: string;
  correction?: string;
  reviewer: string;
  /** The ratings and findings that the reviewer had before them. A new one reopens the item. */
  causes: readonly string[];
  at: number;
}

export interface SignOff {
  reviewer: string;
  at: number;
  /** SHA-256 of the source and the translations. */
  textHash: string;
  /** SHA-256 of the queue and its decisions. */
  queueHash: string;
  /** Cotejo's. */
  version: string;
}

/** The three lists only grow, so two copies of a review are joined by taking all that either has. */
export interface RatingRound {
  plan: Plan;
  entries: readonly Entry[];
  decisions: readonly Decision[];
  signOffs: readonly SignOff[];
  /** What the automatic checks are given, where the text came from a medical review. */
  checks?: Pick<CheckOptions, 'glossary' | 'drugs' | 'accepted'>;
  /** Set for the sample, so that its ratings are never taken for people's. */
  modelLabelled?: boolean;
}

const NAMES = v.union([v.string(), v.array(v.string())]);

const CATEGORY = v.object({
  label: v.string(),
  definition: v.string(),
  dangerous: v.boolean(),
});

const SCHEMA = v.object({
  plan: v.object({
    id: v.string(),
    scale: v.array(CATEGORY),
    ranking: v.boolean(),
    raters: v.array(v.object({ name: v.string(), group: v.string() })),
    leftOut: v.array(v.string()),
    sample: v.optional(v.object({ size: v.number(), seed: v.number() })),
    showFindings: v.boolean(),
    language: v.picklist(RATER_LANGUAGES),
    instructions: v.string(),
  }),
  entries: v.array(
    v.object({ ...ANSWER_FIELDS, rater: v.string(), imported: v.optional(v.number()) }),
  ),
  decisions: v.array(
    v.object({
      item: v.string(),
      verdict: v.nullable(v.picklist(VERDICTS)),
      note: v.string(),
      correction: v.optional(v.string()),
      reviewer: v.string(),
      causes: v.array(v.string()),
      at: v.number(),
    }),
  ),
  signOffs: v.array(
    v.object({
      reviewer: v.string(),
      at: v.number(),
      textHash: v.string(),
      queueHash: v.string(),
      version: v.string(),
    }),
  ),
  checks: v.optional(
    v.object({
      glossary: v.optional(v.array(v.object({ source: v.string(), target: NAMES }))),
      drugs: v.optional(v.array(NAMES)),
      accepted: v.optional(v.array(v.string())),
    }),
  ),
  modelLabelled: v.optional(v.boolean()),
});

export const ROUND: Section<RatingRound> = {
  name: 'review',
  version: 1,
  read(data) {
    const parsed = v.safeParse(SCHEMA, data, { abortEarly: true });
    if (parsed.success) return parsed.output;
    throw new CotejoError(
      'bad-file',
      `This study's ratings are damaged: "${v.getDotPath(parsed.issues[0])}" is missing or wrong. ` +
        'Open another copy of it.',
    );
  },
};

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

export function newRound(plan: Plan): RatingRound {
  return { plan, entries: [], decisions: [], signOffs: [] };
}

export function raterNamed({ raters }: Pick<Plan, 'raters'>, name: string): Rater | undefined {
  return raters.find((rater) => folded(rater.name) === folded(name));
}

export function checkPlan(plan: Plan, systems: readonly string[]): void {
  const refuse = (message: string): never => {
    throw new CotejoError('bad-option', message);
  };
  const { scale, ranking, raters, leftOut, sample } = plan;
  const judged = systems.filter((name) => !leftOut.includes(name)).length;
  if (scale.length === 0 && !ranking) refuse('Choose a scale, ranking, or both.');
  if (scale.length > 0) checkLabels(scale.map(({ label }) => label));
  if (scale.length > MAX_CATEGORIES) refuse(`A scale may have ${MAX_CATEGORIES} categories.`);
  const numbers = scale.map(({ label }) => numberIn(label) ?? NaN);
  if (!numbers.includes(NaN) && numbers.some((number, at) => number < numbers[at - 1])) {
    refuse('A higher number must be a better rating. Reorder the categories, or give them words.');
  }
  if (judged === 0) refuse('Choose at least one system.');
  if (ranking && judged < 2) refuse('Ranking needs two systems. Choose another, or turn it off.');
  if (raters.length === 0 || raters.some(({ name }) => name.trim() === '')) {
    refuse('Give at least one rater, and a name for each.');
  }
  const twin = raters.find((rater) => raterNamed(plan, rater.name) !== rater);
  if (twin) refuse(`Two raters are called "${twin.name}". Give each a name of their own.`);
  if (sample && !(Number.isInteger(sample.size) && sample.size > 0)) {
    refuse('The sample must be a whole number of segments, 1 or more.');
  }
  if (sample && !Number.isInteger(sample.seed)) refuse('The seed must be a whole number.');
}
