import { rememberSuccess } from '../base/memo.ts';
import type { Heap } from '../runtime/kernels/heap.ts';
import type { Jobs } from '../runtime/serve.ts';
import { createAnnotator, type Annotator } from './model/annotator.ts';
import { readModel } from './model/model-file.ts';
import type { RawAnnotation } from './model/raw.ts';

const annotators = new Map<string, Promise<Annotator>>();

/** A worker asks for a model's bytes only the first time that it needs them. */
async function annotateTexts(
  _: Heap,
  hash: string,
  texts: string[],
  modelBytes: () => Promise<Uint8Array>,
): Promise<RawAnnotation[]> {
  const annotator = await rememberSuccess(annotators, hash, async () =>
    createAnnotator(readModel(await modelBytes(), hash)),
  );
  return annotator.annotate(texts);
}

export const ANNOTATOR_JOBS = { annotateTexts } satisfies Jobs;
