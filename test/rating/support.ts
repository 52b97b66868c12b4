import { check } from '../../src/api/check.ts';
import { assignmentFor } from '../../src/rating/assignment.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { merge, readDelivery } from '../../src/rating/merge.ts';
import { newPlan } from '../../src/rating/plan.ts';
import { writeReturned } from '../../src/rating/returned.ts';
import { newRound } from '../../src/rating/round.ts';

/** Model-written. The systems agree on the third segment, and zephyr changes the first's number. */
export const BED = {
  source: { name: 'source', lines: ['Take 2 tablets.', 'Rest today.', 'Drink water.'] },
  references: [{ name: 'nurse', lines: ['Tome 2 pastillas.', 'Repose hoy.', 'Tome agua.'] }],
  systems: [
    { name: 'aurora', lines: ['Tome 2 tabletas.', 'Descanse hoy.', 'Beba agua.'] },
    { name: 'zephyr', lines: ['Tome 20 tabletas.', 'Descansa hoy.', 'Beba agua.'] },
  ],
};

export function roundOf(plan = {}, bed = BED) {
  const round = { ...newRound({ ...newPlan(), id: 'test', ...plan }), secret: plan.id ?? 'secret' };
  return { name: 'Test', round, items: itemsOf(bed, round.plan) };
}

export const fileOf = (path, text) => ({ path, bytes: Buffer.from(text) });

export const assignedTo = ({ round, items }, name, options = {}) =>
  assignmentFor(
    items,
    round.plan,
    round.plan.raters.find((one) => one.name === name) ?? { name, group: '' },
    options,
  );

/** The file that a rater returns. `judge` gives a task's value or answer, or nothing to skip it. */
export function returnedBy(open, name, judge, at = 1000) {
  const assignment = assignedTo(open, name);
  const answers = assignment.tasks.flatMap((task) => {
    const given = judge(task);
    if (given === undefined) return [];
    return { item: task.item, at, ...(typeof given === 'string' ? { value: given } : given) };
  });
  return fileOf(`${name}.ratings.json`, writeReturned(assignment, answers));
}

/** Imports files in turn. The summary is the last one's. */
export async function merged(open, ...files) {
  for (const file of files) {
    const { round, items } = open;
    open = { ...open, ...merge(round, items, await readDelivery(file, round, items)) };
  }
  return open;
}

export const checked = (bed, options = {}) =>
  check(bed, { model: false, lang: 'es', sourceLang: 'en', ...options });
