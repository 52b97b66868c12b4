// The set-up form's plan, until it is saved.
import { folded } from '../../src/base/names.ts';
import { isFourPoint } from '../../src/import/ratings/scale.ts';
import { namesOf, newPlan, type Plan, type Rater } from '../../src/rating/plan.ts';
import type { SetupDraft } from './drafts.ts';

/** A saved rater takes their name along, so that they stay one rater under a new one. */
function renameable(rater: Rater): Rater {
  return { ...rater, formerNames: namesOf(rater) };
}

export function draftOf(base?: Plan): SetupDraft {
  const plan = base ? { ...base, raters: base.raters.map(renameable) } : newPlan();
  const kind = isFourPoint(plan.scale) ? 'four-point' : plan.scale.length > 0 ? 'own' : 'none';
  return { plan, kind, base };
}

/** Follows the raters that an import has added, or that were joined, since the draft was begun. */
export function rebased(draft: SetupDraft, saved?: Plan): SetupDraft {
  const { base, plan } = draft;
  if (!base || !saved || base.raters === saved.raters) return draft;
  const names = (rater: Rater): string => JSON.stringify(namesOf(rater));
  const [then, now] = [base, saved].map(({ raters }) => new Set(raters.map(names)));
  const added = saved.raters.filter((rater) => !then.has(names(rater)));
  const kept = plan.raters.filter(({ name, formerNames }) =>
    formerNames
      ? now.has(JSON.stringify(formerNames))
      : !added.some((other) => folded(other.name) === folded(name)),
  );
  return { ...draft, base: saved, plan: { ...plan, raters: [...kept, ...added.map(renameable)] } };
}

/** Groups that differ only in case are one group. */
export function tidied(plan: Plan): Plan {
  const groups = new Map(
    plan.raters.toReversed().map(({ group }) => [folded(group), group.trim()]),
  );
  return {
    ...plan,
    scale: plan.scale.map((category) => ({ ...category, label: category.label.trim() })),
    raters: plan.raters.map((rater) => ({
      ...rater,
      name: rater.name.trim(),
      group: groups.get(folded(rater.group)) ?? '',
    })),
  };
}
