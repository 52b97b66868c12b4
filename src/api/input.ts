import { bedFromRecords, type SegmentRecord } from '../import/records.ts';
import type { TestBed } from '../model/testbed.ts';

interface Lines<Line = string> {
  name: string;
  lines: readonly Line[];
}

/** What `readBed` gives. */
export interface ReadBed {
  systems: Lines[];
  /** A null is a segment with fewer references than others. */
  references: Lines<string | null>[];
  source?: Lines;
  documents?: Lines;
  ids?: Lines;
  labels?: Lines[];
  outside?: { name: string; higherIsBetter?: boolean; systems: Lines<number | null>[] }[];
  lang?: string;
  sourceLang?: string;
  warnings: string[];
  notices: { code: string; message: string }[];
}

/** One record for each segment, or a test bed that was read from files. */
export type Input<Segment = SegmentRecord> =
  readonly Segment[] | (Partial<ReadBed> & Pick<ReadBed, 'systems' | 'references'>);

function isBed(input: Input): input is Exclude<Input, readonly unknown[]> {
  const { systems, references } = (input ?? {}) as Partial<TestBed>;
  return [systems, references].every(
    (columns) => Array.isArray(columns) && columns.every((column) => Array.isArray(column?.lines)),
  );
}

export function bedOf(input: Input): TestBed {
  return isBed(input) ? input : bedFromRecords(input);
}
