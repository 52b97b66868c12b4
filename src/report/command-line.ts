// The command line that gives the same results, for a POSIX shell.
import type { TestOptions } from '../analysis/compare.ts';
import { SEGMENT } from '../analysis/resampling-options.ts';
import type { ReferenceSets } from '../model/references.ts';
import type { Where } from '../model/slices.ts';

type Value = string | number | boolean | readonly string[] | null | undefined;

export interface Invocation extends Omit<TestOptions, 'baseline'> {
  command: 'score' | 'compare' | 'correlate' | 'check';
  /** A folder, or one file that holds a whole test bed. */
  bed?: string;
  references?: readonly string[];
  outputs?: readonly string[];
  source?: string;
  metrics?: readonly string[];
  lang?: string;
  referenceSets?: ReferenceSets;
  baseline?: string | null;
  where?: Where;
  asIs?: boolean;
  /** Any others, as in `{ '--encoding': 'latin1', '--segments': true }`. */
  flags?: Readonly<Record<string, Value>>;
}

export function shellWord(word: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

const SHORT: Record<string, string> = {
  '--references': '-r',
  '--input': '-i',
  '--source': '-s',
  '--metrics': '-m',
  '--lang': '-l',
};

function flagWords([flag, value]: [string, Value]): string[] {
  if (value === true) return [flag];
  if (value == null || value === false || value === '') return [];
  const values = typeof value === 'object' ? value : [String(value)];
  // On its own, a value that starts with a hyphen would be read as a flag.
  if (values.some((text) => text.startsWith('-'))) return values.map((text) => `${flag}=${text}`);
  return values.length > 0 ? [SHORT[flag] ?? flag, ...values] : [];
}

export function commandLine(given: Invocation): string {
  const sets = Object.entries(given.referenceSets ?? {});
  const flags: Record<string, Value> = {
    '--references': given.references,
    '--input': given.outputs,
    '--source': given.source,
    '--metrics': given.metrics,
    '--lang': given.lang,
    '--reference-set': sets.map(([name, members]) => `${name}=${members.join(',')}`),
    '--test': given.test,
    '--baseline': given.baseline,
    '--resamples': given.resamples,
    '--seed': given.seed,
    '--alpha': given.alpha,
    '--resample-by': given.resampleBy === SEGMENT ? undefined : given.resampleBy,
    '--by': given.by,
    '--where': Object.entries(given.where ?? {}).flatMap(([column, values]) =>
      [values].flat().map((value) => `${column}=${value}`),
    ),
    '--as-is': given.asIs,
    ...given.flags,
  };
  const bed = given.bed ? [given.bed.replace(/^-/, './-')] : [];
  const words = ['cotejo', given.command, ...bed, ...Object.entries(flags).flatMap(flagWords)];
  return words.map(shellWord).join(' ');
}
