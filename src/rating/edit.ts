import { validateBed, type TestBed } from '../model/testbed.ts';
import type { Item } from './items.ts';

/** The bed with one translation changed wherever it stands. It is then a new item, without ratings. */
export function withEditedText(bed: TestBed, { places }: Item, text: string): TestBed {
  const systems = bed.systems.map((column, system) => {
    const edited = new Set(places.filter((at) => at.system === system).map((at) => at.segment));
    if (edited.size === 0) return column;
    const { lines, annotations } = column;
    return {
      ...column,
      lines: lines.map((line, segment) => (edited.has(segment) ? text : line)),
      ...(annotations && {
        annotations: annotations.map((one, segment) => (edited.has(segment) ? null : one)),
      }),
    };
  });
  const changed = { ...bed, systems };
  validateBed(changed);
  return changed;
}
