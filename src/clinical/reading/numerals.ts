// The grammar of digits, marks and spaces.
import type { Notation } from '../../language/clinical-language.ts';

export interface Numeral {
  value: number;
  /** What it is under the other convention, where there are two readings. */
  other?: number;
}

/**
 * A mark that follows a lone 0, or is not followed by exactly three digits, is decimal in every
 * locale. Gives undefined for what is no one number, such as "1,2,3" or "4.3.2027".
 */
export function readNumeral(text: string, { decimal }: Notation): Numeral | undefined {
  if (/^\d+$|e/.test(text)) return { value: Number(text) };
  const groups = text.replaceAll(' ', '').split(/[.,]/);
  if (groups.length === 1) return { value: Number(groups[0]) };
  const marks = text.replace(/[\d ]/g, '');
  const last = groups[groups.length - 1];
  const asDecimal = Number(`${groups.slice(0, -1).join('')}.${last}`);
  const asWhole = Number(groups.join(''));
  const leads = /^[1-9]\d{0,2}$/.test(groups[0]);
  if (groups.length === 2) {
    if (!leads || last.length !== 3) return { value: asDecimal };
    // Without a locale, three decimals are the rarer thing.
    return marks === decimal
      ? { value: asDecimal, other: asWhole }
      : { value: asWhole, other: asDecimal };
  }
  // India groups by two, before the last three.
  const grouped = (part: string[]): boolean =>
    leads && part.at(-1)?.length === 3 && part.every(({ length }) => length === 2 || length === 3);
  if (/^(\.+|,+)$/.test(marks)) return grouped(groups.slice(1)) ? { value: asWhole } : undefined;
  return /^(\.+,|,+\.)$/.test(marks) && grouped(groups.slice(1, -1))
    ? { value: asDecimal }
    : undefined;
}
