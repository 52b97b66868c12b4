// Whether a row names its columns. A row that could be part of the text is never taken for a header.
import { wordsOf } from '../../base/names.ts';
import { isNameLike } from '../../files/grid.ts';
import { headerHint, isGeneric, textHint } from '../../import/roles/names.ts';
import { languageIn, languageNamed } from '../../language/names.ts';
import { packOf } from '../../language/packs.ts';

export interface Heading {
  lang?: string;
  role?: 'source' | 'translation' | 'reference' | 'id' | 'document' | 'remark';
  /** What it says beside the language, as "directions" in "Directions (Spanish)". */
  subject: string;
}

const FILLER =
  /^(language|lang|idioma|text|texto|segment|sentence|string|version|final|draft|back|\d+|[a-z])$/;
const REFERENCE = /^(ref[a-z]?|references?|referencias?)( (\w|\d+|text|translation))?$/;

/** As in "dose_en", "ES text" or "title.pt-BR". A bare "en" or "de" is also a word. */
function codeIn(header: string): string | undefined {
  const code =
    /^([A-Z]{2})[ _.-]|[ _.-]([A-Z]{2})$|^([a-z]{2})[_.]|[ _.-]([a-z]{2}[-_][A-Z]{2})$|[_.]([a-z]{2})$/;
  const tag = languageNamed(code.exec(header)?.slice(1).find(Boolean) ?? '');
  return tag && Object.keys(packOf(tag.split('-')[0])).length > 0 ? tag : undefined;
}

export function headingOf(cell: string): Heading {
  const header = cell.trim();
  const lang = languageNamed(header) ?? languageIn(header) ?? codeIn(header);
  const words = wordsOf(header.replace(/\(.*\)/, lang ? '' : '$&'))
    .split(' ')
    .filter((word) => !languageNamed(word));
  const subject = words.join(' ');
  const hint = languageNamed(header) ? 'unknown' : textHint(subject);
  // "Source text" is a role, and "Source of the pain" is none.
  const isRole =
    hint !== 'unknown' &&
    words.every(
      (word) =>
        FILLER.test(word) || textHint(word) !== 'unknown' || (word !== 'of' && isGeneric(word)),
    );
  if (isRole) {
    const role = hint === 'source' ? hint : REFERENCE.test(subject) ? 'reference' : 'translation';
    return { lang, role, subject: '' };
  }
  const other = lang ? undefined : headerHint(header);
  const role =
    other === 'id' || other === 'document'
      ? other
      : other === 'ignore' || other === 'label'
        ? 'remark'
        : undefined;
  return { lang, role, subject };
}

/** What tells one text's column from another's. */
function meaningOf(cell: string): string | undefined {
  const { lang, role } = headingOf(cell);
  const own = role === 'source' || role === 'translation' || role === 'reference' ? role : '';
  // These codes are also units and times of day.
  return (lang && !/^(ml|am|ms|hr)$/i.test(cell.trim())) || own
    ? `${own} ${lang ?? ''}`
    : undefined;
}

/** Whether the row names one language in two ways, as "English" and "Inglés" do. A header may, beside another. */
function translatesAName(cells: readonly string[], isAtTop: boolean): boolean {
  const names = new Set(cells.map((cell) => cell.trim().toLowerCase()));
  const languages = [...names].flatMap((name) => languageNamed(name) ?? []);
  const { size } = new Set(languages);
  return size < languages.length && (size === 1 || !isAtTop);
}

/**
 * "English, Spanish" is a header, and "English, Inglés" or "Date, Fecha" is not. Above all rows of
 * text, one known name is enough, as in "source, base, tuned".
 */
export function isHeaderRow(cells: readonly string[], isAtTop: boolean): boolean {
  const filled = cells.filter((cell) => cell.trim() !== '');
  const isName = (cell: string): boolean => isNameLike(cell.replace(/\(\D*\)\s*$/, ''));
  if (filled.length < 2 || !filled.every(isName)) return false;
  if (filled.some((cell) => /(^|[\s(])[\d.,]*\d\s?[\p{L}%°]/u.test(cell))) return false;
  const meanings = filled.flatMap((cell) => meaningOf(cell) ?? []);
  if (translatesAName(filled, isAtTop)) return false;
  if (new Set(meanings).size > 1) return true;
  if (!isAtTop) return false;
  const headings = filled.map(headingOf);
  if (meanings.length === 1 && headings.some(({ subject }) => subject === '')) return true;
  return filled.length > 2 && headings.filter(({ role }) => role === 'id').length === 1;
}
