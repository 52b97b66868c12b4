// An option that is ignored gives the defaults' result under another's name, so each is checked.
import { closest } from 'fastest-levenshtein';
import { CotejoError } from '../base/errors.ts';

export const WORK = ['signal', 'onProgress', 'workers'] as const;
export const ASSETS = ['assetsUrl', 'cache'] as const;
export const RESAMPLING = ['resamples', 'seed', 'alpha'] as const;
export const MEASURING = [
  ...WORK,
  ...ASSETS,
  'metrics',
  'lang',
  'synonyms',
  'spmModel',
  'bertscoreModel',
  'referenceSets',
  'higherIsBetter',
  'lowerIsBetter',
  'breakdown',
  'sourceLang',
  'where',
  'asIs',
] as const;

export function checkOptionNames<Options>(
  call: string,
  options: Options,
  names: readonly (keyof Options & string)[],
): void {
  if (typeof options !== 'object' || options === null || Array.isArray(options))
    throw new CotejoError(
      'bad-option',
      `Give the options of ${call} as an object, such as { ${names.at(-1)}: … }.`,
    );
  const known: readonly string[] = names;
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const akin = known.filter((name) => unknown.toLowerCase().includes(name.toLowerCase()));
  const nearest = closest(unknown, akin.length > 0 ? akin : known);
  throw new CotejoError(
    'bad-option',
    `${call} has no option \`${unknown}\`. Did you mean \`${nearest}\`?`,
  );
}
