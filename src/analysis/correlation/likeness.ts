// QUEEN, KING and ORANGE: judging metrics by how they score references, without any rating.
import { CotejoError } from '../../base/errors.ts';
import type { Pause } from '../../base/pacing.ts';
import { segmentScores, type Measurements } from '../../metrics/measurements.ts';
import { readSignature } from '../../metrics/signatures.ts';
import { segmentCount, type Column, type TestBed } from '../../model/testbed.ts';
import { mean } from './coefficients.ts';
import type { Likeness, QueenScores } from './result.ts';

/** By metric, output and segment. Higher is better, and NaN is no score. */
type Merits = Float64Array[][];

export interface Rescoring {
  keys: string[];
  /** Scores another bed with those metrics. */
  measure(bed: TestBed): Promise<Measurements>;
  pause: Pause;
}

/** Scores that are equal may differ by rounding. */
const ROUNDING = 1e-9;

function share(hits: number, cases: number): number | null {
  return cases > 0 ? hits / cases : null;
}

/** Scores the systems, and after them some references as outputs, against other references. */
async function meritsOf(
  bed: TestBed,
  outputs: TestBed['references'],
  against: TestBed['references'],
  { keys, measure }: Rescoring,
): Promise<Merits> {
  const has = ({ lines }: Column<string | null>, at: number): boolean => Boolean(lines[at]?.trim());
  const filled = (column: Column<string | null>): Column => ({
    ...column,
    lines: column.lines.map((text) => text ?? ''),
  });
  const isScorable = (at: number): boolean => against.some((column) => has(column, at));
  const references = against.map((column) => ({
    ...column,
    lines: column.lines.map((text, at) => (isScorable(at) ? text : '')),
  }));
  const systems = [...bed.systems, ...outputs.map(filled)];
  const { metrics } = await measure({ ...bed, systems, references, outside: undefined });
  return keys.flatMap((key) =>
    metrics
      .filter((metric) => metric.key === readSignature(key).metric)
      .map((metric) =>
        systems.map((column, output) =>
          Float64Array.from(segmentScores(metric, output), (score, at) => {
            const isThere = output < bed.systems.length || has(column, at);
            if (score === null || !isThere || !isScorable(at)) return NaN;
            return metric.higherIsBetter ? score : -score;
          }),
        ),
      ),
  );
}

/** `heldOut` has, for each reference, the systems' merits and then its own against the others. */
function kingAndOrange(heldOut: Float64Array[][]): { king: number | null; orange: number | null } {
  let [cases, unbeaten, comparisons, losses] = [0, 0, 0, 0];
  for (const outputs of heldOut) {
    const systems = outputs.slice(0, -1);
    outputs[systems.length].forEach((merit, at) => {
      const rivals = systems.map((system) => system[at]).filter((rival) => !Number.isNaN(rival));
      if (Number.isNaN(merit) || rivals.length === 0) return;
      const beatenBy = rivals.filter((rival) => rival > merit + ROUNDING).length;
      cases++;
      if (beatenBy === 0) unbeaten++;
      comparisons += rivals.length;
      losses += beatenBy;
    });
  }
  return { king: share(unbeaten, cases), orange: share(comparisons - losses, comparisons) };
}

/** `single` has, for each reference, the merits of the systems and then of all references against it. */
function queenOf(bed: TestBed, single: Merits[], metrics: number[], system: number): number | null {
  const shares: number[] = [];
  for (let at = 0; at < segmentCount(bed); at++) {
    const present = [...single.keys()].filter((r) => bed.references[r].lines[at]?.trim());
    if (present.length < 3) continue;
    let [triples, hits] = [0, 0];
    for (const first of present) {
      for (const second of present.filter((other) => other !== first)) {
        for (const r of present) {
          let [isScored, holds] = [false, true];
          for (const metric of metrics) {
            const bar = single[second][metric][bed.systems.length + first][at];
            const margin = single[r][metric][system][at] - bar;
            if (!Number.isNaN(margin)) isScored = true;
            if (margin < -ROUNDING) holds = false;
          }
          if (isScored) triples++;
          if (isScored && holds) hits++;
        }
      }
    }
    if (triples > 0) shares.push(hits / triples);
  }
  return shares.length > 0 ? mean(shares) : null;
}

export function checkLikeness({ references }: TestBed): void {
  if (references.length >= 2) return;
  throw new CotejoError(
    'bad-input',
    'KING and ORANGE need two references, and QUEEN three. Give more, or leave likeness out.',
  );
}

export async function likenessOf(bed: TestBed, rescoring: Rescoring): Promise<Likeness> {
  const { references } = bed;
  const { keys, pause } = rescoring;
  const heldOut: Merits[] = [];
  const single: Merits[] = [];
  for (const [r, reference] of references.entries()) {
    heldOut.push(await meritsOf(bed, [reference], references.toSpliced(r, 1), rescoring));
    if (references.length >= 3)
      single.push(await meritsOf(bed, references, [reference], rescoring));
  }
  const queen = async (metrics: number[]): Promise<{ queen?: QueenScores }> => {
    if (single.length === 0) return {};
    const scores: [string, number | null][] = [];
    for (const [system, { name }] of bed.systems.entries()) {
      await pause();
      scores.push([name, queenOf(bed, single, metrics, system)]);
    }
    return { queen: Object.fromEntries(scores) };
  };
  const metrics: [string, Likeness['metrics'][string]][] = [];
  for (const [metric, key] of keys.entries()) {
    await pause();
    const own = kingAndOrange(heldOut.map((merits) => merits[metric]));
    metrics.push([key, { ...own, ...(await queen([metric])) }]);
  }
  return { metrics: Object.fromEntries(metrics), ...(await queen([...keys.keys()])) };
}
