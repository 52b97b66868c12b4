import { scoresOf } from '../../src/analysis/score-result.ts';
import { published } from '../../src/api/results.ts';
import type { Notice } from '../../src/base/notices.ts';
import { splitLines } from '../../src/files/text/decode.ts';
import type { ScoreResult } from '../../src/index.ts';
import { measure, type MeasureOptions } from '../../src/metrics/engine/measure.ts';
import { segmentScores, totalScore } from '../../src/metrics/measurements.ts';
import type { Column, TestBed } from '../../src/model/testbed.ts';
import { digitsFor, formatNumber } from '../../src/report/numbers.ts';

export interface ShownScore {
  label: string;
  description: string;
  higherIsBetter: boolean;
  text: string;
}

export interface LiveScores {
  result: ScoreResult;
  shown: ShownScore[];
  notices: Notice[];
}

interface Texts {
  hypothesis: string;
  references: string[];
  source?: string;
}

export function bedOfTexts({ hypothesis, references, source }: Texts, perLine: boolean): TestBed {
  const column = (name: string, origin: string, text: string): Column => ({
    name,
    origin,
    lines: perLine ? splitLines(text) : [text],
  });
  return {
    systems: [column('system', 'The translation', hypothesis)],
    ...(source && { source: column('source', 'The source', source) }),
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
  const notices = measurements.notices.filter(({ code }) => !(single && code === 'short-segments'));
  return { result: published(scoresOf(measurements, { segments: true })), shown, notices };
}
