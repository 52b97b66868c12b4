import type { Command } from 'commander';
import type { ResamplingOptions } from '../../analysis/resampling-options.ts';
import type { RatingsOptions } from '../../api/given-ratings.ts';
import type { InputFile } from '../../model/draft.ts';
import { filesAt, standardInput } from '../files.ts';
import { addReportFlags, deliver, type ReportFlags } from '../reporting.ts';
import { addResamplingFlags } from '../resampling-flags.ts';
import type { Terminal } from '../terminal.ts';

interface AgreeFlags extends RatingsOptions, ResamplingOptions, ReportFlags {}

const RATINGS_FILE = /\.(jsonl?|csv|tsv|xlsx|cotejo)$/i;

/** A folder stands for its human.tsv if it is a test bed, and else for all its tables. */
async function filesOf(path: string, terminal: Terminal): Promise<InputFile[]> {
  if (path === '-') return [await standardInput(terminal.streams.stdin)];
  const files = filesAt(path);
  const { isHumanFile } = await import('../../import/ratings/read-scores.ts');
  const choices = [
    files.filter((file) => isHumanFile(file.path)),
    files.filter((file) => RATINGS_FILE.test(file.path)),
  ];
  const chosen = choices.find(({ length }) => length > 0) ?? files;
  return chosen.map(({ path: own, bytes }) => ({ path: own, bytes }));
}

async function agree(paths: string[], flags: AgreeFlags, terminal: Terminal): Promise<void> {
  const [{ readJudgements }, { analyseJudgements }, { agreementReport }] = await Promise.all([
    import('../../api/given-ratings.ts'),
    import('../../analysis/agreement/analyse.ts'),
    import('../../report/agreement-tables.ts'),
  ]);
  const files: InputFile[] = [];
  for (const path of paths) files.push(...(await filesOf(path, terminal)));
  const { column, scale, sheet, encoding, resamples, seed, alpha, digits } = flags;
  const judgements = await readJudgements(files, { column, scale, sheet, encoding });
  const { onProgress } = terminal;
  const result = await analyseJudgements(judgements, { resamples, seed, alpha, onProgress });
  await deliver(() => agreementReport(result, digits), flags, terminal);
}

export function addAgreeCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('agree')
    .description("sum up people's ratings, and measure how far the raters agree")
    .argument('<ratings...>', "raters' files with or without their project, or tables; - for stdin")
    .option('--column <name>', 'the column that holds the ratings (default: score)')
    .option('--scale <label...>', 'every category from worst to best, unused ones included')
    .option('--sheet <name>', "a workbook's sheet, by name or number")
    .option('--encoding <name>', 'the encoding of text files (default: utf-8)');
  addReportFlags(addResamplingFlags(command)).action((paths: string[], flags: AgreeFlags) =>
    agree(paths, flags, terminal),
  );
}
