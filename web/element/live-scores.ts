import { segmentScores, totalScore } from '../../src/analysis/measurements.ts';
import { scoreResult, type ScoreResult } from '../../src/analysis/score-result.ts';
import { measure, type MeasureOptions } from '../../src/engine/measure.ts';
import { digitsFor, formatNumber } from '../../src/report/numbers.ts';
import type { Column, TestBed } from '../../src/testbed/testbed.ts';
import { splitLines } from '../../src/testbed/text.ts';

export interface ShownScore {
  label: string;
  description: string;
  higherIsBetter: boolean;
  text: string;
}

export interface LiveScores {
  result: ScoreResult;
  shown: ShownScore[];
  warnings: string[];
}

export function bedOfTexts(hypothesis: string, references: string[], perLine: boolean): TestBed {
  const column = (name: string, origin: string, text: string): Column => ({
    name,
    origin,
    lines: perLine && text !== '' ? splitLines(text) : [text],
  });
  return {
    systems: [column('system', 'The translation', hypothesis)],
    references: references.map((text, i) =>
      column(`reference ${i + 1}`, `reference ${i + 1}`, text),
    ),
  };
}

/** One segment shows its segment score: a corpus BLEU is 0 for anything under four words. */
export async function liveScores(bed: TestBed, options: MeasureOptions): Promise<LiveScores> {
  const measurements = await measure(bed, options);
  const single = measurements.segments === 1;
  const shown = measurements.metrics.map((metric) => {
    const { label, description, higherIsBetter } = metric;
    const score = single ? segmentScores(metric, 0)[0] : totalScore(metric, 0);
    return { label, description, higherIsBetter, text: formatNumber(score, digitsFor(metric)) };
  });
  // That warning is about the corpus score, which is not the one shown.
  const warnings = measurements.warnings.filter((text) => !(single && /^BLEU.* is 0 /.test(text)));
  return { result: scoreResult(bed, measurements, true), shown, warnings };
}
