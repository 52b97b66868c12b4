// What the XML formats share: units that each hold a text for some of the file's parts.
import type { Span } from '../draft.ts';
import type { Found } from '../found.ts';
import { textOf, type XmlElement } from './xml.ts';

/** What a reader knows of a part. The label tells it from the file's others. */
export type Track = Pick<Found, 'hint' | 'lang' | 'isUnnamed' | 'doubt'> & { label: string };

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

export interface Units {
  format: string;
  tracks: Track[];
  units: Unit[];
  warnings?: string[];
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

function idsOf(units: readonly Unit[]): string[] | undefined {
  if (units.some(({ id }) => id === undefined)) return undefined;
  return [units.map(({ id }) => `${id}`), units.map(({ id, scope }) => `${scope}:${id}`)].find(
    (ids) => new Set(ids).size === ids.length,
  );
}

export function unitParts(path: string, { tracks, units }: Units): Found[] {
  const ids = idsOf(units);
  const about = (label: string): Omit<Found, 'hint' | 'lines'> => ({
    key: `${path}#${label}`,
    origin: `${path}, ${label}`,
    path,
    label,
    name: label,
    ids,
  });
  const parts = tracks.map((track): Found => {
    const texts = units.map(({ texts }) => texts.get(track.label));
    return {
      ...about(track.label),
      ...track,
      lines: texts.map((one) => one?.text ?? ''),
      absent: texts.flatMap((one, index) => (one && one.text.trim() !== '' ? [] : index)),
      place: { kind: 'elements', spans: texts.map((one) => one?.span) },
    };
  });
  if (units.some(({ id }) => id !== undefined))
    parts.push({ ...about('id'), hint: 'id', lines: ids ?? units.map(({ id }) => id ?? '') });
  const documents = units.map(({ document }) => document ?? '');
  if (documents.some((name) => name !== ''))
    parts.push({ ...about('document'), hint: 'document', lines: documents });
  return parts;
}
