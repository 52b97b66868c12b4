// A project file in place of a test bed. Its settings hold wherever no flag says otherwise.
import type { Command } from 'commander';
import { sourcesOf } from '../api/study-scores.ts';
import { CotejoError } from '../base/errors.ts';
import { decodeText } from '../files/text/decode.ts';
import type { FileParts } from '../import/found.ts';
import type { MatchedScores } from '../import/ratings/scores.ts';
import type { InputFile } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import { readProject } from '../storage/project.ts';
import type { Study } from '../storage/study.ts';
import { earlierBed } from '../study/earlier-bed.ts';
import { measureOptions, testOptions } from '../study/settings.ts';
import { readBytes } from './files.ts';

function studyAt(path: string): Study & { bed: TestBed } {
  const study = readProject(decodeText(readBytes(path), path), path);
  if (study.bed) return { ...study, bed: study.bed };
  throw new CotejoError('bad-file', `${path} holds no texts. Give a project that does.`);
}

export function adoptSettings(command: Command, path: string): void {
  if (!['score', 'compare', 'correlate'].includes(command.name())) return;
  const { settings } = studyAt(path);
  const { metrics, referenceSets, synonyms, asIs } = measureOptions(settings);
  const { baseline, ...tests } = testOptions(settings);
  const defaults = {
    ...tests,
    asIs,
    metrics: metrics.length > 0 ? metrics : undefined,
    referenceSet: referenceSets,
    synonymLists: synonyms,
    // For correlate, a baseline is a metric.
    baseline: command.name() === 'compare' ? baseline : undefined,
  };
  for (const [name, value] of Object.entries(defaults))
    if (command.getOptionValue(name) === undefined) command.setOptionValue(name, value);
  if (
    settings.spmModel &&
    !command.getOptionValue('spmModel') &&
    command.getOptionValue('metrics') === metrics
  ) {
    const problem = `${path} was scored with the SentencePiece model ${settings.spmModel.name}. Give it again.`;
    throw new CotejoError('bad-option', problem, { remedy: { spmModel: true } });
  }
}

/** Its texts, but for those of a role that other files were given for. */
export function projectParts(path: string, others: readonly InputFile[]): FileParts {
  const { bed, settings } = studyAt(path);
  const { reading, settled } = earlierBed(bed);
  const replaced = new Set<string | undefined>(
    others.map(({ role }) => role).filter((role) => role !== 'score'),
  );
  if (replaced.has('system')) replaced.add('score');
  const parts = reading.parts
    .filter(({ hint }) => !replaced.has(hint))
    .map((part) => ({
      ...part,
      path,
      lang:
        part.hint === 'source'
          ? (settings.sourceLang ?? bed.sourceLang)
          : (settings.lang ?? bed.lang),
      ...(part.hint === 'score' && {
        metric: part.name,
        higherIsBetter: settled[part.key].higherIsBetter,
      }),
    }));
  return { ...reading, parts };
}

/** `wanted` is the name of one of its files of scores, where it has several. */
export async function projectScores(
  path: string,
  bed: TestBed,
  wanted?: string,
): Promise<MatchedScores | undefined> {
  const all = (await sourcesOf({ ...studyAt(path), bed })).filter(({ scores }) => scores);
  const [source, ...more] = all.filter(({ name }) => (wanted ?? name) === name);
  if (more.length === 0)
    return source?.scores && { scores: source.scores, notices: [...source.notices] };
  const names = all.map(({ name }) => `"${name}"`).join(', ');
  throw new CotejoError('bad-input', `${path} has the human scores ${names}. Choose one.`, {
    remedy: { human: source.name },
  });
}
