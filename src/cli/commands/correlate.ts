import { isProjectPath } from '../../files/paths.ts';
import type { Command } from 'commander';
import type { MetaEvaluationOptions } from '../../analysis/correlate.ts';
import { refuseOption } from '../../analysis/resampling-options.ts';
import type { MatchedScores } from '../../import/ratings/scores.ts';
import type { InputFile } from '../../model/draft.ts';
import { encodingOf, readBytes, readInputs, type Inputs } from '../inputs.ts';
import { addMeasureFlags, measureOptionsOf, type MeasureFlags } from '../measuring.ts';
import { writeFile } from '../outputs.ts';
import { addReportFlags, deliver, type ReportFlags } from '../reporting.ts';
import { addResamplingFlags, addUnitFlag } from '../resampling-flags.ts';
import type { Terminal } from '../terminal.ts';

interface CorrelateFlags extends MeasureFlags, ReportFlags, MetaEvaluationOptions {
  human?: string;
  humanColumn?: string;
  humanSheet?: string;
  humanLowerIsBetter?: boolean;
  skipUnknown?: boolean;
  bySystem?: boolean;
  paperTable?: boolean;
  saveSet?: string;
  likeness?: boolean;
}

async function humanScores(
  path: string | undefined,
  { bed, extras, draft }: Inputs,
  flags: CorrelateFlags,
): Promise<MatchedScores> {
  const kept =
    isProjectPath(path) &&
    (await (await import('../project.ts')).projectScores(path, bed, flags.human));
  if (kept) return kept;
  const { isHumanFile, readHumanScores } = await import('../../import/ratings/read-scores.ts');
  // A bed that is one table may have its ratings in a column.
  const holder = draft.parts.find(
    ({ label = '', role }) =>
      role === 'ignore' && (label === flags.humanColumn || /^human/i.test(label)),
  )?.path;
  const fileAt = (path?: string): InputFile | undefined =>
    path === undefined ? undefined : { path, bytes: readBytes(path) };
  const file =
    fileAt(flags.human) ?? extras.find(({ path }) => isHumanFile(path)) ?? fileAt(holder);
  if (!file) return { scores: bed.systems.map(({ lines }) => lines.map(() => null)), notices: [] };
  return readHumanScores(file, bed, {
    column: flags.humanColumn,
    sheet: flags.humanSheet ?? (file.path === holder ? flags.sheet : undefined),
    lowerIsBetter: flags.humanLowerIsBetter,
    skipUnknown: flags.skipUnknown,
    encoding: encodingOf(file.path, flags),
  });
}

async function correlate(
  path: string | undefined,
  flags: CorrelateFlags,
  terminal: Terminal,
): Promise<void> {
  const { resamples, seed, alpha, baseline, search, likeness, saveSet, digits, bySystem } = flags;
  if (saveSet && !search) refuseOption('--save-set saves what --search finds. Add --search.');
  const [{ evaluateMetrics }, { correlationReport }, paper] = await Promise.all([
    import('../../analysis/evaluate-metrics.ts'),
    import('../../report/correlation-tables.ts'),
    import('../../report/paper-table.ts'),
  ]);
  const inputs = await readInputs(path, flags, terminal, 'score');
  const bed = { ...inputs.bed, notices: inputs.notices };
  const { measurements, result } = await evaluateMetrics(
    bed,
    await humanScores(path, inputs, flags),
    {
      ...measureOptionsOf(flags, terminal),
      ...(flags.paperTable && { metrics: [...paper.PAPER_METRICS, ...(flags.metrics ?? [])] }),
      ...{ resamples, seed, alpha, resampleBy: flags.resampleBy, baseline, search, likeness },
    },
  );
  const main = flags.paperTable
    ? paper.paperTable(result, measurements.metrics, digits)
    : undefined;
  await deliver(() => correlationReport(result, { digits, bySystem, main }), flags, terminal);
  if (!saveSet) return;
  if (result.search?.metric) writeFile(saveSet, `${result.search.metric}\n`);
  else terminal.tell('warning', `No set was found, so ${saveSet} was not written.`);
}

export function addCorrelateCommand(program: Command, terminal: Terminal): void {
  const command = program
    .command('correlate')
    .description('measure how well metrics follow human scores');
  addMeasureFlags(command)
    .option('--human <file>', "scores, MQM errors or rankings (default: the bed's human.tsv)")
    .option('--human-column <name>', 'the column of scores, ranks or severities')
    .option('--human-sheet <name>', "the ratings' sheet in a workbook")
    .option('--human-lower-is-better', 'the human scores are penalties')
    .option('--skip-unknown', 'leave out the ratings of systems that are not given')
    .option('--by-system', 'also show the correlations within each system')
    .option('--baseline <metric>', 'test each metric against this one (default: the best)')
    .option('--search', 'search for the set of metrics whose mean follows people best')
    .option('--save-set <file>', 'write the found set, in the form that -m takes')
    .option('--likeness', 'also give KING and ORANGE (2 references) and QUEEN (3)')
    .option('--paper-table', "Giménez and Màrquez's table of 44 metrics by level");
  addReportFlags(addUnitFlag(addResamplingFlags(command))).action(
    (path: string | undefined, flags: CorrelateFlags) => correlate(path, flags, terminal),
  );
}
