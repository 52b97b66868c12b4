import { isProjectPath } from '../files/paths.ts';
import { Command, CommanderError } from 'commander';
import { messageOf } from '../base/errors.ts';
import { withLanguagePair } from '../base/tags.ts';
import { VERSION } from '../base/version.ts';
import { refuseOverwrite } from './outputs.ts';
import { refuseSacrebleuFlags } from './sacrebleu-pointers.ts';
import { addScoreCommand } from './commands/score.ts';
import { Terminal, type Streams } from './terminal.ts';
import { COMMAND_WORDING } from './wording.ts';

type AddCommand = (program: Command, terminal: Terminal) => void;

/** The others are loaded only when named, since start-up is much of a short run. */
const COMMANDS: Readonly<Record<string, () => Promise<AddCommand>>> = {
  score: async () => addScoreCommand,
  compare: async () => (await import('./commands/compare.ts')).addCompareCommand,
  correlate: async () => (await import('./commands/correlate.ts')).addCorrelateCommand,
  check: async () => (await import('./commands/check.ts')).addCheckCommand,
  agree: async () => (await import('./commands/agree.ts')).addAgreeCommand,
  annotate: async () => (await import('./commands/annotate.ts')).addAnnotateCommand,
  'erase-cache': async () => (await import('./commands/annotate.ts')).addEraseCacheCommand,
  metrics: async () => (await import('./commands/metrics.ts')).addMetricsCommand,
};

const BAD_INPUT = 2;

/** Runs the command line, and gives its exit status. */
export async function run(words: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  if (words[0] === 'sacrebleu' || words.join(' ') === 'help sacrebleu') {
    const { runSacrebleu } = await import('./sacrebleu/command.ts');
    return runSacrebleu(words[0] === 'help' ? ['--help'] : words.slice(1), terminal);
  }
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
  program.hook('preAction', async (_, command) => {
    const [path] = command.args;
    if (isProjectPath(path)) (await import('./project.ts')).adoptSettings(command, path);
    Object.assign(command.opts(), withLanguagePair(command.opts()));
    refuseOverwrite(command, streams);
  });
  const names = Object.hasOwn(COMMANDS, words[0]) ? [words[0]] : Object.keys(COMMANDS);
  for (const name of names) (await COMMANDS[name]())(program, terminal);
  program.command('sacrebleu').description("score with sacreBLEU's arguments and output");
  try {
    refuseSacrebleuFlags(program, words);
    await program.parseAsync(words, { from: 'user' });
    return terminal.status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
    terminal.tell('error', messageOf(error, COMMAND_WORDING));
    return BAD_INPUT;
  }
}
