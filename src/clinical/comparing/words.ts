import type { Reading } from '../reading/facts.ts';

const COGNATE_LETTERS = 5;
const GRAMMAR = new Set([
  'function',
  'cue',
  'break',
  'light',
  'negation',
  'loan',
  'risky',
  'latin',
  'number',
  'fraction',
  'ordinal',
  'scale',
]);

/** What a term may share with its translation: its listed values, and how a cognate would begin. */
export function meaningsAt({ terms, skeletons }: Reading, at: number): string[] {
  const term = terms[at];
  if (!term || term.shape === 'mark') return [];
  const values = term.tags.filter(({ type }) => !GRAMMAR.has(type)).map(({ value }) => value);
  if (term.number) values.push(`#${term.number.value}`);
  else if (skeletons[at].length > 2) values.push(`~${skeletons[at].slice(0, COGNATE_LETTERS)}`);
  return values;
}
