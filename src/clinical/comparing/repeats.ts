// A fact that one side says twice, so that its change hides behind its twin: "2 in the morning, 2 at
// noon and 1 at night" against "2, 1 and 1".
import type { Kind } from '../../model/finding-kinds.ts';
import { nearValues } from '../knowledge/relations.ts';
import { isStated, type Fact, type Measure } from '../reading/facts.ts';
import { isSameMeasure } from './equal-measures.ts';
import { kindOf } from './measures.ts';
import { MAX_CANDIDATES, type FactComparison } from './sides.ts';

const NAMES: [type: string, kind: Kind][] = [
  ['drug', 'drug'],
  ['site', 'site-route'],
];

/** The one place where two lists differ, if the source has that fact elsewhere too. */
function hiddenChange<One extends Fact>(
  { differences }: FactComparison,
  [source, translation]: One[][],
  isSame: (a: One, b: One) => boolean,
): [One, One] | undefined {
  if (source.length !== translation.length || source.length > MAX_CANDIDATES) return undefined;
  const [at, ...more] = [...source.keys()].filter((one) => !isSame(source[one], translation[one]));
  if (at === undefined || more.length > 0) return undefined;
  const isSaid = differences.some(({ severity }) => severity === 'critical');
  const isRepeated = source.some((other, index) => index !== at && isSame(source[at], other));
  return isRepeated && !isSaid ? [source[at], translation[at]] : undefined;
}

/** `sides` holds each text's measures of one sort, in their order. */
export function compareRepeatedMeasures(comparison: FactComparison, sides: Fact[][]): void {
  if (!comparison.isClinical) return;
  const change = hiddenChange(
    comparison,
    sides.map((facts) => facts.filter((fact): fact is Measure => 'number' in fact)),
    (a, b) => a.number === b.number || isSameMeasure(a, b),
  );
  if (change) comparison.changed(kindOf(change[0]), 'critical', ...change);
}

export function compareRepeatedNames(comparison: FactComparison): void {
  if (!comparison.isClinical) return;
  for (const [type, kind] of NAMES) {
    const sides = comparison.readings.map(({ concepts }) =>
      concepts.filter((fact) => fact.type === type && isStated(fact)),
    );
    const change = hiddenChange(comparison, sides, (a, b) => a.value === b.value);
    if (change && !nearValues(change[0].value).includes(change[1].value))
      comparison.changed(kind, 'critical', ...change);
  }
}
