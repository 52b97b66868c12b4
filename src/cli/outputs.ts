// Writing files: never over an input, and whole or not at all.
import {
  chmodSync,
  existsSync,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Command } from 'commander';
import { CotejoError, messageOf } from '../base/errors.ts';
import { randomId } from '../base/random.ts';
import type { Streams } from './terminal.ts';

/** The options that name files to write. Any other that takes a file names an input. */
const OUTPUTS = ['export', 'saveSet', 'writeAccepted'];
/** An output that is meant to replace the file of another option. */
const UPDATES: Readonly<Record<string, string>> = { writeAccepted: 'accepted' };
/** Reports that no reader takes, so that one at the top of a bed's folder is not part of the bed. */
const NEVER_READ = /\.(html|md|tex)$/i;

export function writeFile(path: string, content: string | Uint8Array): void {
  let temporary: string | undefined;
  try {
    const earlier = statSync(path, { throwIfNoEntry: false });
    // A pipe or a device cannot be replaced.
    if (earlier && !earlier.isFile()) return writeFileSync(path, content);
    const target = earlier ? realpathSync(path) : path;
    temporary = join(dirname(target), `.${basename(target).slice(0, 50)}.${randomId(4)}`);
    writeFileSync(temporary, content, { flag: 'wx', flush: true, mode: earlier?.mode });
    if (earlier) chmodSync(temporary, earlier.mode);
    renameSync(temporary, target);
  } catch (cause) {
    if (temporary && existsSync(temporary)) rmSync(temporary);
    const [reason] = messageOf(cause).split(',');
    throw new CotejoError(
      'missing-file',
      `${path} cannot be written (${reason}), and is as it was. Check the path and the free space.`,
    );
  }
}

function pathsIn(value: unknown): string[] {
  return [value].flat(2).flatMap((one) => {
    const path: unknown = typeof one === 'object' && one !== null && 'path' in one ? one.path : one;
    return typeof path === 'string' ? path : [];
  });
}

function isSameFile(first: Stats, second: Stats): boolean {
  return first.dev === second.dev && first.ino === second.ino;
}

function isReadThrough(output: string, input: string): boolean {
  const stats = statSync(input);
  if (!stats.isDirectory()) return isSameFile(stats, statSync(output));
  const folder = realpathSync(input);
  // A link in the folder is read too, wherever it leads.
  const places = [realpathSync(output), join(realpathSync(dirname(output)), basename(output))];
  return places.some(
    (place) =>
      place.startsWith(join(folder, sep)) && !(NEVER_READ.test(place) && dirname(place) === folder),
  );
}

/** Runs before any work, so that a refusal costs nothing. */
export function refuseOverwrite(command: Command, { stdin }: Streams): void {
  const flags = command.opts();
  const piped = 'fd' in stdin && typeof stdin.fd === 'number' ? stdin.fd : undefined;
  for (const name of OUTPUTS) {
    for (const output of pathsIn(flags[name]).filter((path) => existsSync(path))) {
      if (!statSync(output).isFile()) continue;
      const options = command.options
        .filter((option) => /[<[].*(file|folder|dir)/.test(option.flags))
        .map((option) => option.attributeName())
        .filter((other) => other !== name && other !== UPDATES[name])
        .filter((other) => !OUTPUTS.includes(other) || other in UPDATES);
      const inputs = [...command.args, ...options.flatMap((other) => pathsIn(flags[other]))]
        .flatMap((word) => [word, word.replace(/^[^=]+=/, '')])
        .filter((path) => existsSync(path));
      const isInput =
        inputs.some((input) => isReadThrough(output, input)) ||
        (piped !== undefined && isSameFile(fstatSync(piped), statSync(output)));
      if (!isInput) continue;
      throw new CotejoError(
        'bad-option',
        `${output} is among the inputs, and writing there would destroy it. Choose another name or folder.`,
      );
    }
  }
}
