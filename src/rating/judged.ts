// A round's answers with their systems put back: for the analysis, the metrics and the exports.
import { noticeOf } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import { categoriesOf } from '../import/ratings/scale.ts';
import type { HumanScores } from '../import/ratings/scores.ts';
import { isUntranslated } from '../import/ratings/untranslated.ts';
import { RANKING, type Judgement, type Judgements } from '../model/judgements.ts';
import { isPair, partsOf } from './answer.ts';
import { currentEntries, standings, type Standing } from './entries.ts';
import { plannedSegments, type Items, type Place } from './items.ts';
import type { Entry, RatingRound } from './round.ts';

export const MODEL_LABELLED =
  "The sample's ratings and rankings are model-labelled: a language model gave them all, under " +
  'six names.';

export interface Placed extends Place {
  /** In a ranking, the other system, which is later in the bed. */
  rival?: number;
  entry: Entry;
  group: string;
  /** An index into the scale, or into `RANKING`. */
  category: number;
}

function placedPair(items: Items, entry: Entry): Omit<Placed, 'entry' | 'group'>[] {
  const [first, second] = partsOf(entry.item);
  return (items.byId.get(first)?.places ?? []).flatMap(({ system, segment }) =>
    items.systems
      .filter((other) => items.grid[other][segment].id === second)
      .map((other) => {
        const aWins = (entry.value === 'first') === system < other;
        const label = entry.value === 'tie' ? 'tie' : aWins ? 'a' : 'b';
        const [a, rival] = [Math.min(system, other), Math.max(system, other)];
        return { system: a, rival, segment, category: RANKING.labels.indexOf(label) };
      }),
  );
}

/** Each answer, once for every place where its text stands. In order of system, segment and rater. */
export function placedAnswers(round: RatingRound, items: Items): Placed[] {
  const { scale, raters } = round.plan;
  const labels = scale.map(({ label }) => label);
  const order = new Map(raters.map(({ name }, at) => [name, at]));
  const placed = currentEntries(round).flatMap((entry): Placed[] => {
    const rater = raters[order.get(entry.rater) ?? -1];
    if (entry.value === null || !rater) return [];
    const who = { entry, group: rater.group };
    if (isPair(entry.item)) return placedPair(items, entry).map((one) => ({ ...one, ...who }));
    const category = labels.indexOf(entry.value);
    const places = category < 0 ? [] : (items.byId.get(entry.item)?.places ?? []);
    return places.map((place) => ({ ...place, ...who, category }));
  });
  const turn = ({ entry }: Placed): number => order.get(entry.rater) ?? 0;
  return placed.sort(
    (a, b) =>
      a.system - b.system ||
      (a.rival ?? 0) - (b.rival ?? 0) ||
      a.segment - b.segment ||
      turn(a) - turn(b),
  );
}

export function conflictsOf(round: RatingRound, items: Items): Standing[] {
  return [...standings(round).values()].filter(
    ({ current, rivals }) => rivals.length > 0 && items.has(current.item),
  );
}

/** How many judgements are of a text that has been edited or left out since. */
export function staleCount(round: RatingRound, items: Items): number {
  return currentEntries(round).filter(({ item, value }) => value !== null && !items.has(item))
    .length;
}

export function judgementsOf(round: RatingRound, items: Items): Judgements {
  const { source, systems } = items.bed;
  const all = placedAnswers(round, items).map(
    ({ system, rival, segment, entry, group, category }): Judgement => ({
      system: items.nameOf(system),
      ...(rival !== undefined && { rival: items.nameOf(rival) }),
      ...{ segment: String(segment + 1), rater: entry.rater, group, category },
    }),
  );
  const segments = plannedSegments(items.bed, round.plan);
  const untranslated = items.systems.map((system) => {
    const { name, lines } = systems[system];
    const left = segments.filter((at) => isUntranslated(source?.lines[at], lines[at]));
    return [name, left.length / segments.length] as const;
  });
  const [conflicts, stale] = [conflictsOf(round, items).length, staleCount(round, items)];
  return {
    scale: categoriesOf(round.plan.scale),
    ratings: all.filter(({ rival }) => rival === undefined),
    rankings: all.filter(({ rival }) => rival !== undefined),
    untranslated: new Map(untranslated),
    notices: [
      round.modelLabelled === true && noticeOf('model-labelled', MODEL_LABELLED),
      conflicts > 0 &&
        noticeOf(
          'open-conflicts',
          `Not settled: ${plural(conflicts, 'conflict')}. The later answer counts.`,
        ),
      stale > 0 &&
        noticeOf(
          'stale-judgements',
          `Left out: ${plural(stale, 'judgement')} of text that has changed since.`,
        ),
    ].filter((warning) => warning !== false),
  };
}

/** Each output's mean rating or, where there are only rankings, its share of wins. A tie is half. */
export function humanScoresOf(round: RatingRound, items: Items): HumanScores {
  const placed = placedAnswers(round, items);
  const { values = [] } = categoriesOf(round.plan.scale);
  const given = items.bed.systems.map(({ lines }) => lines.map((): number[] => []));
  const isRated = placed.some(({ rival }) => rival === undefined);
  for (const { system, rival, segment, category } of placed) {
    if (rival === undefined) given[system][segment].push(values[category]);
    else if (!isRated) {
      given[system][segment].push(category / 2);
      given[rival][segment].push(1 - category / 2);
    }
  }
  return given.map((own) =>
    own.map((all) => (all.length > 0 ? all.reduce((a, b) => a + b) / all.length : null)),
  );
}
