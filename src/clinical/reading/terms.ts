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
}

export function tagOf(term: Term | undefined, type: string): Tag | undefined {
  return term?.tags.find((tag) => tag.type === type);
}

export function has(term: Term | undefined, type: string, value: string): boolean {
  return term?.tags.some((tag) => tag.type === type && tag.value === value) ?? false;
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
  return (
    shape !== 'mark' &&
    !tags.some(({ type, value, faint }) => !faint && GRAMMAR.has(type) && value !== 'filler')
  );
}

const GRAMMAR = new Set(['function', 'cue', 'break', 'negation', 'light']);

function endsSentence(token: Token, before: Term | undefined, next: Token | undefined): boolean {
  // "P.m." takes the full stop with it.
  if (token.shape === 'word') return token.raw.endsWith('.') && !!next && isCapitalised(next);
  if (token.text !== '.') return '!?;\n•'.includes(token.text);
  return !isCue(before, 'title') && (next?.shape !== 'word' || isCapitalised(next));
}

export function termsOf(text: string, phrases: Phrases): { terms: Term[]; tokens: Token[] } {
  const tokens = tokenize(text);
  const keys = tokens.map((token) =>
    token.shape === 'word' ? phrases.keysOf(token.text) : [token.text],
  );
  const terms: Term[] = [];
  let sentence = 0;
  let clause = 0;
  for (let at = 0; at < tokens.length;) {
    const { length, tags } = phrases.match(keys, at);
    const [first, last] = [tokens[at], tokens[at + length - 1]];
    const { start } = first;
    const { end } = last;
    at += length;
    if (tags.some(({ type }) => type === 'break')) clause++;
    const term: Term =
      length === 1
        ? {
            shape: first.shape,
            raw: first.raw,
            text: first.text,
            start,
            end,
            tags,
            sentence,
            clause,
          }
        : {
            shape: 'word',
            raw: text.slice(start, end),
            text: '',
            start,
            end,
            tags,
            sentence,
            clause,
          };
    if (endsSentence(last, terms.at(-1), tokens[at])) {
      sentence++;
      clause++;
    } else if (first.text === ',' || (first.text === ':' && tokens[at]?.start !== end)) clause++;
    terms.push(term);
  }
  return { terms, tokens };
}
