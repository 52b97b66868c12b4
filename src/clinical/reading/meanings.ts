import { remembered } from './phrases.ts';
import type { Term } from './terms.ts';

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
  'modal',
  'count',
]);

/** What a term may share with its translation: its listed values, and how a cognate would begin. */
export function meaningsOf({ shape, tags, number }: Term, skeleton: string): string[] {
  const values: string[] = [];
  if (shape === 'mark') return values;
  for (const { type, value } of tags) if (!GRAMMAR.has(type)) values.push(value);
  if (number) values.push(`#${number.value}`);
  else if (skeleton.length > 2) values.push(cognateOf(skeleton));
  return values;
}

const cognateOf = remembered((skeleton) => `~${skeleton.slice(0, COGNATE_LETTERS)}`);
