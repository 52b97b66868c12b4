// The record of a round: what was judged, what was decided, and what nobody checked.
import * as v from 'valibot';
import { hashOf } from '../base/hash.ts';
import { groupBy } from '../base/memo.ts';
import { messagesOf } from '../base/notices.ts';
import { plural } from '../base/wording.ts';
import { CANNOT_FIND, KINDS } from '../model/finding-kinds.ts';
import type { CoveredResult } from '../model/finding.ts';
import { segmentCount } from '../model/testbed.ts';
import { isPair } from './answer.ts';
import { currentEntries, standings } from './entries.ts';
import { samplesGiven } from './handouts.ts';
import type { Items } from './items.ts';
import { conflictsOf } from './judged.ts';
import { blindSpotOf, isDangerous } from './plan.ts';
import { casesOf, findingsByItem, type Findings } from './queue.ts';
import { RECORD, type Case, type RatingRecord } from './record-format.ts';
import type { RatingRound } from './round.ts';

export interface OpenRound {
  /** The study's. */
  name: string;
  round: RatingRound;
  items: Items;
}

const REDRAWN =
  'The version of Cotejo that this was signed with kept no copy of it. It is drawn up from the ' +
  'ratings and decisions of that time, without the automatic findings.';

const hashed = new WeakMap<Items, string>();

/** SHA-256 of a JSON array: the source's lines, and then each judged system's. */
export function textHash(items: Items): string {
  if (!hashed.has(items)) {
    const { systems } = items.bed;
    const sources = systems[0].lines.map((_, segment) => items.sourceOf(segment));
    hashed.set(items, hashOf([sources, ...items.systems.map((system) => systems[system].lines)]));
  }
  return hashed.get(items) as string;
}

function ratingsHash(round: RatingRound): string {
  const lines = [...standings(round).values()]
    .flatMap(({ current, rivals }) => [current, ...rivals])
    .filter(({ value, comment, correction }) => value !== null || comment || correction)
    .map((one) =>
      JSON.stringify([one.item, one.rater, one.value, one.comment || '', one.correction || '']),
    );
  return hashOf(lines.sort());
}

function where(...lines: [count: number, text: string][]): string[] {
  return lines.flatMap(([count, text]) => (count > 0 ? text : []));
}

function unrated({ round, items }: OpenRound, cases: readonly Case[]): string[] {
  const { plan } = round;
  const rated = currentEntries(round).filter(({ item, value }) => value !== null && !isPair(item));
  const raters = groupBy(rated, ({ item }) => item);
  const ratedBy = (count: number): number =>
    [...items.byId.keys()].filter((id) => (raters.get(id)?.length ?? 0) === count).length;
  const all = plural(items.byId.size, 'distinct translation');
  const stale = rated.filter(({ item }) => !items.has(item));
  const alarms = stale.filter(({ value }) => isDangerous(plan, value)).length;
  const corrected = cases.filter(({ outcome }) => outcome === 'corrected').length;
  const edited = cases.filter(
    ({ item, changes }) => changes.length > 0 && items.has(item) && !raters.has(item),
  ).length;
  const leftOut = items.bed.systems.flatMap(({ name }) =>
    plan.leftOut.includes(name) ? name : [],
  );
  return [
    ...[blindSpotOf(plan) ?? []].flat(),
    ...where([leftOut.length, `Systems left out of the review: ${leftOut.join(', ')}.`]),
    ...Array.from(
      groupBy(round.unchecked ?? [], ({ reason }) => reason),
      ([reason, own]) =>
        `Neither rated nor checked: ${own.map(({ place }) => place).join('; ')}. ${reason}`,
    ),
    ...samplesGiven(round, items),
    ...where(
      [ratedBy(0), `Rated by nobody: ${ratedBy(0)} of ${all}.`],
      [ratedBy(1), `Rated by only one rater: ${ratedBy(1)} of ${all}.`],
      [
        stale.length,
        `Not counted, since their text has changed or was left out: ` +
          `${plural(stale.length, 'rating')}, ${alarms} of them dangerous.`,
      ],
      [edited, `Not rated since the edit: ${plural(edited, 'edited translation')}.`],
      [corrected, `Neither rated nor checked: the reviewer's ${plural(corrected, 'correction')}.`],
      [
        items.bed.source ? 0 : 1,
        'There is no source. Translations were compared with a reference.',
      ],
    ),
  ];
}

function unchecked(checked: CoveredResult, found: Findings, cases: readonly Case[]): string[] {
  const unread = ['rated', 'withdrawn'];
  const seen = new Set(
    cases.flatMap(({ item, outcome }) => (unread.includes(outcome) ? [] : item)),
  );
  const passed = [...found].flatMap(([id, own]) => (seen.has(id) ? [] : own));
  const accepted = passed.filter((finding) => finding.accepted).length;
  const warnings = passed.length - accepted;
  const skipped = checked.notChecked.map((kind) => KINDS[kind].label.toLowerCase());
  return [
    ...where(
      [accepted, `Accepted before, and not adjudicated: ${plural(accepted, 'automatic finding')}.`],
      [warnings, `Not adjudicated: ${plural(warnings, 'automatic warning')}.`],
      [skipped.length, `Automatic checks not run: ${skipped.join(', ')}.`],
    ),
    'The meaning model was not run. The automatic findings are those of the rules alone.',
    ...checked.coverage.unchecked.map(({ reason }) => reason),
    ...messagesOf(checked.notices),
  ];
}

/** `checked` is the result of checking the same bed. Without one, the record is a redrawn one. */
export function recordOf(open: OpenRound, checked?: CoveredResult): RatingRecord {
  const { name, round, items } = open;
  const found: Findings = checked ? findingsByItem(items, checked) : new Map();
  const cases = casesOf(round, items, found);
  const counted = groupBy(
    currentEntries(round).filter(({ item, value }) => value !== null && items.has(item)),
    ({ rater }) => rater,
  );
  const raters = round.plan.raters.map(({ name, group }) => {
    const own = counted.get(name) ?? [];
    const rankings = own.filter(({ item }) => isPair(item)).length;
    return { name, group, ratings: own.length - rankings, rankings };
  });
  const settled = [...standings(round).values()].filter(
    ({ history, rivals }) => rivals.length === 0 && history.some(({ settles }) => settles),
  );
  // Parsing leaves out what is no part of a record, and puts the fields in one order.
  return v.parse(RECORD, {
    ...{ name, cases, raters, scale: round.plan.scale, hasSource: !!items.bed.source },
    modelLabelled: round.modelLabelled === true,
    textHash: textHash(items),
    ratingsHash: ratingsHash(round),
    segments: segmentCount(items.bed),
    systems: items.systems.map((system) => items.nameOf(system)),
    conflicts: { open: conflictsOf(round, items).length, settled: settled.length },
    notChecked: [
      ...unrated(open, cases),
      ...(checked ? unchecked(checked, found, cases) : [REDRAWN]),
      CANNOT_FIND,
    ],
    ...(!checked && { redrawn: true }),
  });
}
