// From tokens to terms: listed phrases, numerals and other words, each in its sentence and clause.
import type { Phrases, Tag } from './phrases.ts';
import { tokenize, type Token } from './tokens.ts';

export interface Term extends Token {
  tags: Tag[];
  sentence: number;
  clause: number;
  number?: WrittenNumber;
  /** Part of a number, a dose or a time that has been read. */
  used?: boolean;
}

export interface WrittenNumber {
  value: number;
  /** What "1.500" is under the other convention. */
  other?: number;
  /** An article, an ordinal or a loose amount ("a couple") need not be a number on both sides. */
  form: 'digits' | 'words' | 'article' | 'ordinal' | 'loose';
  /** The 4 of "4 million". */
  lead?: number;
}

// These two are the hottest code of the checks, so they make no closures.
export function tagOf(term: Term | undefined, type: string): Tag | undefined {
  if (term) for (const tag of term.tags) if (tag.type === type) return tag;
  return undefined;
}

export function has(term: Term | undefined, type: string, value: string): boolean {
  if (term) for (const tag of term.tags) if (tag.value === value && tag.type === type) return true;
  return false;
}

export function isCue(term: Term | undefined, value: string): boolean {
  return has(term, 'cue', value);
}

/** Whether a term follows the one before it without a space. */
export function isJoined(terms: readonly Term[], at: number): boolean {
  return at > 0 && terms[at]?.start === terms[at - 1]?.end;
}

export function isCapitalised({ raw }: Token): boolean {
  return raw[0] !== raw[0].toLowerCase();
}

/** Neither punctuation nor a word of grammar. */
export function isContent({ shape, tags }: Term): boolean {
  if (shape === 'mark') return false;
  for (const { type, value, faint } of tags)
    if (!faint && value !== 'filler' && GRAMMAR.has(type)) return false;
  return true;
}

const GRAMMAR = new Set(['function', 'cue', 'break', 'negation', 'light', 'modal']);

function endsSentence(token: Token, before: Term | undefined, next: Token | undefined): boolean {
  // "P.m." takes the full stop with it.
  if (token.shape === 'word') return token.raw.endsWith('.') && !!next && isCapitalised(next);
  if (token.text !== '.') return '!?;\n•'.includes(token.text);
  return !isCue(before, 'title') && (next?.shape !== 'word' || !/^\p{Ll}/u.test(next.raw));
}

interface Words {
  tokens: Token[];
  keys: string[][];
  unsure: Set<Token>;
}

/** A text's tokens, with the words that hold several cut apart. */
function wordsIn(text: string, phrases: Phrases): Words {
  const words: Words = { tokens: [], keys: [], unsure: new Set() };
  for (const token of tokenize(text, phrases.fold)) {
    const pieces = token.shape === 'word' ? phrases.wordsOf(token.text) : undefined;
    if (!pieces || (pieces.length === 1 && pieces[0].text === token.text)) {
      words.tokens.push(token);
      words.keys.push(pieces?.[0].keys ?? [token.text]);
      continue;
    }
    // Folding may have changed the word's length.
    const place = (letters: number): number =>
      token.start + (letters * token.raw.length) / token.text.length;
    let letters = 0;
    for (const { text: piece, length, keys, isUnsure } of pieces) {
      const [start, end] = [Math.floor(place(letters)), Math.ceil(place((letters += length)))];
      if (piece === '') continue;
      const part: Token = { shape: 'word', raw: text.slice(start, end), text: piece, start, end };
      words.tokens.push(part);
      words.keys.push(keys);
      if (isUnsure) words.unsure.add(part);
    }
  }
  return words;
}

export function termsOf(text: string, phrases: Phrases): { terms: Term[]; tokens: Token[] } {
  const { tokens, keys, unsure } = wordsIn(text, phrases);
  const terms: Term[] = [];
  let sentence = 0;
  let clause = 0;
  for (let at = 0; at < tokens.length;) {
    const { length, tags } = phrases.match(keys, at);
    const first = tokens[at];
    const last = tokens[at + length - 1];
    at += length;
    const term: Term = {
      shape: length === 1 ? first.shape : 'word',
      raw: length === 1 ? first.raw : text.slice(first.start, last.end),
      text: length === 1 ? first.text : '',
      start: first.start,
      end: last.end,
      tags:
        unsure.size > 0 && unsure.has(first) ? tags.map((tag) => ({ ...tag, faint: true })) : tags,
      sentence,
      clause,
      number: undefined,
      used: false,
    };
    if (tagOf(term, 'break')?.faint === false) term.clause = ++clause;
    if (endsSentence(last, terms.at(-1), tokens[at])) {
      sentence++;
      clause++;
    } else if (first.text === ',' || (first.text === ':' && tokens[at]?.start !== last.end))
      clause++;
    // One word may be a number and its unit, as a dual is.
    const count = tagOf(term, 'count');
    if (count)
      terms.push({
        ...term,
        tags: [],
        number: { value: Number(count.value), form: count.faint ? 'loose' : 'words' },
      });
    terms.push(term);
  }
  return { terms, tokens };
}
