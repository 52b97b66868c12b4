import { CotejoError } from '../base/errors.ts';
import { segmentCount, type TestBed } from './testbed.ts';

/** Named groups of references, each given by its name or by its place, counting from 1. */
export type ReferenceSets = Readonly<Record<string, readonly (string | number)[]>>;

/** How many references each segment has, or "var" where that varies. Refuses a segment with none. */
export function referenceCount(bed: TestBed): number | 'var' {
  if (bed.references.length === 0) {
    throw new CotejoError(
      'bad-input',
      'There is no reference translation to score against. Give at least one, or say which column holds it.',
      { remedy: { references: true, columns: 'NAME=reference' } },
    );
  }
  if (bed.references.every(({ lines }) => !lines.includes(null))) return bed.references.length;
  for (let segment = 0; segment < segmentCount(bed); segment++) {
    if (bed.references.some(({ lines }) => lines[segment] !== null)) continue;
    throw new CotejoError(
      'bad-input',
      `Segment ${segment + 1} has no reference. Give it at least one.`,
    );
  }
  return 'var';
}

export function withReferenceSet(
  bed: TestBed,
  set: string,
  members: ReferenceSets[string],
): TestBed {
  const refuse = (problem: string): never => {
    const names = bed.references.map(({ name }) => name).join(', ');
    throw new CotejoError(
      'bad-option',
      `The reference set "${set}" ${problem}. Choose from ${names}.`,
    );
  };
  if (!Array.isArray(members) || members.length === 0) refuse('lists no references');
  const references = members.map(
    (member) =>
      bed.references.find(({ name }) => name === member) ??
      bed.references[Number(member) - 1] ??
      refuse(`names "${member}", which is not a reference`),
  );
  return { ...bed, references: [...new Set(references)] };
}
