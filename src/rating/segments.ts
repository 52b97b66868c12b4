// Each segment with its outputs and all that raters said of them.
import { majorityOf } from '../analysis/agreement/majority.ts';
import { patternOf } from '../analysis/agreement/tally.ts';
import { groupBy } from '../base/memo.ts';
import type { Item, Items } from './items.ts';
import { placedAnswers } from './judged.ts';
import { isDangerous } from './plan.ts';
import type { Entry, RatingRound } from './round.ts';

export interface RatedOutput {
  system: number;
  item: Item;
  entries: Entry[];
  /** Absent where no category has over half of the ratings. */
  majority?: string;
  isDisputed: boolean;
  isDangerous: boolean;
}

export interface RatedSegment {
  segment: number;
  source: string;
  outputs: RatedOutput[];
}

/** The segments that anyone has judged, in order. */
export function ratedSegments(round: RatingRound, items: Items): RatedSegment[] {
  const segments = groupBy(placedAnswers(round, items), ({ segment }) => String(segment));
  const rated = Array.from(segments.values(), (answers): RatedSegment => {
    const [{ segment }] = answers;
    const outputs = items.systems.map((system): RatedOutput => {
      const own = answers.filter((one) => one.system === system && one.rival === undefined);
      const pattern = patternOf(own.map(({ category }) => category));
      const entries = own.map(({ entry }) => entry);
      return {
        ...{ system, item: items.grid[system][segment], entries },
        majority: round.plan.scale[majorityOf(pattern) ?? -1]?.label,
        isDisputed: pattern.given.length > 1,
        isDangerous: entries.some(({ value }) => isDangerous(round.plan, value)),
      };
    });
    return { segment, source: items.sourceOf(segment), outputs };
  });
  return rated.sort((a, b) => a.segment - b.segment);
}
