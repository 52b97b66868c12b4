// The flags for resampling and for gates.
import { InvalidArgumentError, type Command } from 'commander';
import type { Limit } from '../analysis/gates.ts';
import {
  DEFAULT_ALPHA,
  DEFAULT_SEED,
  MAX_RESAMPLES,
  MAX_SEED,
} from '../analysis/resampling-options.ts';
import { wholeNumber } from './measuring.ts';
import type { Terminal } from './terminal.ts';

export interface LimitFlags {
  min?: Limit[];
  max?: Limit[];
}

const GATE_FAILED = 1;

function level(text: string): number {
  if (Number(text) > 0 && Number(text) < 1) return Number(text);
  throw new InvalidArgumentError('Give a number between 0 and 1, such as 0.05.');
}

export function addResamplingFlags(command: Command, usualResamples = '1000'): Command {
  return command
    .option(
      '--resamples <count>',
      `how many resamples to draw (default: ${usualResamples})`,
      wholeNumber(1, MAX_RESAMPLES),
    )
    .option('--seed <number>', `the seed (default: ${DEFAULT_SEED})`, wholeNumber(0, MAX_SEED))
    .option(
      '--alpha <level>',
      `the level of tests; intervals cover the rest (default: ${DEFAULT_ALPHA})`,
      level,
    );
}

function limitParser(kind: Limit['kind']): (text: string, earlier?: Limit[]) => Limit[] {
  return (text, earlier = []) => {
    // A metric's options have equals signs too.
    const [, metric, value] = /^(?:(.+)=)?(-?(?:\d+\.?\d*|\.\d+))$/.exec(text) ?? [];
    if (!value) throw new InvalidArgumentError('Write a limit as chrf=55.5.');
    return [...earlier, { metric, kind, value: Number(value) }];
  };
}

export function addLimitFlags(command: Command): Command {
  return command
    .option('--min <metric=score...>', 'exit with 1 if a system scores less', limitParser('min'))
    .option('--max <metric=score...>', 'the same for error rates: if more', limitParser('max'));
}

export function limitsOf({ min = [], max = [] }: LimitFlags): Limit[] {
  return [...min, ...max];
}

export function tellFailures(failures: readonly string[], terminal: Terminal): void {
  for (const failure of failures) terminal.tell('failed', failure);
  if (failures.length > 0) terminal.status = GATE_FAILED;
}
