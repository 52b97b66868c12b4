// From tokens to terms: listed phrases, numerals and other words, each in its sentence and clause.
import { CHANGES } from '../knowledge/relations.ts';
import type { Match, Phrases, Tag, Word } from './phrases.ts';
import { scan, type Token } from './tokens.ts';

export interface Term extends Token {
  /** Its first word. */
  word: Word;
  tags: Tag[];
  sentence: number;
  clause: number;
  number?: WrittenNumber;
  /** Part of a number, a dose or a time that has been read. */
  used?: boolean;
  /** A hyphen joins it to what stands before. */
  isHyphenated: boolean;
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

/** Whether one of these is a sure sense of the term, whatever its type. */
export function means(term: Term | undefined, ...values: string[]): boolean {
  return !!term?.tags.some(({ value, faint }) => !faint && values.includes(value));
}

export function isCue(term: Term | undefined, value: string): boolean {
  return has(term, 'cue', value);
}

export function isAndOr(term: Term): boolean {
  return isCue(term, 'and') || isCue(term, 'or');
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

const HYPHENS = '-‐‑';
const PRONOUN: Tag[] = [{ type: 'function', value: 'function', faint: false }];
const GRAMMAR = new Set(['function', 'cue', 'break', 'negation', 'light', 'modal']);

function endsSentence(token: Token, before: Term | undefined, next: Token | undefined): boolean {
  // "P.m." takes the full stop with it.
  if (token.shape === 'word')
    return token.raw[token.raw.length - 1] === '.' && !!next && isCapitalised(next);
  if (token.text !== '.') return '!?;\n•'.includes(token.text);
  return !isCue(before, 'title') && (next?.shape !== 'word' || !/^\p{Ll}/u.test(next.raw));
}

interface Words {
  /** Each word, numeral and mark. A term of one word is the same object. */
  tokens: Term[];
  /** How many are spelled as only other languages spell. */
  strangers: number;
}

function termOf(shape: Token['shape'], raw: string, start: number, word: Word): Term {
  const { text, alone } = word;
  const end = start + raw.length;
  return {
    shape,
    raw,
    text,
    start,
    end,
    word,
    tags: alone.tags,
    sentence: 0,
    clause: 0,
    number: undefined,
    used: false,
    isHyphenated: false,
  };
}

/** A text's tokens, with the words that hold several cut apart. */
function wordsIn(text: string, phrases: Phrases): Words {
  const tokens: Term[] = [];
  let strangers = 0;
  scan(text, (shape, raw, start, read) => {
    if (shape !== 'word') return void tokens.push(termOf(shape, raw, start, phrases.wordOf(read)));
    const { text: folded, words, whole, isStranger } = phrases.written(raw);
    if (isStranger) strangers++;
    if (whole) return void tokens.push(termOf(shape, raw, start, whole));
    // Folding may have changed the word's length.
    const place = (letters: number): number => (letters * raw.length) / folded.length;
    let letters = 0;
    for (const word of words) {
      const [from, to] = [Math.floor(place(letters)), Math.ceil(place((letters += word.length)))];
      if (word.text) tokens.push(termOf(shape, raw.slice(from, to), start + from, word));
    }
  });
  return { tokens, strangers };
}

/**
 * A phrase yields its last word to an amount or a place: "give up" to "up to 4", "en deux" to
 * "deux jours", and "drop under" to "under the tongue".
 */
function phraseAt(tokens: Term[], at: number, phrases: Phrases): Match | undefined {
  const phrase = phrases.match(tokens, at);
  if (!phrase) return undefined;
  const last = at + phrase.length - 1;
  const rival = tokens[last].word.alone.nodes && phrases.match(tokens, last);
  if (phrase.tags.some(({ type }) => type === 'limit'))
    return rival?.tags.some(({ type }) => type === 'site') ? undefined : phrase;
  const counted = tagOf(tokens[last], 'number') && tokens[last + 1];
  if (
    counted &&
    (isContent(counted) || isCue(counted, 'range') || tagOf(counted, 'unit')) &&
    phrase.tags[0].value === 'halve'
  )
    return undefined;
  const next = rival && tokens[last + rival.length];
  const isLimit = rival?.tags.some(({ type, faint }) => type === 'limit' && !faint);
  const isBounded =
    next?.shape === 'numeral' ||
    next?.shape === 'placeholder' ||
    tagOf(next, 'number')?.faint === false;
  const isChange = phrase.tags.some(({ value }) => CHANGES.has(value));
  return isLimit && isBounded && !isChange ? undefined : phrase;
}

export function termsOf(text: string, phrases: Phrases): Words & { terms: Term[] } {
  const { tokens, strangers } = wordsIn(text, phrases);
  const terms: Term[] = [];
  let sentence = 0;
  let clause = 0;
  for (let at = 0; at < tokens.length;) {
    let term = tokens[at];
    const { start, word } = term;
    const phrase = word.alone.nodes && phraseAt(tokens, at, phrases);
    at += phrase?.length ?? 1;
    const last = tokens[at - 1];
    if (phrase) {
      term = termOf('word', text.slice(start, last.end), start, word);
      [term.text, term.tags] = ['', phrase.tags];
    }
    term.isHyphenated = start > 0 && HYPHENS.includes(text[start - 1]);
    if (word.isUnsure) term.tags = term.tags.map((tag) => ({ ...tag, faint: true }));
    // The "se" of "deite-se" is no "if".
    if (term.isHyphenated && isCue(term, 'clitic') && terms.at(-1)?.end === start - 1)
      term.tags = PRONOUN;
    if (tagOf(term, 'break')?.faint === false) clause++;
    term.sentence = sentence;
    term.clause = clause;
    if (endsSentence(last, terms[terms.length - 1], tokens[at])) {
      sentence++;
      clause++;
    } else if (term.text === ',' || (term.text === ':' && tokens[at]?.start !== last.end)) clause++;
    // One word may be a number and its unit, as a dual is.
    const count = tagOf(term, 'count');
    if (count) {
      const form = count.faint ? 'loose' : 'words';
      terms.push({ ...term, tags: [], number: { value: Number(count.value), form } });
    }
    terms.push(term);
  }
  return { terms, tokens, strangers };
}
