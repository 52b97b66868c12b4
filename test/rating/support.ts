import { check } from '../../src/api/check.ts';
import { assignmentFor } from '../../src/rating/assignment.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { merge, readDelivery } from '../../src/rating/merge.ts';
import { writeReturned } from '../../src/rating/returned.ts';
import { newPlan, newRound } from '../../src/rating/round.ts';

/** Model-written. The systems agree on the third segment, and zephyr changes the first's number. */
export const BED = {
  source: { name: 'source', lines: ['Take 2 tablets.', 'Rest today.', 'Drink water.'] },
  references: [{ name: 'nurse', lines: ['Tome 2 pastillas.', 'Repose hoy.', 'Tome agua.'] }],
  systems: [
    { name: 'aurora', lines: ['Tome 2 tabletas.', 'Descanse hoy.', 'Beba agua.'] },
    { name: 'zephyr', lines: ['Tome 20 tabletas.', 'Descansa hoy.', 'Beba agua.'] },
  ],
};

export function reviewOf(plan = {}, bed = BED) {
  const review = newRound({ ...newPlan(), id: 'test', ...plan });
  return { review, items: itemsOf(bed, review.plan) };
}

export const fileOf = (path, text) => ({ path, bytes: Buffer.from(text) });

/** The file that a rater returns. `judge` gives a task's value or answer, or nothing to skip it. */
export function returnedBy({ review, items }, name, judge, at = 1000) {
  const assignment = assignmentFor(items, review.plan, { name, group: '' });
  const answers = assignment.tasks.flatMap((task) => {
    const given = judge(task);
    if (given === undefined) return [];
    return { item: task.item, at, ...(typeof given === 'string' ? { value: given } : given) };
  });
  return fileOf(`${name}.ratings.json`, writeReturned(assignment, answers));
}

export async function merged({ review, items }, file) {
  return { items, ...merge(review, items, await readDelivery(file, items, review.plan)) };
}

export const checked = (bed) => check(bed, { lang: 'es', sourceLang: 'en' });
