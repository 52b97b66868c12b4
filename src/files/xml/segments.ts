// A segment of XLIFF or TMX as a unit, and a correction written into one.
import { remember } from '../../base/memo.ts';
import { PLACEHOLDER, type TextUnit } from '../../model/document.ts';
import { respread } from '../runs.ts';
import { inlineText, isPlaceholder, segmentText, type TagData } from './inline.ts';
import { textOf, type XmlElement } from './read.ts';
import { escapeXml, tagsOf, xmlOf, type Splice } from './write.ts';

export interface Segment {
  element: XmlElement;
  isPreserved?: boolean;
  data?: TagData;
}

/** Its placeholders in order, each with its tag. */
function placeholdersOf({ element, data }: Segment): [string, XmlElement][] {
  const found: [string, XmlElement][] = [];
  textOf(element, (tag) => {
    const stands = inlineText(tag, data);
    if (isPlaceholder(stands)) found.push([stands, tag]);
    return stands;
  });
  return found;
}

export function segmentUnit(
  segment: Segment | undefined,
  address: string,
  place: string,
): TextUnit {
  if (!segment) return { address, place, text: '', kind: 'cell' };
  const { element, isPreserved = false, data } = segment;
  const text = segmentText(element, isPreserved, (tag) => inlineText(tag, data));
  const placeholders = placeholdersOf(segment).map(([name]) => name);
  return { address, place, text, placeholders, kind: 'cell' };
}

export type Encoder = (text: string) => string;

/** Escapes a text, and turns each placeholder into the next tag of that name in the segments. */
export function tagEncoder(xml: string, ...segments: (Segment | undefined)[]): Encoder {
  const tags = new Map<string, string[]>();
  for (const segment of segments) {
    const known = new Set(tags.keys());
    for (const [name, tag] of segment ? placeholdersOf(segment) : [])
      if (!known.has(name)) remember(tags, name, () => []).push(xmlOf(xml, tag));
  }
  const encoded = (piece: string): string => {
    const own = tags.get(piece) ?? [escapeXml(piece)];
    return own.length > 1 ? (own.shift() as string) : own[0];
  };
  return (text) => text.split(PLACEHOLDER).map(encoded).join('');
}

/** A stretch of the file that reads as `text`. */
interface Slot extends Splice {
  /** The tag that it is, where it is one that stays. */
  tag?: XmlElement;
}

function slotsOf(xml: string, element: XmlElement, data?: TagData): Slot[] {
  const { inner } = tagsOf(xml, element);
  if (!inner) return [];
  const slots: Slot[] = [];
  let [start, text] = [inner.start, ''];
  for (const child of element.children) {
    if (typeof child === 'string') {
      text += child;
      continue;
    }
    slots.push({ start, end: child.start, text });
    const stands = inlineText(child, data);
    const tag = isPlaceholder(stands) ? undefined : child;
    if (stands === undefined) slots.push(...slotsOf(xml, child, data));
    else if (stands !== '') slots.push({ start: child.start, end: child.end, text: stands, tag });
    [start, text] = [child.end, ''];
  }
  return [...slots, { start, end: inner.end, text }];
}

/**
 * Formatting stays between the words that it stood between, and placeholders go where the
 * correction has them. The segment must not be a self-closing element.
 */
function segmentSplices(
  xml: string,
  { element, data }: Segment,
  corrected: string,
  encode: Encoder,
): Splice[] {
  const slots = slotsOf(xml, element, data);
  const texts = respread(
    slots.map(({ text }) => text),
    corrected,
  );
  return slots.flatMap(({ start, end, text, tag }, i) => {
    const wanted = texts[i];
    if (wanted === text && !wanted.includes('{')) return [];
    const at = tag ? wanted.indexOf(text) : -1;
    if (at < 0) return { start, end, text: encode(wanted) };
    const [before, after] = [wanted.slice(0, at), wanted.slice(at + text.length)];
    return { start, end, text: encode(before) + xmlOf(xml, tag) + encode(after) };
  });
}

/** Fills an element, which may be self-closing. `retag` changes its opening tag. */
export function filledSplices(
  xml: string,
  segment: Segment,
  corrected: string,
  encode: Encoder,
  retag: (tag: string) => string = (tag) => tag,
): Splice[] {
  const { start, end } = segment.element;
  const { open, close, inner } = tagsOf(xml, segment.element);
  if (!inner) return [{ start, end, text: retag(open) + encode(corrected) + close }];
  const opening = { start, end: inner.start, text: retag(open) };
  return [opening, ...segmentSplices(xml, segment, corrected, encode)];
}
