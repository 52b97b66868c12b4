// Where a study's human scores come from: a file, or the ratings that were collected here.
import { noticeOf, type Notice } from '../../src/base/notices.ts';
import { isHumanFile, type HumanFileOptions } from '../../src/import/ratings/read-scores.ts';
import { hasRatings, type HumanScores } from '../../src/import/ratings/scores.ts';
import type { InputFile } from '../../src/model/draft.ts';
import { ROUND } from '../../src/rating/round.ts';
import { readSection, type Study } from '../../src/storage/study.ts';
import { HUMAN_SCORES, readStoredScores, scoresFor } from '../../src/study/human-scores.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';

export interface Source {
  name: string;
  scores: HumanScores;
  notices: readonly Notice[];
}

export async function sourcesOf(study: Study): Promise<Source[]> {
  const { bed } = study;
  const [stored, review] = [readSection(study, HUMAN_SCORES), readSection(study, ROUND)];
  const sources: Source[] = [];
  const scores = bed && stored && scoresFor(stored, bed);
  if (scores)
    sources.push({
      name: stored.file,
      scores,
      notices: stored.warnings.map((message) => noticeOf('reading', message)),
    });
  if (bed && review) {
    const [{ itemsOf }, { humanScoresOf, judgementsOf }] = await Promise.all([
      import('../../src/rating/items.ts'),
      import('../../src/rating/judged.ts'),
    ]);
    const items = itemsOf(bed, review.plan);
    const { notices = [] } = judgementsOf(review, items);
    sources.push({ name: "This study's ratings", scores: humanScoresOf(review, items), notices });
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
