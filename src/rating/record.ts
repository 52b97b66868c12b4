// The record of a review: what was judged, what was decided, and what nobody checked.
import { messagesOf } from '../base/notices.ts';
import { VERSION } from '../base/version.ts';
import { plural } from '../base/wording.ts';
import { CANNOT_FIND, KINDS } from '../model/finding-kinds.ts';
import type { CheckResult } from '../model/finding.ts';
import { isPair } from './answer.ts';
import { currentEntries } from './entries.ts';
import { plannedSegments, type Items } from './items.ts';
import {
  findingsByItem,
  isDangerous,
  obstacles,
  queueOf,
  signatureOf,
  textHash,
  type Queued,
  type Signature,
} from './queue.ts';
import type { Rater, RatingRound } from './round.ts';

export interface ReviewRecord {
  signature?: Signature;
  obstacles: string[];
  textHash: string;
  version: string;
  segments: number;
  systems: string[];
  raters: (Rater & { ratings: number })[];
  queue: Queued[];
  notChecked: string[];
}

function unchecked(
  review: RatingRound,
  items: Items,
  checked: CheckResult,
  queue: Queued[],
): string[] {
  const rated = currentEntries(review).filter(({ item, value }) => value !== null && !isPair(item));
  const counts = new Map<string, number>();
  for (const { item } of rated) counts.set(item, (counts.get(item) ?? 0) + 1);
  const ratedBy = (raters: number): number =>
    [...items.byId.keys()].filter((id) => (counts.get(id) ?? 0) === raters).length;
  const all = plural(items.byId.size, 'distinct translation');
  const { sample, leftOut } = review.plan;
  const sampled = plannedSegments(items.bed, review.plan).length;
  const stale = rated.filter(({ item }) => !items.has(item));
  const alarms = stale.filter((entry) => isDangerous(review, entry)).length;
  const queued = new Set(queue.map(({ item }) => item.id));
  const passed = [...findingsByItem(items, checked)].flatMap(([id, own]) =>
    queued.has(id) ? [] : own,
  );
  const accepted = passed.filter((finding) => finding.accepted).length;
  const corrected = queue.filter(({ decision }) => decision?.verdict === 'corrected').length;
  const skipped = checked.notChecked.map((kind) => KINDS[kind].label.toLowerCase());
  const lines: [count: number, text: string][] = [
    [leftOut.length, `Systems left out of the review: ${leftOut.join(', ')}.`],
    [
      checked.segments - sampled,
      `Raters were given ${sampled} of ${plural(checked.segments, 'segment')} (seed ${sample?.seed}).`,
    ],
    [ratedBy(0), `Rated by nobody: ${ratedBy(0)} of ${all}.`],
    [ratedBy(1), `Rated by only one rater: ${ratedBy(1)} of ${all}.`],
    [
      stale.length,
      `Not counted, since their text has changed or was left out: ${plural(stale.length, 'rating')}, ` +
        `${alarms} of them dangerous.`,
    ],
    [corrected, `Neither rated nor checked: the reviewer's ${plural(corrected, 'correction')}.`],
    [accepted, `Accepted before, and not adjudicated: ${plural(accepted, 'automatic finding')}.`],
    [
      passed.length - accepted,
      `Not adjudicated: ${plural(passed.length - accepted, 'automatic warning')}.`,
    ],
    [items.bed.source ? 0 : 1, 'There is no source. Translations were compared with a reference.'],
    [checked.notChecked.length, `Automatic checks not run: ${skipped.join(', ')}.`],
  ];
  return [
    ...lines.flatMap(([count, text]) => (count > 0 ? text : [])),
    ...messagesOf(checked.notices),
    CANNOT_FIND,
  ];
}

export function recordOf(review: RatingRound, items: Items, checked: CheckResult): ReviewRecord {
  const queue = queueOf(review, items, checked);
  const counted = currentEntries(review).filter(
    ({ item, value }) => value !== null && items.byId.has(item),
  );
  return {
    signature: signatureOf(review, items, queue),
    obstacles: obstacles(review, items, queue),
    textHash: textHash(items),
    version: VERSION,
    segments: checked.segments,
    systems: items.systems.map((system) => items.nameOf(system)),
    raters: review.plan.raters.map((rater) => ({
      ...rater,
      ratings: counted.filter((entry) => entry.rater === rater.name).length,
    })),
    queue,
    notChecked: unchecked(review, items, checked, queue),
  };
}
