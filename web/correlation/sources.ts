// Where a study's human scores come from: a file, or the ratings that were collected here.
import { isHumanFile, type HumanFileOptions } from '../../src/human/read.ts';
import { hasRatings, type HumanScores } from '../../src/human/scores.ts';
import { HUMAN_SCORES, readStoredScores, scoresFor } from '../../src/human/stored.ts';
import { readSection, type Study } from '../../src/project/study.ts';
import { REVIEW } from '../../src/review/review.ts';
import type { InputFile } from '../../src/testbed/draft.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';

export interface Source {
  name: string;
  scores: HumanScores;
  warnings: readonly string[];
}

export async function sourcesOf(study: Study): Promise<Source[]> {
  const { bed } = study;
  const [stored, review] = [readSection(study, HUMAN_SCORES), readSection(study, REVIEW)];
  const sources: Source[] = [];
  const scores = bed && stored && scoresFor(stored, bed);
  if (scores) sources.push({ name: stored.file, scores, warnings: stored.warnings });
  if (bed && review) {
    const [{ itemsOf }, { humanScoresOf, judgementsOf }] = await Promise.all([
      import('../../src/review/items.ts'),
      import('../../src/review/judged.ts'),
    ]);
    const items = itemsOf(bed, review.plan);
    const { warnings = [] } = judgementsOf(review, items);
    sources.push({ name: "This study's ratings", scores: humanScoresOf(review, items), warnings });
  }
  return sources.filter((source) => hasRatings(source.scores));
}

/** A file that cannot be read leaves the scores that were there. */
export async function loadScores(file: InputFile, options?: HumanFileOptions): Promise<boolean> {
  const { bed } = store.study;
  const stored =
    bed && (await activity.run('Reading human scores', () => readStoredScores(file, bed, options)));
  if (stored) store.setSection(HUMAN_SCORES, stored);
  return stored !== undefined;
}

/** A test bed's folder brings its own human.tsv, which may rate systems that were left out. */
export async function adoptScores(extras: readonly InputFile[]): Promise<void> {
  const file = extras.find(({ path }) => isHumanFile(path));
  if (file) await loadScores(file, { skipUnknown: true });
}
