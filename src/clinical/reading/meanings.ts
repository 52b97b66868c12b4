import type { Reading } from './facts.ts';
import type { Term } from './terms.ts';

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
  'modal',
  'count',
]);

function meaningsOf({ shape, tags, number, text, word }: Term): string[] {
  const values: string[] = [];
  if (shape === 'mark') return values;
  for (const { type, value } of tags) if (!GRAMMAR.has(type)) values.push(value);
  if (number) values.push(`#${number.value}`);
  else if (text && word.cognate) values.push(word.cognate);
  return values;
}

/** What each term may share with its translation: its listed values, and how a cognate would begin. */
export function meaningsIn(reading: Reading): string[][] {
  return (reading.meanings ??= reading.terms.map(meaningsOf));
}
