import type { TextSpan } from '../../model/finding.ts';

export interface Token extends TextSpan {
  shape: 'word' | 'numeral' | 'mark';
  raw: string;
  /** A word in lower case and without accents, or a numeral in ASCII digits. */
  text: string;
}

const DOTTED = String.raw`[ap]\.\s?m(?!\p{L})\.?|(?:[a-z]\.){2,4}(?:[a-z](?!\p{L}))?`;
const WORD = String.raw`(?![ºª])\p{L}[\p{L}\p{M}\u00ad]*(?:['’]\p{L}+)?`;
const SPACED = String.raw`[1-9]\d{0,2}(?:[ \u00a0\u2009\u202f]\d{3}){1,5}(?![\d-])(?:[.,]\d+)?`;
const NUMERAL = String.raw`9-1-1|${SPACED}|(?:(?<![^\s(])[.,])?\p{Nd}+(?:[.,٫٬·]\p{Nd}+)*`;
const TOKEN = new RegExp(String.raw`(${DOTTED}|${WORD})|(${NUMERAL})|[^\s\p{Cf}]|\n`, 'giu');

const MARKS: Record<string, string | undefined> = {
  ...Object.fromEntries(Array.from('‐‑‒–—−~', (dash) => [dash, '-'])),
  '⁄': '/',
  '˚': '°',
  º: '°',
  ª: '°',
  '。': '.',
  '％': '%',
};

/** Spanish words that an accent alone tells from a commoner one. */
const ACCENTED = new Set(['sí', 'dé', 'té', 'qué', 'cuándo', 'cómo', 'dónde', 'quién', 'papá']);

/** Drops case and Latin accents, which people often leave out. "Uña" must not become "una". */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  if (/^[a-z]*$/.test(lower)) return lower;
  if (!/\p{L}/u.test(lower)) return word;
  const composed = lower.normalize('NFKC');
  if (ACCENTED.has(composed)) return composed;
  return composed
    .normalize('NFD')
    .replace(/(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f\u00ad.\s]/g, '')
    .replace('’', "'")
    .replace(/'s$/, '')
    .normalize('NFC');
}

/** Unicode keeps each script's digits in a run from 0 to 9. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

function asciiNumeral(raw: string): string {
  if (/^[\d.,]+$/.test(raw)) return raw;
  return raw
    .replace(/[٫·]/g, '.')
    .replace(/[٬-]/g, '')
    .replace(/\s/g, ' ')
    .replace(/[^\d., ]/gu, digitValue);
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: raw, 1: word, 2: numeral, index: start } of text.matchAll(TOKEN)) {
    const end = start + raw.length;
    if (word) tokens.push({ shape: 'word', raw, text: fold(raw), start, end });
    else if (numeral) tokens.push({ shape: 'numeral', raw, text: asciiNumeral(raw), start, end });
    else {
      const mark = MARKS[raw] ?? raw;
      // "Follow-up" is "follow up", and "10-day" is "10 day".
      const joins = mark === '-' && tokens.at(-1)?.end === start && /\p{L}/u.test(text[end] ?? '');
      if (!joins || raw === '—') tokens.push({ shape: 'mark', raw, text: mark, start, end });
    }
  }
  return tokens;
}
