// From texts to their annotations: each distinct text comes from the cache, or is annotated once.
import type { AssetOptions } from '../base/assets.ts';
import { CotejoError, throwIfAborted } from '../base/errors.ts';
import type { Annotation } from '../model/annotation.ts';
import { startStage, type WorkOptions } from '../runtime/progress.ts';
import { Runner } from '../runtime/runner.ts';
import { hasModel, noModel } from './availability.ts';
import { ResultCache, type CacheOptions } from '../runtime/cache/cache.ts';
import { ANNOTATOR_JOBS } from './jobs.ts';
import { packText, toAnnotation, type RawAnnotation } from './model/raw.ts';
import { loadModel, type LoadedModel } from './models.ts';

export interface AnnotateWork extends WorkOptions, AssetOptions, CacheOptions {}

const ANNOTATOR = {
  jobs: ANNOTATOR_JOBS,
  script: () => import('../workers/generated/linguistic-worker.ts'),
};

/** About a tenth of a second of work, which keeps progress smooth and cancelling quick. */
const BATCH_CHARACTERS = 8000;
const MS_PER_CHARACTER = 0.015;
/** Setting up the network, which a page's own thread should never have to do. */
const SETUP_MS = 50;

/** Texts of like length go together, since the network takes sentences side by side. */
function batchesOf(texts: string[]): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const text of texts.sort((a, b) => b.length - a.length)) {
    if (room <= 0) {
      batches.push([]);
      room = BATCH_CHARACTERS;
    }
    batches[batches.length - 1].push(text);
    room -= text.length;
  }
  return batches;
}

function characterCount(texts: string[]): number {
  return texts.reduce((sum, text) => sum + text.length, 0);
}

/** The model's result for each distinct text. What was done before a failure stays in the cache. */
export async function rawAnnotations(
  texts: Iterable<string>,
  language: string,
  options: AnnotateWork,
): Promise<{ model: LoadedModel; results: Map<string, RawAnnotation> }> {
  const model = await loadModel(language, options);
  const distinct = [...new Set(texts)];
  const cache = new ResultCache(model.hash, options);
  try {
    const results = await cache.read(distinct, options.signal);
    const missing = distinct.filter((text) => !results.has(text));
    if (missing.length === 0) return { model, results };
    const characters = characterCount(missing);
    const runner = new Runner(ANNOTATOR, options, SETUP_MS + characters * MS_PER_CHARACTER);
    const advance = startStage(options, 'Annotating', missing.length);
    await runner.each(batchesOf(missing), async (batch) => {
      const raws = await runner.run('annotateTexts', model.hash, batch, async () => model.bytes);
      batch.forEach((text, index) => results.set(text, raws[index]));
      cache.write(batch, raws);
      advance(batch.length);
    });
    return { model, results };
  } finally {
    await cache.close();
  }
}

/** Every layer of each text. `language` has no region: "es", not "es-419". */
export async function annotateTexts(
  texts: readonly string[],
  language: string | undefined,
  options: AnnotateWork = {},
): Promise<Required<Annotation>[]> {
  if (!language || !hasModel(language))
    throw new CotejoError('not-available', `${noModel(language)}.`);
  const written = texts.filter((text) => text !== '');
  const { model, results } = await rawAnnotations(written, language, options);
  throwIfAborted(options.signal);
  return texts.map((text) => toAnnotation(text, results.get(text) ?? packText([]), model.labels));
}
