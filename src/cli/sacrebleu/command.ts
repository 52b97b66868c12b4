// `cotejo sacrebleu`: sacreBLEU's arguments, output and exit statuses, on our metrics.
import { messageOf } from '../../base/errors.ts';
import { tuneCompilerFor } from '../compiler.ts';
import type { Terminal } from '../terminal.ts';
import { COMMAND_WORDING } from '../wording.ts';
import { parseArguments, type Arguments } from './arguments.ts';
import { painter } from './colour.ts';
import { readInput } from './input.ts';
import { sentenceLines, totalLines } from './one-system.ts';
import { scoreBed } from './scoring.ts';
import { tableLines } from './several-systems.ts';
import type { Field } from './signature.ts';
import { Stop } from './stop.ts';

const MAX_WIDTH = 99;

function checkMode(given: Arguments, systems: number): void {
  const isPaired = given.paired_ar || given.paired_bs;
  if (given.width < 0 || given.width > MAX_WIDTH)
    throw new Stop(`--width runs from 0 to ${MAX_WIDTH}.`);
  if (
    given.sentence_level &&
    (given.metrics.length > 1 || systems > 1 || given.confidence || isPaired)
  )
    throw new Stop('--sentence-level takes one metric and one system, and no interval or test.');
  if (isPaired && systems === 1)
    throw new Stop('A paired test needs two systems or more. Give them after -i.');
  if (given.confidence && systems > 1)
    throw new Stop('--confidence takes one system. For several, use --paired-bs.');
}

async function outputOf(given: Arguments, terminal: Terminal): Promise<string[]> {
  const bed = await readInput(given, terminal);
  const systems = bed.systems.map(({ name }) => name);
  checkMode(given, systems.length);
  const ids = [...new Set(given.metrics)];
  if (!given.paired_ar && !given.paired_bs) ids.sort();
  tuneCompilerFor(ids);
  const metrics = await scoreBed(bed, ids, given, terminal);
  const references: Field = ['nrefs', '#', bed.references.length];
  const isPlain = given.no_color || Boolean(process.env.NO_COLOR) || !terminal.streams.stdout.isTTY;
  const paint = painter(!isPlain);
  if (given.sentence_level) return sentenceLines(metrics[0], references, given);
  return systems.length === 1
    ? totalLines(metrics, references, given, paint)
    : tableLines(systems, metrics, references, given, paint);
}

/** Gives the exit status. */
export async function runSacrebleu(words: string[], terminal: Terminal): Promise<number> {
  try {
    const lines = await outputOf(parseArguments(words, terminal.streams), terminal);
    terminal.print(`${lines.join('\n')}\n`);
    return 0;
  } catch (error) {
    const status = error instanceof Stop ? error.status : 1;
    if (status !== 0) terminal.tell('error', messageOf(error, COMMAND_WORDING));
    return status;
  }
}
