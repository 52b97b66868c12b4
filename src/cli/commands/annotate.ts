import { Option, type Command } from 'commander';
import { annotate, eraseCache } from '../../api/annotate.ts';
import { CotejoError } from '../../base/errors.ts';
import { conlluParts } from '../../files/conllu/write.ts';
import { formatOf } from '../../files/formats.ts';
import { FileError } from '../../files/limits.ts';
import { decodeText, splitLines } from '../../files/text/decode.ts';
import { checkSegmentLengths } from '../../model/testbed.ts';
import { addCacheFlags, cacheOf, type CacheFlags } from '../cache-flags.ts';
import { readBytes, standardInput } from '../files.ts';
import { wholeNumber } from '../measuring.ts';
import type { Terminal } from '../terminal.ts';

interface AnnotateFlags extends CacheFlags {
  lang: string;
  format: 'conllu' | 'json';
  encoding?: string;
  workers?: number;
}

async function readLines(
  file: string | undefined,
  { encoding }: AnnotateFlags,
  { streams }: Terminal,
): Promise<string[]> {
  if (file === undefined && streams.stdin.isTTY) {
    throw new CotejoError(
      'bad-input',
      'There is nothing to read. Give a file, or text on standard input.',
    );
  }
  const { path, bytes } =
    file === undefined || file === '-'
      ? await standardInput(streams.stdin)
      : { path: file, bytes: readBytes(file) };
  if (formatOf({ path }) !== 'text') {
    throw new FileError(
      'bad-file',
      path,
      'annotate reads plain text. Save the texts with one segment on each line.',
    );
  }
  const lines = splitLines(decodeText(bytes, path, encoding));
  if (lines.length === 0)
    throw new FileError('bad-input', path, 'this is empty. Give one segment on each line.');
  checkSegmentLengths({ name: path, origin: path, lines });
  return lines;
}

export function addAnnotateCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('annotate')
    .description('print the linguistic analysis of a text as CoNLL-U')
    .argument('[file]', 'plain text, one segment a line (default: stdin)')
    .requiredOption('-l, --lang <tag>', "the text's language: en or es")
    .addOption(new Option('--format <format>').choices(['conllu', 'json']).default('conllu'))
    .option('--encoding <name>', 'the encoding of the text (default: utf-8)')
    .option('--workers <count>', 'how many worker threads to use; 0 for none', wholeNumber(0, 64));
  addCacheFlags(command).action(async (file: string | undefined, flags: AnnotateFlags) => {
    const annotations = await annotate(await readLines(file, flags, terminal), {
      lang: flags.lang,
      workers: flags.workers,
      cache: cacheOf(flags),
      onProgress: terminal.onProgress,
    });
    if (flags.format === 'json') terminal.printJson(annotations);
    else for (const part of conlluParts(annotations)) terminal.print(part);
  });
}

export function addEraseCacheCommand(program: Command): void {
  program
    .command('erase-cache')
    .description('erase the annotations that earlier runs have kept')
    .option('--cache <folder>', 'where they were kept (default: your cache folder)')
    .action((flags: CacheFlags) => eraseCache({ cache: cacheOf(flags) }));
}
