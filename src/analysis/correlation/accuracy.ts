// How often a metric orders two outputs as people do. `direction` is −1 where lower is better.
import type { Pause } from '../../base/pacing.ts';
import type { Points } from './points.ts';
import { lowerBound, sortedDistinct } from './ranks.ts';

export interface TieCalibrated {
  /** The share of a segment's pairs that are ordered alike or tied by both, averaged over segments. */
  accuracy: number;
  /** Metric scores this close count as a tie. It is the value that gives the best accuracy. */
  epsilon: number;
  /** The accuracy of calling every pair a tie, which a useful metric beats. */
  allTies: number;
}

const ROUNDING = 1e-12;
const SEGMENTS_PER_PAUSE = 256;

/** Over one point for each system (Kocmi et al., 2021). */
export function pairwiseAccuracy({ metric, human }: Points, direction: number): number | null {
  let pairs = 0;
  let alike = 0;
  for (let a = 0; a < metric.length; a++) {
    for (let b = 0; b < a; b++, pairs++) {
      const order = Math.sign(direction * (metric[a] - metric[b]));
      if (order === Math.sign(human[a] - human[b])) alike++;
    }
  }
  return pairs > 0 ? alike / pairs : null;
}

/** The points of each segment that has several. */
function rivalsOf({ unit }: Points): number[][] {
  const bySegment: number[][] = [];
  unit.forEach((segment, point) => (bySegment[segment] ??= []).push(point));
  return bySegment.filter((group) => group.length > 1);
}

/** Among a segment's pairs of outputs that people scored differently, pooled. A tie counts half. */
export async function segmentAccuracy(
  points: Points,
  direction: number,
  pause: Pause,
): Promise<number | null> {
  const { metric, human } = points;
  let [pairs, agreement] = [0, 0];
  for (const [index, group] of rivalsOf(points).entries()) {
    if (index % SEGMENTS_PER_PAUSE === 0) await pause();
    for (let i = 0; i < group.length; i++) {
      for (let j = 0; j < i; j++) {
        const preference = Math.sign(human[group[i]] - human[group[j]]);
        pairs += Math.abs(preference);
        agreement += preference * direction * Math.sign(metric[group[i]] - metric[group[j]]);
      }
    }
  }
  return pairs > 0 ? (1 + agreement / pairs) / 2 : null;
}

/** WMT's acc_eq (Deutsch et al., 2023), over the points of segments. */
export async function tieCalibratedAccuracy(
  points: Points,
  direction: number,
  pause: Pause,
): Promise<TieCalibrated | null> {
  const { metric, human } = points;
  const groups = rivalsOf(points);
  if (groups.length === 0) return null;
  /** `lead` is how far the metric favours what people prefer, or either one if they are tied. */
  const eachPair = async (
    visit: (lead: number, isTied: boolean, weight: number) => void,
  ): Promise<void> => {
    for (const [index, group] of groups.entries()) {
      if (index % SEGMENTS_PER_PAUSE === 0) await pause();
      const weight = 2 / (group.length * (group.length - 1) * groups.length);
      for (let i = 0; i < group.length; i++) {
        for (let j = 0; j < i; j++) {
          const gap = direction * (metric[group[i]] - metric[group[j]]);
          const preference = Math.sign(human[group[i]] - human[group[j]]);
          visit(preference === 0 ? Math.abs(gap) : gap * preference, preference === 0, weight);
        }
      }
    }
  };

  // Accuracy only rises where epsilon reaches the gap of a pair that people tie.
  const gaps = [0];
  await eachPair((lead, isTied) => isTied && gaps.push(lead));
  const epsilons = sortedDistinct(gaps);
  const changes = new Float64Array(epsilons.length + 1);
  let accuracy = 0;
  let allTies = 0;
  await eachPair((lead, isTied, weight) => {
    if (isTied) allTies += weight;
    else if (lead > 0) accuracy += weight;
    else return;
    changes[lowerBound(epsilons, lead)] += isTied ? weight : -weight;
  });
  let best = { accuracy: -1, epsilon: 0 };
  epsilons.forEach((epsilon, index) => {
    accuracy += changes[index];
    if (accuracy > best.accuracy + ROUNDING) best = { accuracy, epsilon };
  });
  const share = (value: number): number => Math.max(0, Math.min(1, value));
  return { accuracy: share(best.accuracy), epsilon: best.epsilon, allTies: share(allTies) };
}
