import { bedFromRecords, type SegmentRecord } from './records.ts';
import type { TestBed } from './testbed.ts';

/** One record for each segment, or a test bed that was read from files. */
export type Input = readonly SegmentRecord[] | TestBed;

function isBed(input: Input): input is TestBed {
  const { systems, references } = (input ?? {}) as Partial<TestBed>;
  return [systems, references].every(
    (columns) => Array.isArray(columns) && columns.every((column) => Array.isArray(column?.lines)),
  );
}

export function bedOf(input: Input): TestBed {
  return isBed(input) ? input : bedFromRecords(input);
}
