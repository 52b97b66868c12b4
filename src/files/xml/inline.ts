// The inline tags of XLIFF and TMX, as a reader of the finished text sees them.
import { PLACEHOLDER } from '../../model/document.ts';
import { textOf, type XmlElement } from './read.ts';

/** The markup that tags stand for, by their ids, where the file keeps it apart from them. */
export type TagData = (tag: XmlElement) => string | undefined;

/** These open and close formatting. */
const PAIRED = new Set(['bpt', 'ept', 'it', 'ut', 'bx', 'ex', 'sc', 'ec']);
const ALONE = new Set(['x', 'ph']);
const BREAK =
  /^(x-|xlf:)?([lp]b|br|tab|cr|lf|nbsp|space|(soft|line)[-_ ]?(break|return))$|^(\s|\\[nrt]|&nbsp;|&#(9|10|13|160);)+$|^<\/?(\w+:)?(br|tab|cr|p|li|div|td|tr|(soft|line)[-_]?break|non-?breaking[-_]?space)\b|^\{?\\(line|tab|par|~)/i;
const HYPHEN = /no(n-?)?break(ing)?[-_]?hyphen/i;
const FORMATTING =
  /^<\/|^<(\w+:)?([abisu]|em|strong|span|font|su[bp]|cf|[uo]l|h\d|rPr|run\d*|\w*hyphen|bookmark\w*|lastRendered\w*|proofErr)\b|^\{?\\/i;

function isDeleted({ name, attributes: { mtype, tctype } }: XmlElement): boolean {
  return name === 'mrk' && (mtype === 'x-sdl-deleted' || tctype === 'del');
}

/** memoQ wraps what a tag stands for in a tag of its own. */
function unwrappedData(data: string): string {
  const [, value] = /^<mq:(?:ch|rxt|rxt-req|nt)\b.*?\bval="([^"]*)"/s.exec(data) ?? [];
  return value?.replace(/&(amp;)?lt;/g, '<').replace(/&(amp;)?gt;/g, '>') ?? data;
}

function placeholder(name: string): string {
  if (name.match(PLACEHOLDER)?.[0] === name) return name;
  return `{${name.replace(/[{}]/g, '').replace(/\s+/g, ' ').trim() || 'tag'}}`;
}

/** What stands for an element: a character, nothing, or `{name}`. Undefined where its content does. */
export function inlineText(element: XmlElement, data?: TagData): string | undefined {
  const { name, attributes } = element;
  if (name === 'cp') {
    const point = parseInt(attributes.hex ?? '', 16);
    return point <= 0x10ffff ? String.fromCodePoint(point) : '';
  }
  if (isDeleted(element)) return '';
  if (!PAIRED.has(name) && !ALONE.has(name)) return undefined;
  const { ctype, type, subtype, equiv = attributes['equiv-text'], disp, id, x } = attributes;
  const stated = [equiv, disp, unwrappedData(textOf(element)), data?.(element)].filter(
    (one): one is string => !!one,
  );
  const signs = [ctype ?? '', type ?? '', subtype ?? '', ...stated];
  // A line break is no word, but it keeps two words apart.
  if (signs.some((sign) => BREAK.test(sign))) return ' ';
  if (signs.some((sign) => HYPHEN.test(sign))) return '-';
  if (PAIRED.has(name) || FORMATTING.test(stated[0] ?? '')) return '';
  // Trados numbers the same locked text differently on each side.
  if (id?.startsWith('locked')) return placeholder('locked');
  // Markup other than a variable's differs between two languages, as a picture's caption does.
  const [, tag] = /^<([\w:-]+)/.exec(stated[0] ?? '') ?? [];
  return placeholder(tag ? `${tag} ${x ?? id ?? ''}` : (stated[0] ?? x ?? id ?? ''));
}

export function isPlaceholder(text: string | undefined): text is string {
  return text !== undefined && text.length > 2;
}

/** Without the indentation of a pretty-printed file. `stands` gives what stands for a tag. */
export function segmentText(
  element: XmlElement,
  isPreserved: boolean,
  stands: (tag: XmlElement) => string | undefined,
): string {
  const text = textOf(element, stands);
  const keepsSpace =
    isPreserved || element.attributes.space === 'preserve' || !/\n[ \t]/.test(text);
  return keepsSpace ? text : text.replace(/[ \t\n]+/g, ' ').trim();
}
