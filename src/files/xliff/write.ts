// Writes corrections into XLIFF and TMX. Inline tags stay between the words that they stood between.
import type { Span } from '../../model/draft.ts';
import { inlineText } from '../units.ts';
import { childOf, descendantsOf, walkXml, type XmlElement } from '../xml/read.ts';
import {
  appended,
  elementsOf,
  escapeXml,
  insertion,
  slotSplices,
  spliced,
  tagsOf,
  type Slot,
  type Splice,
} from '../xml/write.ts';

export interface UnitEdit {
  source?: Span;
  /** Absent for a unit that has no translation yet. */
  target?: Span;
  text: string;
}

/** A tag that reads as a character. A line break stays whatever the correction says. */
function tagSlot(xml: string, { name, start, end }: XmlElement, text: string): Slot {
  const tag = xml.slice(start, end);
  const write = (wanted: string): string => {
    const at = wanted.indexOf(text);
    if (at < 0) return escapeXml(wanted) + (name === 'cp' ? '' : tag);
    return escapeXml(wanted.slice(0, at)) + tag + escapeXml(wanted.slice(at + text.length));
  };
  return { start, end, text, write };
}

function slotsOf(xml: string, element: XmlElement): Slot[] {
  const { open, close, inner } = tagsOf(xml, element);
  if (!inner) return [{ ...element, text: '', write: (text) => open + escapeXml(text) + close }];
  const slots: Slot[] = [];
  let [start, text] = [inner.start, ''];
  for (const child of element.children) {
    if (typeof child === 'string') {
      text += child;
      continue;
    }
    slots.push({ start, end: child.start, text, write: escapeXml });
    const stands = inlineText(child);
    if (stands === undefined) slots.push(...slotsOf(xml, child));
    else if (stands !== '') slots.push(tagSlot(xml, child, stands));
    [start, text] = [child.end, ''];
  }
  return [...slots, { start, end: inner.end, text, write: escapeXml }];
}

function within(element: XmlElement): XmlElement[] {
  return elementsOf(element).flatMap((child) => [child, ...within(child)]);
}

/** The translations that a unit lacked, by their sources. */
function additions(
  xml: string,
  unit: XmlElement,
  texts: ReadonlyMap<XmlElement, string>,
  lang: string,
): Splice[] {
  const { prefix } = tagsOf(xml, unit);
  const element = (name: string, content: string, attributes = ''): string =>
    `<${prefix}${name}${attributes}>${content}</${prefix}${name}>`;
  const [[first, text]] = texts;
  if (unit.name === 'tu') {
    const variant = element('tuv', element('seg', text), ` xml:lang="${escapeXml(lang)}"`);
    return [appended(xml, unit, variant)];
  }
  const [segmented, target] = [childOf(unit, 'seg-source'), childOf(unit, 'target')];
  if (first.name !== 'mrk') return [insertion((segmented ?? first).end, element('target', text))];
  const marks = (parent?: XmlElement): XmlElement[] =>
    descendantsOf(parent, 'mrk').filter(({ attributes }) => attributes.mtype === 'seg');
  const mark = (source: XmlElement): string => {
    const { open, close } = tagsOf(xml, source);
    return open + (texts.get(source) ?? '') + close;
  };
  const sources = marks(segmented);
  if (!target) {
    const content = sources.map(mark).join(' ');
    return [insertion((segmented as XmlElement).end, element('target', content))];
  }
  return sources.flatMap((source, i) => {
    if (!texts.has(source)) return [];
    const later = sources.slice(i + 1).map(({ attributes }) => attributes.mid);
    const next = marks(target).find(({ attributes }) => later.includes(attributes.mid));
    return next
      ? insertion(next.start, `${mark(source)} `)
      : appended(xml, target, ` ${mark(source)}`);
  });
}

export function patchUnits(xml: string, path: string, edits: UnitEdit[], lang: string): string {
  const byStart = new Map(edits.map((edit) => [(edit.target ?? edit.source)?.start, edit]));
  const splices: Splice[] = [];
  walkXml(xml, path, (unit) => {
    if (!['tu', 'trans-unit', 'segment', 'doc'].includes(unit.name)) return false;
    const missing = new Map<XmlElement, string>();
    for (const element of within(unit)) {
      const edit = byStart.get(element.start);
      if (edit?.target) splices.push(...slotSplices(slotsOf(xml, element), edit.text));
      else if (edit) missing.set(element, escapeXml(edit.text));
    }
    if (missing.size > 0) splices.push(...additions(xml, unit, missing, lang));
    return true;
  });
  return spliced(xml, splices);
}
