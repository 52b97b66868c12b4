// The part of a study that holds its human evaluation: a plan, and a log that is only added to.
// What counts, the queue and the record are derived from those. docs/agreement.md has the format.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { randomId } from '../base/random.ts';
import type { CheckOptions } from '../clinical/check-bed.ts';
import type { Unchecked } from '../model/document.ts';
import type { Section } from '../storage/study.ts';
import { ANSWER_FIELDS } from './answer.ts';
import { PLAN, SAMPLE, type Plan } from './plan.ts';
import { DECISION, FINDING, RECORD, TEXT } from './record-format.ts';

const ENTRY = v.object({
  ...ANSWER_FIELDS,
  /** The rater's name at the time. */
  rater: v.string(),
  /** When it came in a file. Absent where it was given, or chosen, in the page. */
  imported: v.optional(v.number()),
  /** Set where it was chosen in a conflict. */
  settles: v.optional(v.boolean()),
});

const LOGGED_DECISION = v.object({
  ...DECISION.entries,
  item: v.string(),
  /** The ratings, findings and edits that the reviewer had before them. A new one reopens the item. */
  causes: v.array(v.string()),
});

const EDIT = v.object({
  /** The ids of the old text and the new. */
  from: v.string(),
  to: v.string(),
  /** The old text's, which can no longer be worked out. */
  findings: v.array(FINDING),
  note: v.string(),
  editor: v.string(),
  at: v.number(),
});

/** Work that a rater was given: a sample, or all, of `segments` segments (by default, today's). */
const HANDOUT = v.object({
  rater: v.string(),
  sample: v.optional(SAMPLE),
  segments: v.optional(v.number()),
  /** Its labels. Version 1 noted neither these nor the number of segments. */
  scale: v.optional(v.string()),
});

/** A sheet's rows have no times, so only this tells the same file from a change of mind. */
const IMPORTED_SHEET = v.object({ hash: v.string(), savedAt: v.optional(v.number()) });

const SIGN_OFF = v.object({
  reviewer: v.string(),
  at: v.number(),
  textHash: v.string(),
  /** Cotejo's. */
  version: v.string(),
  /** As it was signed. Version 1 kept none. */
  record: v.optional(RECORD),
});

const LOG = v.object({
  entries: v.array(ENTRY),
  decisions: v.array(LOGGED_DECISION),
  edits: v.array(EDIT),
  /** Each translation that the record must show, in case it leaves the study. */
  texts: v.array(v.object({ item: v.string(), ...TEXT.entries })),
  handouts: v.array(HANDOUT),
  sheets: v.array(IMPORTED_SHEET),
  signOffs: v.array(SIGN_OFF),
});

export type Log = v.InferOutput<typeof LOG>;
export const LOG_PARTS = Object.keys(LOG.entries) as (keyof Log)[];

export type Entry = v.InferOutput<typeof ENTRY>;
export type Decision = v.InferOutput<typeof LOGGED_DECISION>;
export type ImportedSheet = v.InferOutput<typeof IMPORTED_SHEET>;
export type SignOff = v.InferOutput<typeof SIGN_OFF>;

export interface RatingRound extends Log {
  plan: Plan;
  /** Random. The packets' keys are made from it, and no packet or returned file holds it. */
  secret: string;
  /** What the automatic checks are given, where the text came from a medical review. */
  checks?: Pick<CheckOptions, 'glossary' | 'drugs' | 'accepted'>;
  /** The text of that review's files that is in no segment. */
  unchecked?: readonly Unchecked[];
  /** Set for the sample, so that its ratings are never taken for people's. */
  modelLabelled?: boolean;
}

const NAMES = v.union([v.string(), v.array(v.string())]);

const SCHEMA = v.object({
  plan: PLAN,
  secret: v.string(),
  ...LOG.entries,
  checks: v.optional(
    v.object({
      glossary: v.optional(v.array(v.object({ source: v.string(), target: NAMES }))),
      drugs: v.optional(v.array(NAMES)),
      accepted: v.optional(v.array(v.string())),
    }),
  ),
  unchecked: v.optional(v.array(v.object({ place: v.string(), reason: v.string() }))),
  modelLabelled: v.optional(v.boolean()),
});

export function newRound(plan: Plan): RatingRound {
  return {
    ...{ plan, secret: randomId(), entries: [], decisions: [], edits: [], texts: [] },
    ...{ handouts: [], sheets: [], signOffs: [] },
  };
}

function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new CotejoError(
    'bad-file',
    `This study's ratings are damaged: "${v.getDotPath(parsed.issues[0])}" is missing or wrong. ` +
      'Open another copy of it.',
  );
}

/** Those who have answered are taken to have had the plan's sample. `openRound` does the rest. */
function fromVersion1(data: unknown): RatingRound {
  const old = checked(v.omit(SCHEMA, ['secret', 'edits', 'texts', 'handouts', 'sheets']), data);
  const raters = new Set(old.entries.map(({ rater }) => rater));
  const handouts = Array.from(raters, (rater) => ({ rater, sample: old.plan.sample }));
  return { ...newRound(old.plan), ...old, handouts };
}

export const ROUND: Section<RatingRound> = {
  name: 'review',
  version: 2,
  read: (data, version) => (version === 1 ? fromVersion1(data) : checked(SCHEMA, data)),
};
