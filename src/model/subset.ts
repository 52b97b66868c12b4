import { bedOfSegments } from './slices.ts';
import type { TestBed } from './testbed.ts';

/** The outputs and references of some segments, counting from 0. */
export function textsOfSegments(
  { systems, references }: TestBed,
  segments: ArrayLike<number>,
): TestBed {
  return bedOfSegments({ systems, references }, Array.from(segments));
}
