import { withLanguagePair } from '../base/tags.ts';
import type { BedFile, ReadOptions } from './files.ts';
import type { ReadBed } from './input.ts';
import { checkOptionNames } from './options.ts';
import { published } from './results.ts';

/** Reads a test bed from files in any supported format. Give the result in place of records. */
export async function readBed(
  files: Iterable<BedFile | File>,
  options: ReadOptions = {},
): Promise<ReadBed> {
  checkOptionNames('readBed', options, ['columns', 'sheet', 'encoding', 'lang']);
  return published(
    await (await import('./given-files.ts')).readGiven(files, withLanguagePair(options)),
  );
}
