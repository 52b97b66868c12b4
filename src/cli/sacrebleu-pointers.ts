// Some of sacreBLEU's flags would be misread here: -lc as the language "c", for one.
import type { Command } from 'commander';
import { CotejoError } from '../base/errors.ts';

/** Flags, and what takes their place where something does. */
const POINTERS: readonly (readonly [flags: string, instead?: string])[] = [
  ['-tok --tokenize', '-m bleu:tokenize=intl'],
  ['-lc --lowercase', '-m bleu:case=lower'],
  ['--smooth-method', '-m bleu:smooth=floor'],
  ['-cw --chrf-word-order', '-m chrf++'],
  ['--chrf-beta', '-m chrf:beta=1'],
  ['--chrf-lowercase', '-m chrf:case=lower'],
  ['--ter-case-sensitive', '-m ter:case=keep'],
  ['--ter-normalized', '-m ter:normalize=true'],
  ['--ter-asian-support', '-m ter:normalize=true,asian=true'],
  ['--ter-no-punct', '-m ter:punctuation=drop'],
  ['-sl --sentence-level', '--segments'],
  ['-ci --confidence', '--interval'],
  ['-cin --confidence-n -pbsn --paired-bs-n -parn --paired-ar-n', '--resamples'],
  ['-pbs --paired-bs', 'cotejo compare --baseline NAME'],
  ['-par --paired-ar', 'cotejo compare --baseline NAME --test randomization'],
  ['-j --paired-jobs', '--workers'],
  ['--language-pair', '-l'],
  ['--score-only', '-b'],
  ['--width', '-w'],
  ['-f', '--format'],
  ['-nr', '--num-refs'],
  ['-e', '--encoding'],
  ['-ol --origlang --subset', '--where COLUMN=VALUE'],
  ['-d --detail', '--by COLUMN'],
  ['-t --test-set --echo --list --download --citation --cite -sh --short -q --quiet --force'],
  [
    '-sv --smooth-value -cc --chrf-char-order --chrf-whitespace --chrf-eps-smoothing -nc --no-color',
  ],
];

export function refuseSacrebleuFlags(program: Command, [name, ...words]: readonly string[]): void {
  const command = program.commands.find((one) => one.name() === name);
  if (!command || !['score', 'compare'].includes(name)) return;
  for (const word of words) {
    if (word === '--') return;
    const [flag] = word.split('=');
    const pointer = POINTERS.find(([flags]) => flags.split(' ').includes(flag));
    if (!pointer || command.options.some(({ short, long }) => [short, long].includes(flag)))
      continue;
    const instead = pointer[1] ? `Here, use ${pointer[1]}, or run` : 'Run';
    throw new CotejoError(
      'bad-option',
      `${flag} is a flag of sacreBLEU. ${instead} "cotejo sacrebleu", which takes sacreBLEU's arguments.`,
    );
  }
}
