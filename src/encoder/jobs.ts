import { rememberSuccess } from '../base/memo.ts';
import { compileEmbedded } from '../runtime/kernels/compile.ts';
import kernels from '../runtime/kernels/generated/encoder.ts';
import type { Heap } from '../runtime/kernels/heap.ts';
import type { Jobs } from '../runtime/serve.ts';
import { modelCode } from './about.ts';
import { bertscore, matchable, type Matchable } from './bertscore.ts';
import type { Encoder } from './encoder.ts';
import type { ReadModelFile } from './files.ts';
import { loadFolderEncoder } from './folder-encoder.ts';
import { HEAD_LAYERS } from './generated/manifest.ts';
import { readingOf, type Reading } from './meaning/reading.ts';
import { MeaningScorer } from './meaning/scorer.ts';
import { loadOwnModel, type OwnModel } from './own-model.ts';
import type { Group, Measure, ModelChoice } from './task.ts';
import { packVerdict } from './verdict.ts';

type Model = OwnModel | { encoder: Encoder };

/** A text as the measures take it. `matchables` goes by the measure's index. */
interface Prepared {
  reading?: Reading;
  matchables: Matchable[];
}

const models = new Map<string, Promise<Model>>();
/** A job's `read` ends with the job, so a model that goes on reading uses the latest. */
const readers = new Map<string, ReadModelFile>();

function modelFor({ id, folder }: ModelChoice, depth: number, read: ReadModelFile): Promise<Model> {
  const key = folder ? JSON.stringify([id, folder, depth]) : id;
  // Models are large, so only the latest is kept.
  if (!models.has(key)) models.clear();
  readers.set(id, read);
  return rememberSuccess(models, key, async () => {
    const module = await compileEmbedded(kernels);
    if (!folder) return loadOwnModel(module, read);
    const readLatest: ReadModelFile = (...range) => (readers.get(id) ?? read)(...range);
    return { encoder: await loadFolderEncoder(module, readLatest, depth, folder.space) };
  });
}

function depthsOf(measure: Measure): number[] {
  return measure.kind === 'meaning' ? HEAD_LAYERS : [measure.layer];
}

/** One pass of the encoder serves every measure. */
async function prepare(
  model: Model,
  texts: string[],
  measures: Measure[],
): Promise<Map<string, Prepared>> {
  const depths = [...new Set(measures.flatMap(depthsOf))];
  const { width } = model.encoder.transformer.shape;
  const encoded = await model.encoder.encode(texts, depths);
  return new Map(
    encoded.map((one, index) => {
      const prepared: Prepared = { matchables: [] };
      measures.forEach((measure, at) => {
        if (measure.kind === 'bertscore')
          prepared.matchables[at] = matchable(one, depths.indexOf(measure.layer), width);
      });
      // Last, because it changes the states.
      if ('head' in model && measures.some(({ kind }) => kind === 'meaning')) {
        const states = HEAD_LAYERS.map((layer) => one.states[depths.indexOf(layer)]);
        prepared.reading = readingOf(
          texts[index],
          { ...one, states },
          model.head,
          model.logProbabilities,
        );
      }
      return [texts[index], prepared];
    }),
  );
}

/** For each output in turn, each measure's numbers. */
async function measureGroups(
  _: Heap,
  choice: ModelChoice,
  measures: Measure[],
  groups: Group[],
  read: ReadModelFile,
): Promise<Float32Array[][]> {
  const model = await modelFor(choice, Math.max(...measures.flatMap(depthsOf)), read);
  const { transformer } = model.encoder;
  const scorer = 'head' in model ? new MeaningScorer(transformer, model.head) : undefined;
  const texts = groups.flatMap(({ source, references, outputs }) => [
    source,
    ...references,
    ...outputs,
  ]);
  const prepared = await prepare(model, [...new Set(texts)], measures);
  const readingsOf = (some: readonly string[]): Reading[] =>
    some.flatMap((text) => prepared.get(text)?.reading ?? []);
  const isWritten = ({ names }: Reading): boolean => names.length > 0;

  function numbersOf(
    measure: Measure,
    at: number,
    { source, references }: Group,
    output: string,
  ): number[] {
    if (measure.kind === 'bertscore') {
      const [own, ...others] = [output, ...references].flatMap(
        (text) => prepared.get(text)?.matchables[at] ?? [],
      );
      return bertscore(transformer, own, others);
    }
    if (!scorer) throw new TypeError('Only our own model judges meaning.');
    return packVerdict(
      scorer.verdict(readingsOf([output])[0], {
        source: readingsOf([source]).find(isWritten),
        references: readingsOf(references).filter(isWritten),
        language: measure.language && modelCode(measure.language),
      }),
    );
  }

  return groups.flatMap((group) =>
    group.outputs.map((output) =>
      measures.map((measure, at) => Float32Array.from(numbersOf(measure, at, group, output))),
    ),
  );
}

export const ENCODER_JOBS = { measureGroups } satisfies Jobs;
