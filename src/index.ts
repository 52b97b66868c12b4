// The public library. Whatever is exported here keeps working in every later release.
export { score, type ScoreOptions } from './score.ts';
export type { MetricScore, ScoreResult, SystemScores } from './analysis/score-result.ts';
export { compare, type CompareOptions } from './compare.ts';
export type {
  ComparedScore,
  ComparedSystem,
  CompareResult,
  Comparison,
} from './analysis/compare-result.ts';
export { correlate, type CorrelateOptions } from './correlate.ts';
export type {
  CorrelateResult,
  Correlation,
  MetricCorrelations,
  SearchResult,
} from './analysis/correlation/result.ts';
export type { RatedRecord } from './human/given.ts';
export type { HumanRating } from './human/scores.ts';
export { check, type CheckOptions } from './check.ts';
export type {
  CheckResult,
  DrugEntry,
  Finding,
  GlossaryEntry,
  TextSpan,
} from './clinical/finding.ts';
export type { Kind as FindingKind, Severity } from './clinical/kinds.ts';
export { agree, type AgreeOptions } from './agree.ts';
export type { Agreement, AgreeResult } from './analysis/agreement/result.ts';
export type { Ranking, Rating } from './review/given.ts';
export { annotate, eraseCache, type AnnotateOptions } from './annotate.ts';
export { toConllu } from './annotate/formats/write-conllu.ts';
export type { Annotation, Frame, Span } from './annotate/annotation.ts';
export type { TypeScore } from './analysis/measurements.ts';
export { metrics, type MetricInfo, type OptionInfo } from './metrics/catalog.ts';
export type { SegmentRecord } from './testbed/records.ts';
export { readBed, type BedFile, type ReadOptions } from './read-bed.ts';
export type { ReadBed } from './testbed/settled.ts';
export type { Progress } from './engine/progress.ts';
export { CotejoError, type ErrorCode } from './errors.ts';
