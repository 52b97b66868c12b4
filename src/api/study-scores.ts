// Where a study's human scores come from: files, or the ratings that were collected in it.
import { noticeOf, type Notice } from '../base/notices.ts';
import { hasRatings, type HumanScores } from '../import/ratings/scores.ts';
import { ROUND } from '../rating/round.ts';
import { readSection, type Study } from '../storage/study.ts';
import { HUMAN_SCORES, scoresFor, type ScoresFile } from '../study/human-scores.ts';

export interface Source {
  name: string;
  /** Absent where none of a file's systems is in the study any more. */
  scores?: HumanScores;
  notices: readonly Notice[];
  stored?: ScoresFile;
}

export async function sourcesOf(study: Study): Promise<Source[]> {
  const { bed } = study;
  if (!bed) return [];
  const sources: Source[] = (readSection(study, HUMAN_SCORES) ?? []).map((stored) => ({
    name: stored.file,
    scores: scoresFor(stored, bed),
    notices: stored.columns[stored.column].warnings.map((message) => noticeOf('reading', message)),
    stored,
  }));
  const review = readSection(study, ROUND);
  if (!review) return sources;
  const [{ itemsOf }, { humanScoresOf, judgementsOf }] = await Promise.all([
    import('../rating/items.ts'),
    import('../rating/judged.ts'),
  ]);
  const items = itemsOf(bed, review.plan);
  const { notices = [] } = judgementsOf(review, items);
  const scores = humanScoresOf(review, items);
  return hasRatings(scores)
    ? [...sources, { name: "This study's ratings", scores, notices }]
    : sources;
}
