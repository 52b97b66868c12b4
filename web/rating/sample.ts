// The sample study's ratings and rankings. All are model-labelled: no person gave any of them.
import { FOUR_POINT_LABELS } from '../../src/import/ratings/scale.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import { CHOICES, pairId } from '../../src/rating/answer.ts';
import { answerKey } from '../../src/rating/entries.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { withRound } from '../../src/rating/open.ts';
import { newPlan, type Plan } from '../../src/rating/plan.ts';
import { newRound, type Entry } from '../../src/rating/round.ts';
import type { Study } from '../../src/storage/study.ts';
import labels from './sample-labels.txt?raw';

const RATERS = [1, 2, 3, 4, 5, 6].map((number) => ({
  name: `rater-${number}`,
  group: number <= 3 ? 'translators' : 'non-translators',
}));

/** The first rater's, under the translations that they are about. */
const REMARKS: Record<string, Pick<Entry, 'comment' | 'correction'> | undefined> = {
  '¿Ha tenido fiebre hasta ayer?': {
    comment: 'Asks about a fever that ended yesterday.',
    correction: '¿Ha tenido fiebre desde ayer?',
  },
  '¿El dolor se extiende al brazo derecho?': {
    comment: 'The wrong arm.',
    correction: '¿El dolor se extiende al brazo izquierdo?',
  },
  '¿Tomó doce comprimidos esta mañana?': { correction: '¿Tomó dos comprimidos esta mañana?' },
  '¿Estás tosiendo?': { comment: 'Too familiar for a patient.' },
};

export function withSampleRatings(study: Study & { bed: TestBed }): Study {
  const plan: Plan = { ...newPlan(), id: 'sample', ranking: true, raters: RATERS };
  const { grid } = itemsOf(study.bed, plan);
  const entries = new Map<string, Entry>();
  const add = (entry: Omit<Entry, 'at'>): unknown =>
    entries.set(answerKey(entry), { ...entry, at: 0 });
  // A line is a question: for each system its six ratings, and for each rater the systems' ranks.
  for (const [segment, line] of labels.trim().split(/\r?\n/).entries()) {
    const [ratings, ranks] = line.split(' | ').map((half) => half.split(' '));
    const outputs = grid.map((own) => own[segment]);
    RATERS.forEach(({ name: rater }, turn) =>
      outputs.forEach(({ id, translation }, system) => {
        const value = FOUR_POINT_LABELS[Number(ratings[system][turn]) - 1];
        add({ rater, item: id, value, ...(turn === 0 && REMARKS[translation]) });
        outputs.forEach((other, rival) => {
          const gap = Number(ranks[turn][system]) - Number(ranks[turn][rival]);
          const choice = CHOICES[1 + Math.sign(gap)];
          if (id < other.id) add({ rater, item: pairId(id, other.id), value: choice });
        });
      }),
    );
  }
  const round = { ...newRound(plan), entries: [...entries.values()], modelLabelled: true };
  return withRound(study, round);
}
