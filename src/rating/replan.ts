// Changes of a plan that is under way. None may take the meaning from what the log holds.
import { folded } from '../base/names.ts';
import { isPair } from './answer.ts';
import { answerKey, standings } from './entries.ts';
import { logged, nextTime } from './log.ts';
import {
  isDangerous,
  labelsOf,
  namesOf,
  raterNamed,
  refusePlan,
  type Plan,
  type Rater,
} from './plan.ts';
import type { RatingRound } from './round.ts';

/** The labels that anyone has ever given. */
export function labelsInUse({ entries }: RatingRound): Set<string> {
  return new Set(
    entries.flatMap(({ item, value }) => (value === null || isPair(item) ? [] : value)),
  );
}

function checkScale(round: RatingRound, plan: Plan): void {
  const used = [...labelsInUse(round)];
  const labels = labelsOf(round.plan.scale);
  if (used.length > 0 && labels !== labelsOf(plan.scale)) {
    refusePlan(`There are ratings on the scale ${labels}, so its labels must stay.`);
  }
  const muted = used.find((label) => isDangerous(round.plan, label) && !isDangerous(plan, label));
  if (muted) refusePlan(`There are ratings of "${muted}", so it must stay marked “Adjudicate”.`);
}

/** A former name passes to another rater only if no work was given or done under it. */
function withOwnNames(round: RatingRound, rater: Rater, all: readonly Rater[]): Rater {
  const { name, group, formerNames = [] } = rater;
  const kept = [...new Set(formerNames)].filter((former) => {
    const key = folded(former);
    if (!all.some((other) => other !== rater && folded(other.name) === key)) return true;
    if ([...round.entries, ...round.handouts].every((line) => folded(line.rater) !== key))
      return false;
    return refusePlan(`Files that bear the name "${former}" are ${name}'s. Choose another name.`);
  });
  if (kept.at(-1) === name) kept.pop();
  return { name, group, ...(kept.length > 0 && { formerNames: kept }) };
}

/** A rater who is renamed has the old name among their `formerNames`. */
export function withPlan(round: RatingRound, given: Plan): RatingRound {
  checkScale(round, given);
  const raters = given.raters.map((rater) => withOwnNames(round, rater, given.raters));
  const answered = new Set(round.entries.map(({ rater }) => rater));
  const lost = [...answered].find((name) => !raterNamed({ raters }, name));
  if (lost !== undefined) refusePlan(`${lost} has given ratings, and so cannot be removed.`);
  return { ...round, plan: { ...given, raters } };
}

/** Makes two raters one. Where they answered differently, that is a conflict. */
export function withRatersJoined(round: RatingRound, kept: Rater, other: Rater): RatingRound {
  if (kept === other) refusePlan('Choose two raters.');
  const joined = {
    ...kept,
    group: kept.group || other.group,
    formerNames: [...new Set([...namesOf(kept), ...namesOf(other)])],
  };
  const raters = round.plan.raters.flatMap((rater) =>
    rater === other ? [] : rater === kept ? joined : rater,
  );
  // Both stand again as if from a file, or else one's answer in the page would hide the other's.
  const [all, imported] = [standings(round), nextTime(round)];
  const entries = [...all.values()].flatMap((theirs) => {
    const { rater, item } = theirs.current;
    const own = rater === other.name && all.get(answerKey({ rater: kept.name, item }));
    if (!own) return [];
    return [own, theirs]
      .flatMap(({ rivals, current }) => [...rivals, current])
      .map((entry) => ({ ...entry, at: 0, imported, settles: undefined }));
  });
  return logged({ ...round, plan: { ...round.plan, raters } }, { entries });
}
