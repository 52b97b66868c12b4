// The flags that say what to measure, which score, compare and correlate share.
import { basename } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { decodeText } from '../files/text/decode.ts';
import type { MeasureOptions } from '../metrics/engine/measure.ts';
import { DEFAULT_METRICS } from '../metrics/registry.ts';
import type { ReferenceSets } from '../model/references.ts';
import type { Where } from '../model/slices.ts';
import { addCacheFlags, cacheOf, type CacheFlags } from './cache-flags.ts';
import { addInputFlags, encodingOf, readBytes, type InputFlags } from './inputs.ts';
import type { Terminal } from './terminal.ts';

export interface MeasureFlags extends InputFlags, CacheFlags {
  metrics?: string[];
  lang?: string;
  synonyms?: string[];
  /** A project's own. */
  synonymLists?: MeasureOptions['synonyms'];
  spmModel?: string;
  bertscoreModel?: string;
  referenceSet?: ReferenceSets;
  workers?: number;
  breakdown?: boolean;
  where?: Where;
  asIs?: boolean;
}

/** A parser for a flag that takes a whole number. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function addReferenceSet(text: string, sets: ReferenceSets = {}): ReferenceSets {
  const [, name, members] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write a set as translators=refA,refB.');
  return { ...sets, [name]: members.split(',').map((member) => member.trim()) };
}

function addCondition(text: string, where: Where = {}): Where {
  const [, column, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (!column) throw new InvalidArgumentError('Write a condition as domain=news.');
  return { ...where, [column]: [Object.hasOwn(where, column) ? where[column] : [], value].flat() };
}

export function addMeasureFlags(command: Command): Command {
  return addCacheFlags(addInputFlags(command))
    .option(
      '-m, --metrics <metric...>',
      `ids with any options (bleu:tokenize=intl), levels, or all; see "cotejo metrics" (default: ${DEFAULT_METRICS.join(' ')}, or without references meaning-qe)`,
    )
    .option(
      '-l, --lang <tag>',
      'the target language, such as en or es-419, or a pair such as en-de (default: what the files name)',
    )
    .option('--synonyms <file...>', 'synonym lists for meteor-wnsyn')
    .option(
      '--bertscore-model <folder>',
      'a BERT, RoBERTa or XLM-R folder for bertscore (default: our own encoder)',
    )
    .option('--spm-model <file>', 'a SentencePiece model, which BLEU then splits with (spBLEU)')
    .option(
      '--reference-set <name=refs...>',
      'also score against named sets of references',
      addReferenceSet,
    )
    .option(
      '--where <column=value...>',
      'only the segments with these values, as domain=news',
      addCondition,
    )
    .option('--as-is', 'score even an empty or misaligned output, or text in another language')
    .option('--workers <count>', 'how many worker threads to use; 0 for none', wholeNumber(0, 64));
}

export function measureOptionsOf(flags: MeasureFlags, terminal: Terminal): MeasureOptions {
  return {
    metrics: flags.metrics,
    lang: flags.lang,
    sourceLang: flags.sourceLang,
    where: flags.where,
    asIs: flags.asIs,
    synonyms:
      flags.synonyms?.map((file) => ({
        name: basename(file),
        text: decodeText(readBytes(file), file, encodingOf(file, flags)),
      })) ?? flags.synonymLists,
    spmModel: flags.spmModel === undefined ? undefined : readBytes(flags.spmModel),
    bertscoreModel: flags.bertscoreModel,
    referenceSets: flags.referenceSet,
    workers: flags.workers,
    breakdown: flags.breakdown,
    cache: cacheOf(flags),
    onProgress: terminal.onProgress,
  };
}
