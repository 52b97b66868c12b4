// The SR and DR metrics fall back on the overlap of words where there is no analysis to compare.
import { MEAN, type Formula } from './metric.ts';

// Statistics: those of `MEAN`, and then these three.
/** 1 where the segment's score is that of the overlap of words. */
export const BACKED_OFF = 2;
/** The best score against a reference that could be compared, or -1. */
export const ANALYSED_SCORE = 3;
/** The best overlap of words with a reference that could not, or -1. */
export const WORD_OVERLAP = 4;
export const BACK_OFF_WIDTH = 5;

export const BACK_OFF: Formula = { ...MEAN, width: BACK_OFF_WIDTH, backedOff: BACKED_OFF };

/** Multiplies each overlap of words by the system's mean over its analysed segments, if it has any. */
export function scaleBackOff(statistics: Float64Array): void {
  let [sum, count] = [0, 0];
  for (let at = 0; at < statistics.length; at += BACK_OFF_WIDTH) {
    if (statistics[at + 1] === 0 || statistics[at + ANALYSED_SCORE] < 0) continue;
    sum += statistics[at + ANALYSED_SCORE];
    count++;
  }
  for (let at = 0; count > 0 && at < statistics.length; at += BACK_OFF_WIDTH) {
    if (statistics[at + BACKED_OFF] === 0) continue;
    const scaled = (statistics[at + WORD_OVERLAP] * sum) / count / 100;
    statistics[at] = Math.max(scaled, statistics[at + ANALYSED_SCORE]);
    statistics[at + BACKED_OFF] = Number(scaled > statistics[at + ANALYSED_SCORE]);
  }
}
