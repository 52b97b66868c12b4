// What the XML formats share: units that each hold a text for some of the file's parts.
import type { Notice } from '../base/notices.ts';
import type { Hint, Span } from '../model/draft.ts';
import { textOf, type XmlElement } from './xml/read.ts';

/** What a reader knows of a part. The label tells it from the file's others. */
export interface Track {
  label: string;
  /** Absent where only its label can tell. */
  hint?: Hint;
  lang?: string;
  /** The label says no more than the role. */
  isUnnamed?: boolean;
}

export interface UnitText {
  text: string;
  span: Span;
}

export interface Unit {
  id?: string;
  /** What makes the id unique where it repeats, such as XLIFF's file. */
  scope?: string;
  document?: string;
  /** By a track's label. */
  texts: Map<string, UnitText>;
}

/** They choose among the languages of a multilingual file. */
export interface WantedLanguages {
  lang?: string;
  sourceLang?: string;
}

export interface Units {
  format: string;
  tracks: Track[];
  units: Unit[];
  notices?: Notice[];
}

/** Elements that hold the original document's markup, or text that was struck out. */
const CODES = new Set(['bpt', 'ept', 'it', 'ph', 'ut', 'x', 'bx', 'ex', 'sc', 'ec']);
const BREAK = /^(lb|x-(br|tab|lb)|xlf:[lp]b)$|<br\b/i;

export function inlineText(element: XmlElement): string | undefined {
  const { name, attributes } = element;
  if (name === 'cp') {
    const point = parseInt(attributes.hex ?? '', 16);
    return point <= 0x10ffff ? String.fromCodePoint(point) : '';
  }
  if (name === 'mrk' && attributes.mtype === 'x-sdl-deleted') return '';
  if (!CODES.has(name)) return undefined;
  const { ctype, type, subtype, equiv = attributes['equiv-text'] } = attributes;
  // A line break is no word, but it keeps two words apart.
  const isBreak = [ctype, type, subtype, equiv, textOf(element)].some((one) =>
    BREAK.test(one ?? ''),
  );
  return isBreak || /^\s+$/.test(equiv ?? '') ? ' ' : '';
}

/** The words of a segment, without its inline tags or the indentation of a pretty-printed file. */
export function unitText(element: XmlElement, isPreserved = false): UnitText {
  const text = textOf(element, inlineText);
  const keepsSpace =
    isPreserved || element.attributes.space === 'preserve' || !/\n[ \t]/.test(text);
  return {
    text: keepsSpace ? text : text.replace(/[ \t\n]+/g, ' ').trim(),
    span: { start: element.start, end: element.end },
  };
}
