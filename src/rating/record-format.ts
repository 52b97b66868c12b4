// A record as plain data that needs nothing else to be shown, so that a signed one can be kept.
import * as v from 'valibot';

const VERDICTS = ['accepted', 'corrected', 'rejected'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The others: rated since its edit, no longer rated dangerous, edited, and gone from the study. */
const OUTCOMES = ['open', ...VERDICTS, 'rated', 'withdrawn', 'edited', 'removed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A translation, and where it stands or last stood. Segments count from 1. */
export const TEXT = v.object({
  source: v.string(),
  translation: v.string(),
  segments: v.array(v.number()),
  systems: v.array(v.string()),
});

export const FINDING = v.object({
  severity: v.picklist(['critical', 'warning']),
  message: v.string(),
});

export const DECISION = v.object({
  /** Null takes an earlier decision back. */
  verdict: v.nullable(v.picklist(VERDICTS)),
  note: v.string(),
  correction: v.optional(v.string()),
  reviewer: v.string(),
  at: v.number(),
});

const RATING = v.object({
  rater: v.string(),
  value: v.nullable(v.string()),
  dangerous: v.boolean(),
  comment: v.optional(v.string()),
  correction: v.optional(v.string()),
});

/** A dangerous rating that no longer stands. */
const WITHDRAWAL = v.object({
  rater: v.string(),
  value: v.string(),
  comment: v.optional(v.string()),
  /** The answer that took its place. Null is none. */
  became: v.nullable(v.string()),
  /** Whether that was the coordinator's choice in a conflict, and not the rater's own. */
  settled: v.boolean(),
  at: v.number(),
});

const CHANGE = v.object({
  before: v.string(),
  after: v.string(),
  /** Absent where the study was given other text. */
  by: v.optional(v.object({ editor: v.string(), note: v.string(), at: v.number() })),
});

const CASE = v.object({
  item: v.string(),
  /** Absent where the text was gone before its rating came. */
  text: v.optional(TEXT),
  outcome: v.picklist(OUTCOMES),
  /** Every rater's answers, those in conflict included. */
  ratings: v.array(RATING),
  withdrawals: v.array(WITHDRAWAL),
  findings: v.array(FINDING),
  /** Those that made this text, or replaced it. */
  changes: v.array(CHANGE),
  /** All of them, in order. */
  decisions: v.array(DECISION),
});

export const RECORD = v.object({
  name: v.string(),
  modelLabelled: v.boolean(),
  /** SHA-256 of the source and the translations. */
  textHash: v.string(),
  /** SHA-256 of every answer that stands. */
  ratingsHash: v.string(),
  segments: v.number(),
  systems: v.array(v.string()),
  hasSource: v.boolean(),
  /** From worst to best. */
  scale: v.array(v.object({ label: v.string(), dangerous: v.boolean() })),
  raters: v.array(
    v.object({ name: v.string(), group: v.string(), ratings: v.number(), rankings: v.number() }),
  ),
  conflicts: v.object({ open: v.number(), settled: v.number() }),
  cases: v.array(CASE),
  notChecked: v.array(v.string()),
  /** Set where it was drawn up after its signing, from a study that kept no copy. */
  redrawn: v.optional(v.boolean()),
});

export type PlacedText = v.InferOutput<typeof TEXT>;
export type ShownFinding = v.InferOutput<typeof FINDING>;
export type ShownRating = v.InferOutput<typeof RATING>;
export type Withdrawal = v.InferOutput<typeof WITHDRAWAL>;
export type TextChange = v.InferOutput<typeof CHANGE>;
export type Case = v.InferOutput<typeof CASE>;
export type RatingRecord = v.InferOutput<typeof RECORD>;
