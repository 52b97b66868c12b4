import type { Pause } from '../../base/pacing.ts';
import type { TestBed } from '../../model/testbed.ts';
import { eachSegment, listed } from './scores.ts';

// Chinese characters and kana; then Thai, Lao, Burmese and Khmer.
const UNSPACED = '\\u3040-\\u30ff\\u3400-\\u9fff\\u0e00-\\u0eff\\u1000-\\u109f\\u1780-\\u17ff';

/** What stands between spaces or, in a script without them, one character with its marks. */
export const WORD = new RegExp(`[${UNSPACED}]\\p{M}*|[^\\s${UNSPACED}]+`, 'gu');

/** The same, with each punctuation mark as a word of its own. Numbers such as 0.5 stay whole. */
export const WORD_OR_MARK = new RegExp(
  `[${UNSPACED}]\\p{M}*|(?:[^\\s\\p{P}${UNSPACED}]|(?<=\\d)[.,:](?=\\d)|(?<=\\p{L})['’](?=\\p{L}))+|\\p{P}`,
  'gu',
);

const known = new WeakMap<TestBed, Int32Array>();

/** The words in each segment's first reference: a length that is the same for every system. */
export async function segmentLengths(bed: TestBed, pause: Pause): Promise<Int32Array> {
  const kept = known.get(bed);
  if (kept) return kept;
  const columns = [...bed.references, bed.source ?? bed.systems[0]];
  const lengths = new Int32Array(bed.systems[0].lines.length);
  await eachSegment(listed(undefined, lengths.length), pause, (segment) => {
    const text = columns.find(({ lines }) => lines[segment] !== null)?.lines[segment];
    lengths[segment] = text?.match(WORD)?.length ?? 0;
  });
  known.set(bed, lengths);
  return lengths;
}
