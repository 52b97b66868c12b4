// What the English and Spanish tokenisers share.

/** A word of the text. The words of one written token ("del") share its offsets. */
export interface Token {
  form: string;
  start: number;
  end: number;
}

const r = String.raw;

export const LETTER = r`[\p{L}\p{M}\p{N}]`;
/** Letters and digits, through soft hyphens and joiners. */
export const WORD = r`${LETTER}+(?:[\u00ad\u200c\u200d\u2060_]${LETTER}+)*`;
export const WORD_END = r`(?!${LETTER})`;

// Every repeat that can fail after it has run is bounded, which keeps scanning linear.
export const ADDRESSES = [
  r`(?:https?://|ftp://|mailto:|www\.)[^\s<>"]{0,2000}[^\s<>"'.,;:!?)\]”’»]`,
  r`\w[\w.+-]{0,63}@[\w-]{1,63}(?:\.[\w-]+)*`,
  r`\w[\w-]{0,62}(?:\.[\w-]{1,63}){0,5}\.(?:com|org|net|edu|gov|html?|docx?|xlsx?|pdf|jpg|gif|txt)\b`,
];
/** "U.S.", "a.m." */
export const INITIALISM = r`(?:\p{L}\.){2,8}(?!\p{L}${WORD_END})|\p{L}(?:\.\p{L}){1,7}${WORD_END}`;
/** Faces, flags and emoji, and then any one visible character. */
export const SYMBOLS = [
  r`(?<!\S)[:;=]-?[)(DP]${WORD_END}`,
  r`\p{Regional_Indicator}{2}`,
  r`\p{Extended_Pictographic}(?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic})*`,
  r`[^\s\p{Cc}\p{Cf}]\p{M}*`,
];

export function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join('|')})`;
}

/** Matches the listed words, followed by a full stop that is not an ellipsis. */
export function abbreviations(words: string): string {
  return r`${anyOf(words)}\.(?!\.)`;
}

/** The first alternative that matches makes the token. Letter case does not matter. */
export function scanner(alternatives: string[]): RegExp {
  return new RegExp(alternatives.join('|'), 'giu');
}

// After these a capital letter is a label: "vitamin D. Take it daily".
const BEFORE_LABELS = new RegExp(
  r`(?:${anyOf('vitamina? hepatitis type tipo group grupo plan part phase fase class clase grade rayos serie')} |[\d°º] ?)$`,
  'i',
);

export function scan(text: string, pattern: RegExp): Token[] {
  const tokens: Token[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const start = match.index;
    if (match[0].length === 1 && isInitial(text, start)) pattern.lastIndex++;
    tokens.push({ form: text.slice(start, pattern.lastIndex), start, end: pattern.lastIndex });
  }
  return freeFinalStop(tokens);
}

/** The "W." of "George W. Bush". */
function isInitial(text: string, at: number): boolean {
  return (
    text[at + 1] === '.' &&
    /^[A-HJ-Z]\.(?:,| ?\p{L})/u.test(text.slice(at, at + 4)) &&
    !BEFORE_LABELS.test(text.slice(Math.max(0, at - 12), at))
  );
}

/** Divides a token into two that have offsets of their own. */
export function cut({ form, start, end }: Token, at: number): [Token, Token] {
  return [
    { form: form.slice(0, at), start, end: start + at },
    { form: form.slice(at), start: start + at, end },
  ];
}

/** An abbreviation that ends the text gives up its full stop, which then ends the sentence. */
function freeFinalStop(tokens: Token[]): Token[] {
  const last = tokens.at(-1);
  if (last && /\p{L}\.$/u.test(last.form.slice(-3))) {
    tokens.splice(-1, 1, ...cut(last, last.form.length - 1));
  }
  return tokens;
}

/** Without case or accents. */
export function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}
