import type { Column, TestBed } from './testbed.ts';

/** The outputs and references of some segments, counting from 0. */
export function textsOfSegments(bed: TestBed, segments: ArrayLike<number>): TestBed {
  const picked = <T>(all: readonly T[]): T[] => Array.from(segments, (segment) => all[segment]);
  const narrowed = <Text>(column: Column<Text>): Column<Text> => ({
    ...column,
    lines: picked(column.lines),
    ...(column.annotations && { annotations: picked(column.annotations) }),
  });
  return { systems: bed.systems.map(narrowed), references: bed.references.map(narrowed) };
}
