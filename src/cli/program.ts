import { Command, CommanderError } from 'commander';
import { messageOf } from '../base/errors.ts';
import { withLanguagePair } from '../base/tags.ts';
import { VERSION } from '../base/version.ts';
import { addAgreeCommand } from './commands/agree.ts';
import { addAnnotateCommand, addEraseCacheCommand } from './commands/annotate.ts';
import { addCheckCommand } from './commands/check.ts';
import { addCompareCommand } from './commands/compare.ts';
import { addCorrelateCommand } from './commands/correlate.ts';
import { addMetricsCommand } from './commands/metrics.ts';
import { addScoreCommand } from './commands/score.ts';
import { Terminal, type Streams } from './terminal.ts';
import { COMMAND_WORDING } from './wording.ts';

const COMMANDS = [
  addScoreCommand,
  addCompareCommand,
  addCorrelateCommand,
  addCheckCommand,
  addAgreeCommand,
  addAnnotateCommand,
  addEraseCacheCommand,
  addMetricsCommand,
];

const BAD_INPUT = 2;

/** Runs the command line, and gives its exit status. */
export async function run(words: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const program = new Command('cotejo')
    .description('Evaluates machine translation. No text leaves this machine.')
    .version(VERSION)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => streams.stdout.write(text),
      writeErr: (text) => streams.stderr.write(text),
      outputError: (text) =>
        terminal.tell(
          'error',
          `${text
            .replace(/^error: /, '')
            .trim()
            .replace(/\s*\n/g, ' ')} (see --help)`,
        ),
    });
  program.hook('preAction', (_, command) => {
    Object.assign(command.opts(), withLanguagePair(command.opts()));
  });
  for (const add of COMMANDS) add(program, terminal);
  try {
    await program.parseAsync(words, { from: 'user' });
    return terminal.status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    terminal.tell('error', messageOf(error, COMMAND_WORDING));
    return BAD_INPUT;
  }
}
