// What each rater was given. The plan cannot tell, since its sample may have changed since.
import { groupBy } from '../base/memo.ts';
import { plural } from '../base/wording.ts';
import { segmentCount } from '../model/testbed.ts';
import { partsOf } from './answer.ts';
import { currentEntries } from './entries.ts';
import { sampledSegments, type Items } from './items.ts';
import { logged } from './log.ts';
import { labelsOf, presentNames } from './plan.ts';
import type { RatingRound } from './round.ts';

/** Notes that a rater has been given what the plan now holds. */
export function withHandout(round: RatingRound, { bed }: Items, rater: string): RatingRound {
  const [{ sample }, segments] = [round.plan, segmentCount(bed)];
  const scale = labelsOf(round.plan.scale);
  const isKnown = round.handouts.some(
    (known) =>
      known.rater === rater &&
      known.segments === segments &&
      known.scale === scale &&
      known.sample?.size === sample?.size &&
      known.sample?.seed === sample?.seed,
  );
  return isKnown ? round : logged(round, { handouts: [{ rater, sample, segments, scale }] });
}

/** The scale that a rater was last given, unless they have had the present one. */
export function outdatedScale({ plan, handouts }: RatingRound, name: string): string | undefined {
  const nameOf = presentNames(plan);
  const given = handouts.filter(({ rater }) => nameOf(rater) === nameOf(name));
  return given.some(({ scale }) => scale === labelsOf(plan.scale))
    ? undefined
    : given.at(-1)?.scale;
}

/** A sentence for each set of segments that raters were given, unless all were given all. */
export function samplesGiven(round: RatingRound, items: Items): string[] {
  const [total, nameOf] = [segmentCount(items.bed), presentNames(round.plan)];
  const handouts = groupBy(round.handouts, ({ rater }) => nameOf(rater));
  const answers = groupBy(currentEntries(round), ({ rater }) => rater);
  const given = round.plan.raters.flatMap(({ name }) => {
    const own = handouts.get(name) ?? [];
    const segments = new Set(
      own.flatMap((one) => sampledSegments(one.segments ?? total, one.sample)),
    );
    // A table of one's own may go beyond the sample.
    for (const { item } of answers.get(name) ?? []) {
      const places = items.byId.get(partsOf(item)[0])?.places ?? [];
      if (places.length > 0 && !places.some(({ segment }) => segments.has(segment)))
        segments.add(places[0].segment);
    }
    const size = [...segments].filter((segment) => segment < total).length;
    const seeds = [...new Set(own.flatMap(({ sample }) => sample?.seed ?? []))];
    const seeded = seeds.length > 0 && size < total ? ` (seed ${seeds.join(', ')})` : '';
    return size > 0 ? { name, size, work: `${size} of ${plural(total, 'segment')}${seeded}` } : [];
  });
  if (given.every(({ size }) => size === total)) return [];
  const groups = groupBy(given, ({ work }) => work);
  return Array.from(groups, ([work, own]) => {
    const who = groups.size === 1 ? 'Raters' : own.map(({ name }) => name).join(', ');
    return `${who} ${groups.size > 1 && own.length === 1 ? 'was' : 'were'} given ${work}.`;
  });
}
