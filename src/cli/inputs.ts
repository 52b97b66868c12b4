// The arguments and flags that say what to read, which several commands share.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { CotejoError, messageOf } from '../errors.ts';
import type { Column, TestBed } from '../testbed/testbed.ts';
import { decodeText, splitLines } from '../testbed/text.ts';
import type { Terminal } from './terminal.ts';

export interface InputFlags {
  references?: string[];
  input?: string[];
  source?: string;
  encoding?: string;
}

export function addInputFlags(command: Command): Command {
  return command
    .argument('[bed]', 'a folder or one file that holds a whole test bed')
    .option('-r, --references <file...>', 'reference translations')
    .option('-i, --input <file...>', "systems' outputs (default: standard input)")
    .option('-s, --source <file>', 'the source text')
    .option('--encoding <name>', 'the encoding of text files (default: utf-8)');
}

export function readBytes(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (cause) {
    throw new CotejoError(
      'missing-file',
      `${path} cannot be read (${messageOf(cause)}). Check the path.`,
    );
  }
}

export async function readInputs(
  path: string | undefined,
  flags: InputFlags,
  terminal: Terminal,
): Promise<{ bed: TestBed; warnings: string[] }> {
  const column = (file: string, bytes = readBytes(file)): Column => ({
    name: basename(file, extname(file)),
    lines: splitLines(decodeText(bytes, file, flags.encoding)),
    origin: file,
  });
  const inBed = (name: string): string[] =>
    path && existsSync(join(path, name)) ? [join(path, name)] : [];
  const listed = (name: string): string[] =>
    inBed(name).flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  const read = (files: string[]): Column[] => files.map((file) => column(file));
  const bed: TestBed = {
    references: read(flags.references ?? listed('refs')),
    systems: read(flags.input ?? listed('systems')),
    source: read(flags.source ? [flags.source] : inBed('source.txt'))[0],
    documents: read(inBed('docs.txt'))[0],
  };
  if (!path && !flags.input)
    bed.systems.push(column('system', await buffer(terminal.streams.stdin)));
  return { bed, warnings: [] };
}
