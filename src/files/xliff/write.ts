// Writes corrections into XLIFF, and marks their units as translated anew.
import { remember } from '../../base/memo.ts';
import type { Edits } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import type { TableOptions } from '../grid.ts';
import { childOf, descendantsOf, decodeXml, type XmlElement } from '../xml/read.ts';
import { filledSplices, tagEncoder } from '../xml/segments.ts';
import {
  appended,
  encodeXml,
  insertion,
  retagged,
  spliced,
  tagsOf,
  withAttribute,
} from '../xml/write.ts';
import type { Splice } from '../xml/write.ts';
import { segmentMarks, walkEntries, type Entry } from './entries.ts';

interface Correction extends Entry {
  text: string;
}

function restated(tag: string, state: string): string {
  const plain = tag.replace(/\s(state-qualifier|subState)\s*=\s*("[^"]*"|'[^']*')/, '');
  return withAttribute(plain, 'state', state);
}

/** The translations that a unit of several marked segments lacked, as XML by their sources. */
function addedMarks(xml: string, unit: XmlElement, texts: Map<XmlElement, string>): Splice[] {
  const [segmented, target] = [childOf(unit, 'seg-source') as XmlElement, childOf(unit, 'target')];
  const mark = (source: XmlElement): string => {
    const { open, close } = tagsOf(xml, source);
    return open + (texts.get(source) ?? '') + close;
  };
  const sources = segmentMarks(segmented);
  if (!target) {
    const name = `${tagsOf(xml, unit).prefix}target`;
    const content = sources.map(mark).join(' ');
    return [insertion(segmented.end, `<${name} state="translated">${content}</${name}>`)];
  }
  return sources.flatMap((source, i) => {
    if (!texts.has(source)) return [];
    const later = sources.slice(i + 1).map(({ attributes }) => attributes.mid);
    const next = segmentMarks(target).find(({ attributes }) => later.includes(attributes.mid));
    return next
      ? insertion(next.start, `${mark(source)} `)
      : appended(xml, target, ` ${mark(source)}`);
  });
}

/** An approval was of the old words. Trados and memoQ each keep a status of their own. */
function statusSplices(xml: string, unit: XmlElement, corrections: Correction[]): Splice[] {
  const { approved, status } = unit.attributes;
  const unapproved = (tag: string): string => {
    const own = approved ? withAttribute(tag, 'approved', 'no') : tag;
    return status ? withAttribute(own, 'status', 'PartiallyEdited') : own;
  };
  const confirmed = descendantsOf(childOf(unit, 'seg-defs'), 'seg').filter(({ attributes }) =>
    corrections.some(({ mid }) => mid === undefined || mid === attributes.id),
  );
  return [
    retagged(xml, unit, unapproved),
    ...confirmed.map((one) =>
      retagged(xml, one, (tag) => withAttribute(tag, 'conf', 'Translated')),
    ),
  ];
}

function unitSplices(xml: string, unit: XmlElement, corrections: Correction[]): Splice[] {
  const splices = statusSplices(xml, unit, corrections);
  const missing = new Map<XmlElement, string>();
  for (const { source, target, segment, data, text } of corrections) {
    const [from, to] = [source, target].map((element) => element && { element, data });
    const encode = tagEncoder(xml, to, from);
    const state = text.trim() ? 'translated' : segment ? 'initial' : 'needs-translation';
    const holdsState = !segment && source?.name !== 'mrk';
    const retag = (tag: string): string => (holdsState ? restated(tag, state) : tag);
    if (segment) splices.push(retagged(xml, segment, (tag) => restated(tag, state)));
    if (to) splices.push(...filledSplices(xml, to, text, encode, retag));
    else if (source?.name === 'mrk') missing.set(source, encode(text));
    else if (source) {
      const name = `${tagsOf(xml, source).prefix}target`;
      const { end } = childOf(unit, 'seg-source') ?? source;
      splices.push(insertion(end, `${retag(`<${name}>`)}${encode(text)}</${name}>`));
    }
  }
  const whole = childOf(unit, 'target');
  if (whole?.attributes.state && corrections[0].source?.name === 'mrk')
    splices.push(retagged(xml, whole, (tag) => restated(tag, 'translated')));
  return missing.size > 0 ? [...splices, ...addedMarks(xml, unit, missing)] : splices;
}

export async function write(
  file: InputFile,
  { texts }: Edits,
  { encoding }: TableOptions,
): Promise<Uint8Array> {
  const xml = decodeXml(file, encoding);
  const units = new Map<XmlElement, Correction[]>();
  let number = 0;
  await walkEntries(xml, file.path, (entry) => {
    const text = texts.get(String(++number));
    if (text !== undefined) remember(units, entry.unit, () => []).push({ ...entry, text });
  });
  const splices = [...units].flatMap(([unit, corrections]) => unitSplices(xml, unit, corrections));
  return encodeXml(spliced(xml, splices), file.bytes);
}
