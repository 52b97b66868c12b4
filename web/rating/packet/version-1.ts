// Version 1 of the packet stored its answers as they are, under the study's id and the rater's name.
import { deleteDB, openDB } from 'idb';
import type { Answer } from '../../../src/rating/answer.ts';
import type { Assignment } from '../../../src/rating/assignment.ts';
import { namesOf } from '../../../src/rating/plan.ts';

/** Hands them to `keep` and, once that has stored them, erases them. */
export async function movePlainAnswers(
  { study, rater }: Assignment,
  keep: (answers: Answer[]) => Promise<void>,
): Promise<void> {
  for (const own of new Set(namesOf(rater))) {
    const name = `cotejo-packet-${study}-${own}`;
    // Looking must not create it.
    const database = await openDB(name, undefined, {
      upgrade(_database, _from, _to, creating) {
        creating.done.catch(() => {});
        creating.abort();
      },
    }).catch(() => undefined);
    if (!database) continue;
    await keep(await database.getAll('answers').finally(() => database.close()));
    await deleteDB(name);
  }
}
