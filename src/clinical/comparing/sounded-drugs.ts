import { isStated, type Fact, type Reading } from '../reading/facts.ts';

function isGuessed({ type, strength }: Fact): boolean {
  return type === 'drug' && strength === 'faint';
}

/** A word that only sounds like a medicine is that medicine if the other text names it. */
export function withDrugsConfirmed(reading: Reading, other: Reading): Reading {
  if (!reading.concepts.some(isGuessed)) return reading;
  const named = new Set(other.concepts.filter(isStated).map(({ value }) => value));
  const concepts = reading.concepts.map((fact): Fact =>
    isGuessed(fact) && named.has(fact.value) ? { ...fact, strength: 'plain' } : fact,
  );
  return { ...reading, concepts };
}
