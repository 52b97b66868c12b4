// The flags that say what to measure, which score, compare and correlate share.
import { basename } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { decodeText } from '../files/text/decode.ts';
import { measure, type MeasureOptions } from '../metrics/engine/measure.ts';
import type { Measurements } from '../metrics/measurements.ts';
import { DEFAULT_METRICS } from '../metrics/registry.ts';
import type { ReferenceSets } from '../model/references.ts';
import type { TestBed } from '../model/testbed.ts';
import { addCacheFlags, cacheOf, type CacheFlags } from './cache-flags.ts';
import { tuneCompilerFor } from './compiler.ts';
import { addInputFlags, readBytes, readInputs, type InputFlags } from './inputs.ts';
import type { Terminal } from './terminal.ts';

export interface MeasureFlags extends InputFlags, CacheFlags {
  metrics?: string[];
  lang?: string;
  synonyms?: string[];
  spmModel?: string;
  referenceSet?: ReferenceSets;
  workers?: number;
  breakdown?: boolean;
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

export function addMeasureFlags(command: Command): Command {
  return addCacheFlags(addInputFlags(command))
    .option(
      '-m, --metrics <metric...>',
      `ids with any options (bleu:tokenize=intl), levels, or all; see "cotejo metrics" (default: ${DEFAULT_METRICS.join(' ')})`,
    )
    .option(
      '-l, --lang <tag>',
      'the target language, such as en, es-419 or zh (default: what the files name)',
    )
    .option('--synonyms <file...>', 'synonym lists for meteor-wnsyn')
    .option('--spm-model <file>', 'a SentencePiece model, which BLEU then splits with (spBLEU)')
    .option(
      '--reference-set <name=refs...>',
      'also score against named sets of references',
      addReferenceSet,
    )
    .option('--workers <count>', 'how many worker threads to use; 0 for none', wholeNumber(0, 64));
}

export function measureOptionsOf(flags: MeasureFlags, terminal: Terminal): MeasureOptions {
  return {
    metrics: flags.metrics,
    lang: flags.lang,
    synonyms: flags.synonyms?.map((file) => ({
      name: basename(file),
      text: decodeText(readBytes(file), file, flags.encoding),
    })),
    spmModel: flags.spmModel === undefined ? undefined : readBytes(flags.spmModel),
    referenceSets: flags.referenceSet,
    workers: flags.workers,
    breakdown: flags.breakdown,
    cache: cacheOf(flags),
    onProgress: terminal.onProgress,
  };
}

export async function readAndMeasure(
  path: string | undefined,
  flags: MeasureFlags,
  terminal: Terminal,
): Promise<{ bed: TestBed; measurements: Measurements }> {
  const { bed, notices } = await readInputs(path, flags, terminal, 'score');
  tuneCompilerFor(flags.metrics);
  const measurements = await measure(bed, measureOptionsOf(flags, terminal));
  measurements.notices.unshift(...notices);
  return { bed, measurements };
}
