// Models that the user gives are too large to store with a study. It keeps their names, and is not
// scored without them, since the metric would then quietly be another.
import { CotejoError } from '../base/errors.ts';
import type { GivenModel, StudySettings } from '../storage/study.ts';

export interface ModelFiles {
  spmModel: Uint8Array;
  bertscoreModel: File[];
}

const NOUNS = { spmModel: 'SentencePiece model', bertscoreModel: 'BERTScore folder' };

/** Those chosen since the page was loaded. */
const chosen = new Map<string, ModelFiles[keyof ModelFiles]>();

function keyOf(kind: keyof ModelFiles, { name, size }: GivenModel): string {
  return JSON.stringify([kind, name, size]);
}

export function holdModel<Kind extends keyof ModelFiles>(
  kind: Kind,
  model: GivenModel,
  content: ModelFiles[Kind],
): void {
  chosen.set(keyOf(kind, model), content);
}

export function heldModel<Kind extends keyof ModelFiles>(
  kind: Kind,
  settings: StudySettings,
): ModelFiles[Kind] | undefined {
  const model = settings[kind];
  if (!model) return undefined;
  const content = chosen.get(keyOf(kind, model));
  if (content) return content as ModelFiles[Kind];
  throw new CotejoError(
    'missing-file',
    `The ${NOUNS[kind]} “${model.name}” is not stored with the study. Choose it again, or remove it.`,
  );
}
