// From ratings as they were written to judgements: one scale, one spelling of each name, and one
// rating by a rater for an item.
import { remember } from '../../base/memo.ts';
import { folded } from '../../base/names.ts';
import { noticeOf } from '../../base/notices.ts';
import { plural } from '../../base/wording.ts';
import {
  itemKey,
  RANKING,
  type Categories,
  type Judgement,
  type Judgements,
} from '../../model/judgements.ts';
import { weightOf } from './mqm.ts';
import type { WrittenRating } from './read-judgements.ts';
import { apparentScale, categoryFinder, refuseOffScale } from './scale.ts';

/** Gives each name as it was first written. */
function speller(): (name: string) => string {
  const [byKey, byName] = [new Map<string, string>(), new Map<string, string>()];
  const keyOf = (name: string): string => folded(name).replace(/\.$/, '');
  return (name) => remember(byName, name, () => remember(byKey, keyOf(name), () => name));
}

function untranslatedShares(
  written: readonly WrittenRating[],
  systemOf: (name: string) => string,
): Map<string, number> {
  const systems = new Map<string, Map<string, boolean>>();
  for (const { system, segment, untranslated } of written) {
    if (untranslated === undefined) continue;
    remember(systems, systemOf(system), () => new Map()).set(segment, untranslated);
  }
  return new Map(
    Array.from(systems, ([name, own]) => [
      name,
      [...own.values()].filter(Boolean).length / own.size,
    ]),
  );
}

export function settleJudgements(
  written: readonly WrittenRating[],
  known?: Categories,
): Judgements {
  const rated = written.filter(({ rival }) => rival === undefined);
  const scale = known ?? apparentScale(rated.map(({ value }) => value));
  const find = categoryFinder(scale);
  // An MQM file has a row for each error, and an output counts by its worst.
  const severities = rated.some(({ value }) => weightOf(value)) && scale.labels.map(weightOf);
  const weights = severities && !severities.includes(undefined) && (severities as number[]);
  const found = new Map<string, number | null | undefined>();
  const [systemOf, segmentOf, raterOf, groupOf] = [speller(), speller(), speller(), speller()];
  const groups = new Map<string, string>();
  const judgements = new Map<string, Judgement>();
  const conflicts: string[] = [];
  for (const row of written) {
    const { value, place } = row;
    const category =
      row.rival === undefined
        ? remember(found, value, () => find(value))
        : RANKING.labels.indexOf(value);
    if (category === undefined) refuseOffScale(place, value, scale);
    if (category === null) continue;
    const rater = raterOf(row.rater);
    if (row.group) groups.set(rater, groupOf(row.group));
    const one: Judgement = {
      ...{ system: systemOf(row.system), segment: segmentOf(row.segment), rater, category },
      ...(row.group && { group: groupOf(row.group) }),
      ...(row.rival !== undefined && { rival: systemOf(row.rival) }),
    };
    // A pair is the same pair whichever way round it was shown.
    if (one.rival !== undefined && one.rival < one.system) {
      [one.system, one.rival, one.category] = [one.rival, one.system, 2 - category];
    }
    const key = `${one.rival !== undefined}${itemKey(one)}\0${rater}`;
    const earlier = judgements.get(key)?.category ?? one.category;
    if (weights && one.rival === undefined) {
      if (weights[earlier] > weights[category]) continue;
    } else if (earlier !== one.category) conflicts.push(place);
    judgements.set(key, one);
  }
  const all = [...judgements.values()];
  for (const one of all) one.group ??= groups.get(one.rater);
  const conflict = noticeOf(
    'repeated-judgement',
    `A rater judged an item again, differently, ${plural(conflicts.length, 'time')} (first at ` +
      `${conflicts[0]}). The later answer counts.`,
  );
  return {
    scale,
    ratings: all.filter(({ rival }) => rival === undefined),
    rankings: all.filter(({ rival }) => rival !== undefined),
    untranslated: untranslatedShares(written, systemOf),
    notices: conflicts.length > 0 ? [conflict] : [],
  };
}
