// One test bed or several, which score and compare set side by side.
import { basename, resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { refuseOption } from '../analysis/resampling-options.ts';
import { withLanguagePair } from '../base/tags.ts';
import { measure } from '../metrics/engine/measure.ts';
import type { Measurements } from '../metrics/measurements.ts';
import type { TestBed } from '../model/testbed.ts';
import { tuneCompilerFor } from './compiler.ts';
import { readInputs } from './inputs.ts';
import { measureOptionsOf, type MeasureFlags } from './measuring.ts';
import type { Terminal } from './terminal.ts';

export interface SetFlags extends MeasureFlags {
  by?: string;
}

export interface MeasuredSet {
  name: string;
  measurements: Measurements;
}

/** These belong to one test set. */
const FOR_ONE = ['references', 'input', 'source', 'scores', 'by', 'segments', 'breakdown', 'bare'];

function oneColumn(name: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('Give one column.');
  return name;
}

export function addSetFlags(command: Command): Command {
  return command
    .argument('[more...]', 'more test beds, to show side by side with their mean')
    .option(
      '--by <column>',
      'also take each value of a column on its own, as of domain',
      oneColumn,
    );
}

interface Wanted {
  name: string;
  path?: string;
  lang?: string;
}

/** `-l en-de,en-zh` gives each bed its pair, or picks several pairs from one bed. */
function wantedSets(paths: readonly (string | undefined)[], flags: SetFlags): Wanted[] {
  const langs = flags.lang?.split(',').map((one) => one.trim()) ?? [undefined];
  const count = Math.max(paths.length, langs.length);
  if (count === 1) return [{ name: '', path: paths[0], lang: flags.lang }];
  if (![paths, langs].every(({ length }) => length === 1 || length === count))
    refuseOption(
      `-l lists ${langs.length} languages for ${paths.length} test beds. Give one for each.`,
    );
  const single = FOR_ONE.find((name) => name in flags);
  if (single || paths[0] === undefined) {
    refuseOption(
      `--${single ?? 'input'} takes one test set, and there are ${count}. Give each test set as a folder, a zip or one file, or run them one by one.`,
    );
  }
  const sets = Array.from({ length: count }, (_, at) => ({
    path: paths[at] ?? paths[0],
    lang: langs[at] ?? langs[0],
  }));
  const names = [
    sets.map(({ lang = '' }) => lang),
    sets.map(({ path = '' }) => basename(resolve(path))),
    sets.map(({ path, lang }) => [path, lang].join(' ').trim()),
  ].find((own) => new Set(own).size === count);
  if (!names) refuseOption('The same test set is given twice. Give each once.');
  return sets.map((set, at) => ({ ...set, name: names[at] }));
}

/** `check` sees each bed before it is scored. */
export async function measureSets(
  paths: readonly (string | undefined)[],
  flags: SetFlags,
  terminal: Terminal,
  check?: (bed: TestBed) => void,
): Promise<MeasuredSet[]> {
  const sets: MeasuredSet[] = [];
  for (const { name, path, lang } of wantedSets(paths, flags)) {
    const own = withLanguagePair({ ...flags, lang });
    const { bed, notices } = await readInputs(path, own, terminal, 'score');
    check?.(bed);
    tuneCompilerFor(flags.metrics);
    const measurements = await measure(bed, measureOptionsOf(own, terminal));
    measurements.notices.unshift(...notices);
    sets.push({ name, measurements });
  }
  return sets;
}

/** Says which of several test sets each message is about. */
export function withSetNames<Set extends { name: string }>(
  sets: readonly Set[],
  messagesOf: (set: Set) => string[],
): string[] {
  return sets.flatMap((set) =>
    messagesOf(set).map((text) => (set.name ? `${set.name}: ${text}` : text)),
  );
}
