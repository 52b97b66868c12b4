// Raised and lowered text, as characters that keep its meaning: 10⁵ is not 105.

export type Level = 'superscript' | 'subscript';

const FORMS = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋₋' };
const PLAIN = '0123456789+-−';

export interface Stretch {
  text: string;
  /** Any other value, such as "baseline", is no level. */
  level?: string;
}

export function atLevel(text: string, level: Level): string {
  return text.replace(/[\d+−-]/g, (sign) => FORMS[level][PLAIN.indexOf(sign)]);
}

/** Each stretch's text as it reads beside its neighbours. */
export function levelled(stretches: readonly Stretch[]): string[] {
  const around = (from: number, to: number): string =>
    stretches
      .slice(Math.max(0, from), to)
      .map(({ text }) => text)
      .join('');
  return stretches.map(({ text, level }, i) => {
    if (level !== 'superscript' && level !== 'subscript') return text;
    const [before, after] = [around(i - 3, i), around(i + 1, i + 4)];
    if (level === 'subscript') {
      // "B12" and "O2" mean the same at any height, and so does a fraction's lower half.
      return /\d$/.test(before) ? atLevel(text, level) : text;
    }
    if (/^[0oO]\s?$/.test(text) && /\d\s?$/.test(before) && /^\s?[CF](?!\p{L})/u.test(after))
      return text.replace(/\S/, '°');
    if (/^\d+$/.test(text) && /^[/⁄]\d/.test(after)) return /\d$/.test(before) ? ` ${text}` : text;
    return atLevel(text, level);
  });
}
