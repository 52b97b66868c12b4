// A number as its cell's format shows it.
import { format, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';

export interface NumberFormat {
  code: string;
  isDate: boolean;
  /** It writes words beside the number, as `0" mg"` does. */
  hasWords: boolean;
  isPercent: boolean;
}

function builtIn(id: number): string {
  // These are dates in East Asian and Thai editions, which each write them their own way.
  if ((id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81)) return 'y-m-d';
  return getFormatFromId(id) ?? 'General';
}

export function numberFormat(id: number, custom: string | undefined): NumberFormat {
  const given = custom ?? builtIn(id);
  // Some writers leave a unit unquoted, as in "0 mg".
  const quoted = isValidFormat(given) ? given : given.replace(/(?<=[0#] *)\p{L}.*/u, '"$&"');
  // Thousands are grouped as the reader's own computer does it, so the mark is no part of the text.
  const code = isValidFormat(quoted) ? quoted.replace(/(?<=[#0]),(?=[#0])/g, '') : 'General';
  const literals = code.match(/"[^"]*"|\\.|\[\$[^-\]]+|[^ -~]/g) ?? [];
  return {
    code,
    isDate: isDateFormat(code),
    hasWords: /[\p{L}°%]/u.test(literals.join('')),
    isPercent: code.replace(/"[^"]*"|\\./g, '').includes('%'),
  };
}

export function dateText(days: number, countsFrom1904: boolean): string {
  const seconds = Math.round((days - (countsFrom1904 ? 24107 : 25569)) * 86400);
  const [date, time] = (new Date(seconds * 1000).toJSON() ?? `${days}T`).split('T');
  const clock = time.replace(/(:00)?\.000Z$/, '');
  if (Number.isInteger(days)) return date;
  return days < 1 ? clock : `${date} ${clock}`;
}

/** Spreadsheets keep 15 digits, and store 0.1 + 0.2 with more. */
function exactly(number: number): string {
  return String(Number(number.toPrecision(15)));
}

/** Unless `isRounded`, a bare number keeps the digits that its format hides, as a score must. */
export function numberText(value: number, style: NumberFormat, isRounded: boolean): string {
  if (style.hasWords || (isRounded && !/^(general|@)$/i.test(style.code)))
    return format(style.code, value).trim();
  return style.isPercent ? `${exactly(value * 100)}%` : exactly(value);
}

/** A format may write words beside a text too, as `@" mg"` does. */
export function formattedText(text: string, { code, hasWords }: NumberFormat): string {
  return hasWords && text !== '' ? format(code, text) : text;
}
