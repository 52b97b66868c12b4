// "cotejo/lexical": the metrics that load no file, for bundlers that do not split code.
export { score, type ScoreOptions } from './api/score.ts';
export { compare, type CompareOptions } from './api/compare.ts';
export {
  bleu,
  chrf,
  chrfPlusPlus,
  rougeL,
  ter,
  wer,
  type NumberOptions,
} from './api/one-number.ts';
export { CotejoError, type ErrorCode } from './base/errors.ts';
export type { CompareResult, ScoreResult, SegmentRecord } from './index.ts';
