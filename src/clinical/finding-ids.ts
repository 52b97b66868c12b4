import { hashOf } from '../base/hash.ts';
import type { Difference, Finding } from '../model/finding.ts';
import type { Reading } from './reading/facts.ts';

export type SegmentFinding = Omit<Finding, 'segment' | 'accepted'>;

const ID_LENGTH = 20;

/** The message is left out of the id, so that a better wording reopens nothing. */
export function identified(
  differences: Difference[],
  readings: Reading[],
  origin: Pick<Finding, 'against' | 'reference'>,
): SegmentFinding[] {
  if (differences.length === 0) return [];
  const texts = hashOf(readings.map(({ text }) => text));
  return differences.map(({ kind, severity, message, sourceSpans, translationSpans }) => {
    const spans = [sourceSpans, translationSpans].map((list) =>
      list.map(({ start, end }) => [start, end]),
    );
    const id = hashOf([texts, kind, severity, spans]).slice(0, ID_LENGTH);
    return { kind, severity, message, ...origin, sourceSpans, translationSpans, id };
  });
}
