// Human scores as a study keeps them.
import * as v from 'valibot';
import { CotejoError } from '../base/errors.ts';
import { messagesOf } from '../base/notices.ts';
import { readHumanScores, type HumanFileOptions } from '../import/ratings/read-scores.ts';
import { hasRatings, type HumanScores } from '../import/ratings/scores.ts';
import type { InputFile } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Section } from '../storage/study.ts';

const SCHEMA = v.object({
  file: v.string(),
  warnings: v.array(v.string()),
  systems: v.array(v.object({ name: v.string(), scores: v.array(v.nullable(v.number())) })),
});

export type StoredScores = v.InferOutput<typeof SCHEMA>;

export const HUMAN_SCORES: Section<StoredScores> = {
  name: 'humanScores',
  version: 1,
  read(data) {
    if (v.is(SCHEMA, data)) return data;
    throw new CotejoError(
      'bad-file',
      "This study's human scores are damaged. Load their file again.",
    );
  },
};

export async function readStoredScores(
  file: InputFile,
  bed: TestBed,
  options?: HumanFileOptions,
): Promise<StoredScores> {
  const { scores, notices } = await readHumanScores(file, bed, options);
  const systems = bed.systems.map(({ name }, system) => ({ name, scores: [...scores[system]] }));
  return { file: file.path, warnings: messagesOf(notices), systems };
}

/** By name, since a study's systems can change. Undefined if none of the scores fits any more. */
export function scoresFor({ systems }: StoredScores, bed: TestBed): HumanScores | undefined {
  const scores = bed.systems.map(
    ({ name, lines }) =>
      systems.find((one) => one.name === name && one.scores.length === lines.length)?.scores ??
      lines.map(() => null),
  );
  return hasRatings(scores) ? scores : undefined;
}
