// What a program gives to `check`: files, records, or a test bed that `readBed` made of files.
import { materialOfBed } from '../medical/bed-coverage.ts';
import { materialOfFiles, type Material } from '../medical/material.ts';
import type { Wanted } from '../medical/opening/links.ts';
import type { BedFile, ReadOptions } from './files.ts';
import { bedOfFiles, filesBehind, givenFiles, type GivenFiles } from './given-files.ts';
import { bedOf, type Input } from './input.ts';

function isFile(item: unknown): boolean {
  const { name, content, source, hypothesis, hypotheses } = Object(item);
  return (
    item instanceof Blob ||
    (!!name && content !== undefined && !(source ?? hypothesis ?? hypotheses))
  );
}

async function materialOfGiven(
  { files, choices: given }: GivenFiles,
  wanted: Wanted,
): Promise<Material> {
  const { lang = given.lang, sourceLang = given.sourceLang } = wanted;
  const choices = { ...given, lang, sourceLang, purpose: 'check' as const };
  const material = await materialOfFiles(files, choices);
  if (material) return material;
  const { bed, draft } = await bedOfFiles({ files, choices });
  return materialOfBed(bed, choices, { draft, files, choices });
}

export async function materialOf(
  input: Input | Iterable<BedFile | File>,
  options: ReadOptions & Wanted,
): Promise<Material> {
  const items =
    Symbol.iterator in Object(input) && typeof input !== 'string'
      ? [...(input as Iterable<unknown>)]
      : [];
  if (isFile(items[0]))
    return materialOfGiven(await givenFiles(items as BedFile[], options), options);
  const bed = bedOf(input as Input);
  // A test bed leaves out titles, totals and sheets, so its files are read again.
  const behind = filesBehind(bed);
  return behind ? materialOfGiven(behind, options) : materialOfBed(bed, options);
}
