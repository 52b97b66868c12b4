// The meaning model reads a review a few rows at a time, after the rules, while the reviewer works.
import type { CheckResult } from '../model/finding.ts';
import type { WorkOptions } from '../runtime/progress.ts';
import { isWaiting, keepResult, keyOf, type Memory } from './findings.ts';
import { bedOfPairs, type Pair } from './pairs.ts';

const ROWS_AT_ONCE = 60;

/** Reads the next rows that wait for it, and keeps what it finds in the memory. */
export async function judgeSome(
  pairs: readonly Pair[],
  memory: Memory,
  work: WorkOptions,
): Promise<void> {
  const waiting = pairs.filter((pair) => isWaiting(pair, memory));
  if (waiting.length === 0) return;
  const [{ slot = 0 }] = waiting;
  const own = waiting.filter((pair) => (pair.slot ?? 0) === slot).slice(0, ROWS_AT_ONCE);
  const findings = own.flatMap((pair, i) =>
    (memory.verdicts.get(keyOf(pair))?.findings ?? []).map((one) => ({ ...one, segment: i + 1 })),
  );
  const ruled: CheckResult = {
    ...memory.ruled[slot],
    segments: own.length,
    systems: [{ name: 'translation', findings }],
  };
  const { withMeaning } = await import('../clinical/meaning/with-meaning.ts');
  // Nothing is stored before the user asks.
  const result = await withMeaning(bedOfPairs(own), ruled, { ...work, cache: false });
  memory.judged[slot] = { ...result, systems: [] };
  if (!result.notChecked.includes('meaning')) keepResult(memory, own, result);
}
