// The public library. Whatever is exported here keeps working in every later release.
import type { AgreeResult as RawAgree } from './analysis/agreement/result.ts';
import type { CompareResult as RawCompare } from './analysis/compare-result.ts';
import type { CorrelateResult as RawCorrelate } from './analysis/correlation/result.ts';
import type { ScoreResult as RawScore } from './analysis/score-result.ts';
import type { Worded } from './base/notices.ts';
import type { CoveredResult as RawCheck } from './model/finding.ts';

export { score, type ScoreOptions } from './api/score.ts';
export type { MetricScore, ScoredSlice, SystemScores } from './analysis/score-result.ts';
export {
  bertscore,
  bleu,
  chrf,
  chrfPlusPlus,
  meaning,
  meaningQe,
  rougeL,
  ter,
  wer,
  type NumberOptions,
} from './api/one-number.ts';
export { compare, type CompareOptions } from './api/compare.ts';
export type {
  ComparedScore,
  ComparedSlice,
  ComparedSystem,
  Comparison,
} from './analysis/compare-result.ts';
export { correlate, type CorrelateOptions } from './api/correlate.ts';
export type {
  Correlation,
  MetricCorrelations,
  SearchResult,
} from './analysis/correlation/result.ts';
export type { RatedRecord } from './api/given-scores.ts';
export type { HumanRating } from './import/ratings/scores.ts';
export { check, type CheckOptions } from './api/check.ts';
export type { DrugEntry, Finding, GlossaryEntry, TextSpan } from './model/finding.ts';
export type { Kind as FindingKind, Severity } from './model/finding-kinds.ts';
export { agree, type AgreeOptions } from './api/agree.ts';
export type { Agreement } from './analysis/agreement/result.ts';
export type { Ranking, Rating } from './api/given-ratings.ts';
export { annotate, eraseCache, type AnnotateOptions } from './api/annotate.ts';
export { toConllu } from './files/conllu/write.ts';
export type { Annotation, Frame, Span } from './model/annotation.ts';
export type { SegmentSpans, TypeScore } from './metrics/measurements.ts';
export { type MetricInfo, type OptionInfo } from './metrics/catalog.ts';
export { metrics } from './api/metrics.ts';
export type { SegmentRecord } from './import/records.ts';
export { readBed } from './api/read-bed.ts';
export { type BedFile, type ReadOptions } from './api/files.ts';
export type { ReadBed } from './api/input.ts';
export type { Where } from './model/slices.ts';
export type { Progress } from './runtime/progress.ts';
export { CotejoError, type ErrorCode } from './base/errors.ts';

export type ScoreResult = Worded<RawScore>;
export type CompareResult = Worded<RawCompare>;
export type CorrelateResult = Worded<RawCorrelate>;
export type AgreeResult = Worded<RawAgree>;
export type CheckResult = Worded<RawCheck>;
