// The words that the rules cannot vouch for. The model doubts "three days" for "72 hours", and the
// rules know better; so its doubts count only where they have nothing to say.
import type { TextSpan } from '../../model/finding.ts';
import { isKey } from '../comparing/omissions.ts';
import { deniedOpposites } from '../comparing/polarity.ts';
import { nearValues, oppositesOf } from '../knowledge/relations.ts';
import type { Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { isContent, tagOf } from '../reading/terms.ts';

/** In terms. "No se debe mojar" says "dry" with its third. */
const DENIED_WORDS = 6;

export interface OpenWord extends TextSpan {
  /** A listed symptom, food or the like, whose loss the rules see better than the model. */
  isKey: boolean;
}

/** What the rules leave to the model in one row. */
export interface Unvouched {
  /** Of the original, and of the translation. */
  words: OpenWord[][];
  /** The row is no instruction, and too long to be read as one. */
  isProse: boolean;
}

export function unvouchedIn(source: Reading, translation: Reading): Unvouched {
  const words = [openWords(source, translation), openWords(translation, source)];
  return { words, isProse: !source.isClinical };
}

function openWords(own: Reading, other: Reading): OpenWord[] {
  const there = new Set([
    ...other.terms.flatMap(({ tags }) => tags.map(({ value }) => value)),
    ...other.concepts.map(({ value }) => value),
    ...deniedOpposites(other, DENIED_WORDS),
  ]);
  const denied = new Set(own.negations.flatMap(({ scope }) => scope.slice(0, DENIED_WORDS)));
  const isTurned = (meaning: string): boolean =>
    [...(oppositesOf(meaning)?.keys() ?? [])].some((opposite) => there.has(opposite));
  const isThere = (meaning: string): boolean =>
    there.has(meaning) || nearValues(meaning).some((near) => there.has(near));
  const isRead = own.language.code !== '' && other.language.code !== '';
  return own.terms
    .filter((term, at) => {
      if (!isRead) return term.shape !== 'mark';
      const isFact = term.used || term.number || tagOf(term, 'negation') || tagOf(term, 'negative');
      const meanings = meaningsIn(own)[at];
      const isAnswered = meanings.some(isThere) || (denied.has(at) && meanings.some(isTurned));
      return !isFact && isContent(term) && !isAnswered;
    })
    .map((term) => ({ start: term.start, end: term.end, isKey: isKey(term) }));
}
