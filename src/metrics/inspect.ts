// Looks for what makes scores misleading, before anything is scored.
import { noticeOf, type Notice } from '../base/notices.ts';
import { hasSpaces, unspacedScript } from '../language/scripts.ts';
import { originOf, type Column, type TestBed } from '../model/testbed.ts';

const SAMPLE_SIZE = 200;

/** Evenly spread lines, for the checks that describe a file as a whole. */
export function sampleLines({ lines }: Column<string | null>): string[] {
  const step = Math.ceil(lines.length / SAMPLE_SIZE);
  const sample: string[] = [];
  for (let i = 0; i < lines.length; i += step) sample.push(lines[i] ?? '');
  return sample;
}

/** Normalising is slow, and text in the first Latin blocks is always composed already. */
export function composed(text: string): string {
  return /[\u0300-\uffff]/.test(text) ? text.normalize('NFC') : text;
}

function sameLines(first: Column<string | null>, second: Column<string | null>): boolean {
  return first.lines.every((text, i) => text === second.lines[i]);
}

function duplicateSystems({ systems, references }: TestBed): Notice[] {
  return systems.flatMap((system, index) => {
    const twin = systems.slice(0, index).find((other) => sameLines(system, other));
    if (twin)
      return noticeOf(
        'identical-systems',
        `The systems "${twin.name}" and "${system.name}" are identical.`,
      );
    // A few perfect lines are ordinary; a whole file of them is a mix-up.
    const copy = system.lines.length >= 20 && references.find((other) => sameLines(system, other));
    return copy
      ? noticeOf(
          'copied-reference',
          `The system "${system.name}" is identical to the reference "${copy.name}".`,
        )
      : [];
  });
}

function looksTokenised(column: Column<string | null>): boolean {
  const sentences = sampleLines(column).filter((text) => text.endsWith('.'));
  const split = sentences.filter((text) => text.endsWith(' .')).length;
  return split >= 2 && split > sentences.length / 2;
}

function tokenisedText(columns: Column<string | null>[]): Notice[] {
  const names = columns.filter(looksTokenised).map(originOf);
  if (names.length === 0) return [];
  return [
    noticeOf(
      'tokenised-text',
      `Already tokenised, it seems (sentences end in " ."): ${names.join(', ')}. Scores can be ` +
        'compared with published ones only for detokenised text.',
    ),
  ];
}

export function inspectBed(bed: TestBed): Notice[] {
  const columns = [...bed.systems, ...bed.references];
  return [...duplicateSystems(bed), ...tokenisedText(columns)];
}

/** The references' script, if it has no spaces. Text that is all split into words needs no more. */
export function scriptOf({ references, systems }: TestBed): string | undefined {
  const textOf = (columns: Column<string | null>[]): string =>
    columns.flatMap(sampleLines).join('');
  const script = unspacedScript(textOf(references.length > 0 ? references : systems));
  const isSplit = (column: Column<string | null>): boolean => hasSpaces(textOf([column]));
  return script && ![...references, ...systems].every(isSplit) ? script : undefined;
}
