import { CotejoError, throwIfAborted } from '../base/errors.ts';
import type { Worded } from '../base/notices.ts';
import { languageOf, withLanguagePair } from '../base/tags.ts';
import type { CheckOptions as RuleOptions } from '../clinical/check-bed.ts';
import type { MaterialOptions } from '../medical/check-material.ts';
import type { Material } from '../medical/material.ts';
import type { CoveredResult } from '../model/finding.ts';
import { validateBed, type TestBed } from '../model/testbed.ts';
import type { BedFile, ReadOptions } from './files.ts';
import type { Input } from './input.ts';
import { ASSETS, checkOptionNames, WORK } from './options.ts';
import { published } from './results.ts';

/** `columns`, `sheet` and `encoding` are for files. */
export interface CheckOptions extends RuleOptions, Omit<ReadOptions, 'lang'> {
  /** With false, only the rules are used, and the meaning model is not loaded. */
  model?: boolean;
  assetsUrl?: string | URL;
  cache?: boolean | string;
}

function isText(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '';
}

function isTexts(value: unknown): boolean {
  return isText(value) || (Array.isArray(value) && value.length > 0 && value.every(isText));
}

function checkOptions({
  lang,
  sourceLang,
  glossary = [],
  drugs = [],
  accepted = [],
}: CheckOptions): void {
  const refuse = (message: string): never => {
    throw new CotejoError('bad-option', message);
  };
  for (const [name, tag] of Object.entries({ lang, sourceLang })) {
    if (tag != null && typeof tag !== 'string')
      refuse(`${name} must be a language tag, such as 'es-MX'.`);
    if (tag) languageOf(tag);
  }
  if (
    !Array.isArray(glossary) ||
    !glossary.every((entry) => isText(entry?.source) && isTexts(entry.target))
  )
    refuse("glossary must be a list of terms, each as { source: 'rash', target: 'sarpullido' }.");
  if (!Array.isArray(drugs) || !drugs.every(isTexts))
    refuse("drugs must be a list of names, or of lists of one medicine's names.");
  if (!Array.isArray(accepted) || !accepted.every(isText))
    refuse('accepted must be a list of the ids of findings.');
}

function requireOtherSide({ source, references, systems }: TestBed): void {
  if (source) return;
  const segment = systems[0].lines.findIndex((_, index) =>
    references.every(({ lines }) => lines[index] === null),
  );
  if (segment < 0) return;
  throw new CotejoError(
    'bad-input',
    `There is nothing to check ${references.length > 0 ? `segment ${segment + 1}` : 'the translation'} against. ` +
      'Give its source or a reference.',
    { remedy: { source: true, references: true } },
  );
}

/** Finds where each translation states other facts than its source or, without one, its reference. */
export async function check(
  input: Input | Iterable<BedFile | File>,
  options: CheckOptions = {},
): Promise<Worded<CoveredResult>> {
  checkOptionNames('check', options, [
    ...WORK,
    ...ASSETS,
    'model',
    'columns',
    'sheet',
    'encoding',
    'lang',
    'sourceLang',
    'glossary',
    'drugs',
    'accepted',
  ]);
  throwIfAborted(options.signal);
  const settled = typeof options.lang === 'string' ? withLanguagePair(options) : options;
  checkOptions(settled);
  const { accepted = [], ...rest } = settled;
  const material = await (await import('./given-material.ts')).materialOf(input, settled);
  const decisions = Object.fromEntries(accepted.map((id) => [id, 'closed' as const]));
  return published(await checkInput(material, { ...rest, decisions }));
}

/** @internal Before its notices are worded. */
export async function checkInput(
  material: Material,
  options: MaterialOptions,
): Promise<CoveredResult> {
  for (const { bed } of material.beds) {
    validateBed(bed);
    requireOtherSide(bed);
  }
  return (await import('../medical/check-material.ts')).checkMaterial(material, options);
}
