// The greedy search of Giménez and Màrquez (2008) for the set whose mean follows people best.
import type { Pause } from '../../base/pacing.ts';
import { combinationName, unitScores } from '../../metrics/combination.ts';
import type { MeasuredMetric } from '../../metrics/measurements.ts';
import { mean, pearson } from './coefficients.ts';
import type { Judged } from './points.ts';
import type { SearchResult, SearchStep } from './result.ts';

const FOLDS = 5;
const LEAST_GAIN = 1e-9;

interface Candidate {
  metric: MeasuredMetric;
  /** On the combination's scale, for each row. NaN where it has no score. */
  scores: Float64Array;
}

/** The rated outputs that every set is judged on. */
interface Rows {
  human: Float64Array;
  segments: number[];
  candidates: Candidate[];
}

/** Whether a set can name it. No member is a combination, or has a set of references of its own. */
function canBeMember({ id, key, level, unavailable }: MeasuredMetric): boolean {
  return !unavailable && level !== 'combined' && !(id !== undefined && key.includes('@'));
}

function picked(values: Float64Array, places: readonly number[]): Float64Array {
  const chosen = new Float64Array(places.length);
  for (let i = 0; i < places.length; i++) chosen[i] = values[places[i]];
  return chosen;
}

function rowsWhere({ human, segments, candidates }: Rows, keep: (row: number) => boolean): Rows {
  const places = [...segments.keys()].filter(keep);
  return {
    human: picked(human, places),
    segments: places.map((row) => segments[row]),
    candidates: candidates.map(({ metric, scores }) => ({
      metric,
      scores: picked(scores, places),
    })),
  };
}

async function rowsOf(metrics: MeasuredMetric[], judged: Judged, pause: Pause): Promise<Rows> {
  const rated = judged.human.flatMap((ratings, system) =>
    judged.segments.flatMap((segment) => {
      const rating = ratings[segment];
      return rating === null ? [] : { system, segment, rating };
    }),
  );
  const candidates: Candidate[] = [];
  for (const metric of metrics) {
    await pause();
    const scaled = unitScores(metric);
    const scores = rated.map(({ system, segment }) => scaled[system][segment] ?? NaN);
    candidates.push({ metric, scores: new Float64Array(scores) });
  }
  const human = new Float64Array(rated.map(({ rating }) => rating));
  return rowsWhere({ human, segments: rated.map(({ segment }) => segment), candidates }, (row) =>
    candidates.some(({ scores }) => !Number.isNaN(scores[row])),
  );
}

/**
 * The set's mean for each row. A row that no member scores gets the mean of the others, so that a
 * metric cannot win by scoring only a few easy rows.
 */
function combined(members: readonly Candidate[], rows: number): Float64Array {
  const sums = new Float64Array(rows);
  const counts = new Float64Array(rows);
  for (const { scores } of members) {
    for (let row = 0; row < rows; row++) {
      if (Number.isNaN(scores[row])) continue;
      sums[row] += scores[row];
      counts[row]++;
    }
  }
  for (let row = 0; row < rows; row++) sums[row] /= counts[row];
  if (!counts.includes(0)) return sums;
  const scored = sums.filter((value) => !Number.isNaN(value));
  const filler = scored.every((value) => value === scored[0]) ? (scored[0] ?? 0) : mean(scored);
  return sums.map((value) => (Number.isNaN(value) ? filler : value));
}

/** The first step takes the best metric. Each next one is kept only if the correlation rises. */
async function greedySteps({ human, candidates }: Rows, pause: Pause): Promise<SearchStep[]> {
  const fit = async (members: Candidate[]): Promise<number | null> => {
    await pause();
    return pearson(combined(members, human.length), human);
  };
  const ranking: { candidate: Candidate; metric: string; alone: number }[] = [];
  for (const candidate of candidates) {
    const alone = await fit([candidate]);
    if (alone !== null) ranking.push({ candidate, metric: candidate.metric.key, alone });
  }
  ranking.sort((a, b) => b.alone - a.alone || (a.metric < b.metric ? -1 : 1));
  const members: Candidate[] = [];
  const steps: SearchStep[] = [];
  let best = -Infinity;
  for (const { candidate, metric, alone } of ranking) {
    const pearson = await fit([...members, candidate]);
    const kept = pearson !== null && pearson > best + LEAST_GAIN;
    if (kept) best = pearson;
    if (kept) members.push(candidate);
    steps.push({ metric, alone, pearson, kept });
  }
  return steps;
}

function keptIn(steps: SearchStep[]): string[] {
  return steps.filter(({ kept }) => kept).map(({ metric }) => metric);
}

function named({ candidates }: Rows, keys: string[]): Candidate[] {
  return keys.flatMap((key) => candidates.filter(({ metric }) => metric.key === key));
}

/** Deals the rated documents out to the folds in turn, or the segments if there are too few. */
function dealFolds(
  { segments }: Rows,
  { documents }: Judged,
): { foldedBy: SearchResult['foldedBy']; foldOf: Map<number, number> } {
  const rated = new Set(segments);
  const whole = [...documents.values()].filter((own) => own.some((segment) => rated.has(segment)));
  const byDocument = whole.length >= FOLDS;
  const groups = byDocument ? whole : [...rated].sort((a, b) => a - b).map((segment) => [segment]);
  return {
    foldedBy: byDocument ? 'document' : 'segment',
    foldOf: new Map(groups.flatMap((own, place) => own.map((segment) => [segment, place % FOLDS]))),
  };
}

/** Sets differ in mean and spread, which would count against them once their folds are pooled. */
function standardised(values: Float64Array): Float64Array {
  const centre = mean(values);
  const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
  return values.map((value) => (spread > 0 ? (value - centre) / spread : 0));
}

export async function searchCombination(
  metrics: readonly MeasuredMetric[],
  judged: Judged,
  pause: Pause,
): Promise<SearchResult> {
  const rows = await rowsOf(metrics.filter(canBeMember), judged, pause);
  const steps = await greedySteps(rows, pause);
  const members = keptIn(steps);

  const { foldedBy, foldOf } = dealFolds(rows, judged);
  const predictions = new Float64Array(rows.human.length);
  const folds: SearchResult['folds'] = [];
  for (const fold of [...new Set(foldOf.values())]) {
    const isHeldOut = (row: number): boolean => foldOf.get(rows.segments[row]) === fold;
    const training = rowsWhere(rows, (row) => !isHeldOut(row));
    const found = keptIn(await greedySteps(training, pause));
    const scores = standardised(combined(named(rows, found), predictions.length));
    const own = [...predictions.keys()].filter(isHeldOut);
    for (const row of own) predictions[row] = scores[row];
    folds.push({ members: found, pearson: pearson(picked(scores, own), picked(rows.human, own)) });
  }
  const set = named(rows, members).map(({ metric }) => metric);
  return {
    members,
    metric: members.length > 0 ? combinationName(set) : null,
    fitted: steps.findLast(({ kept }) => kept)?.pearson ?? null,
    heldOut: pearson(predictions, rows.human),
    points: predictions.length,
    steps,
    foldedBy,
    folds,
  };
}
