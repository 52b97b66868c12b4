import { InvalidArgumentError, type Command } from 'commander';
import {
  DEFAULT_ALPHA,
  DEFAULT_SEED,
  MAX_RESAMPLES,
  MAX_SEED,
} from '../analysis/resampling-options.ts';
import { wholeNumber } from './measuring.ts';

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

export function addUnitFlag(command: Command): Command {
  return command.option(
    '--resample-by <column>',
    'draw whole groups, as of document, where their segments depend on each other (default: segment)',
  );
}
