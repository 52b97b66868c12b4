import { pacer } from '../../base/pacing.ts';
import { segmentCount, type Column, type TestBed } from '../../model/testbed.ts';
import { startStage, type WorkOptions } from '../../runtime/progress.ts';
import type { Segmenter } from '../segmenters/segmenter.ts';

const SEGMENTS_PER_REPORT = 100;

/** The bed with spaces between the tokens of its references and outputs. */
export async function segmented(
  bed: TestBed,
  { spaced }: Segmenter,
  options: WorkOptions,
): Promise<TestBed> {
  const copy = <Text>(column: Column<Text>): Column<Text> & { lines: Text[] } => ({
    ...column,
    lines: [...column.lines],
  });
  const [references, systems] = [bed.references.map(copy), bed.systems.map(copy)];
  const count = segmentCount(bed);
  const advance = startStage(options, 'Splitting into words', count);
  const pause = pacer(options.signal);
  for (let segment = 0; segment < count; segment++) {
    for (const { lines } of [...references, ...systems]) {
      const text = lines[segment];
      if (text) lines[segment] = spaced(text);
      await pause();
    }
    if (segment % SEGMENTS_PER_REPORT === 0)
      advance(Math.min(SEGMENTS_PER_REPORT, count - segment));
  }
  return { ...bed, references, systems };
}
