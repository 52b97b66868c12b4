import { CotejoError } from '../base/errors.ts';
import type { Notice } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import type { Annotation } from './annotation.ts';

/** One text for each segment, under a name. */
export interface Column<Text = string> {
  name: string;
  lines: readonly Text[];
  /** The file or table column that it came from, for messages. */
  origin?: string;
  /** For each line, its imported analysis, which is used in place of a model's. */
  annotations?: readonly (Annotation | null)[];
}

/** Scores that another tool made, such as COMET. */
export interface OutsideScores {
  name: string;
  /** Absent where nobody has said, and the name does not tell. */
  higherIsBetter?: boolean;
  /** One column for each system that has them, under the system's name. */
  systems: Column<number | null>[];
}

/** Everything that is scored together. Plain data: it can be cloned, and written as JSON. */
export interface TestBed {
  systems: Column[];
  /** A null is a segment with fewer references than others. A blank one is not the same. */
  references: Column<string | null>[];
  source?: Column;
  documents?: Column;
  /** The segments' own ids, where their file has them. */
  ids?: Column;
  /** Further columns that sort the segments into groups, such as "domain". */
  labels?: Column[];
  /** How many lines at the top of the files are no segments. Files of ratings count them. */
  skipped?: number;
  outside?: OutsideScores[];
  /** The languages, where the files name them. */
  lang?: string;
  sourceLang?: string;
  /** What reading the files found. Results repeat it. */
  notices?: Notice[];
}

export const MAX_SEGMENT_LENGTH = 50_000;

function textColumns(bed: TestBed): Column<string | null>[] {
  return [...bed.systems, ...bed.references, ...(bed.source ? [bed.source] : [])];
}

export function segmentCount(bed: TestBed): number {
  return textColumns(bed)[0]?.lines.length ?? 0;
}

export function originOf(column: Column<unknown>): string {
  return column.origin ?? `"${column.name}"`;
}

/** Refuses a bed whose columns do not line up, or that is past a limit. */
export function validateBed(bed: TestBed): void {
  const [first] = bed.systems;
  if (!first)
    throw new CotejoError('bad-input', "There is nothing to score. Give a system's output.");
  const labels = [bed.documents, bed.ids, ...(bed.labels ?? [])].filter(
    (column) => column !== undefined,
  );
  const outside = (bed.outside ?? []).flatMap(({ systems }) => systems);
  for (const column of [...textColumns(bed), ...labels, ...outside]) {
    if (column.lines.length === first.lines.length) continue;
    throw new CotejoError(
      'length-mismatch',
      `${originOf(first)} has ${plural(first.lines.length, 'line')}, but ${originOf(column)} has ` +
        `${plural(column.lines.length, 'line')}. Each needs one line for every segment, in the ` +
        `same order; an empty line is a segment too.`,
    );
  }
  if (first.lines.length === 0) {
    throw new CotejoError('bad-input', `${originOf(first)} is empty. Give at least one segment.`);
  }
  textColumns(bed).forEach(checkSegmentLengths);
}

export function checkSegmentLengths(column: Column<string | null>): void {
  const line = column.lines.findIndex((text) => text !== null && isTooLong(text));
  if (line < 0) return;
  throw new CotejoError(
    'too-large',
    `${originOf(column)}, line ${line + 1}: a segment may hold ` +
      `${plural(MAX_SEGMENT_LENGTH, 'character')}, and this one is longer. Split it into sentences ` +
      'or paragraphs.',
  );
}

function isTooLong(text: string): boolean {
  if (text.length <= MAX_SEGMENT_LENGTH) return false;
  return text.length > 2 * MAX_SEGMENT_LENGTH || Array.from(text).length > MAX_SEGMENT_LENGTH;
}
