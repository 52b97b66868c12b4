// Writes corrections into a Word document, changing only the runs whose words changed.
import { remember } from '../../base/memo.ts';
import { childOf } from '../xml/read.ts';
import {
  appended,
  escapeXml,
  insertion,
  slotSplices,
  spliced,
  tagsOf,
  type Slot,
  type Splice,
} from '../xml/write.ts';
import { isInSymbolFont, type Leaf } from './paragraph.ts';
import type { Paragraph, WordDocument } from './read.ts';

/** In a corrected text, this starts a new paragraph like the one before. */
export const PARAGRAPH_BREAK = '\u2029';

function runContent(text: string, w: string): string {
  const element = (piece: string): string => {
    if (piece === '\t' || piece === '\n') return `<${w}${piece === '\t' ? 'tab' : 'br'}/>`;
    return piece && `<${w}t xml:space="preserve">${escapeXml(piece)}</${w}t>`;
  };
  return text
    .split(/([\t\n])/)
    .map(element)
    .join('');
}

function lookOf(xml: string, run: Leaf['run'] | undefined): string {
  const look = childOf(run, 'rpr');
  return look ? xml.slice(look.start, look.end) : '';
}

function withoutFont(look: string): string {
  return look.replace(/<[\w:]*rFonts\b[^>]*\/>/, '');
}

function slotOf(xml: string, { element, run, text }: Leaf): Slot {
  const { start, end } = element;
  const { prefix: w, close } = tagsOf(xml, run);
  const write = (wanted: string): string => {
    if (isInSymbolFont(run)) {
      // In that font a corrected "mg" would still be drawn as "µg".
      const look = lookOf(xml, run);
      return `${close}<${w}r>${withoutFont(look)}${runContent(wanted, w)}${close}<${w}r>${look}`;
    }
    const at = element.name === 't' ? -1 : wanted.indexOf(text);
    if (at < 0) return runContent(wanted, w);
    // A page break or a symbol that is still wanted stays what it was.
    const [before, after] = [wanted.slice(0, at), wanted.slice(at + text.length)];
    return runContent(before, w) + xml.slice(start, end) + runContent(after, w);
  };
  return { start, end, text, write };
}

function paragraphSplices(
  xml: string,
  { element, leaves }: Paragraph,
  corrected: string,
): Splice[] {
  const [own, ...added] = corrected.split(PARAGRAPH_BREAK);
  const { prefix: w } = tagsOf(xml, element);
  const run = (text: string): string =>
    `<${w}r>${withoutFont(lookOf(xml, leaves.at(-1)?.run))}${runContent(text, w)}</${w}r>`;
  const properties = childOf(element, 'ppr');
  // A section ends once, however many paragraphs follow.
  const section = childOf(properties, 'sectpr');
  const look = properties
    ? xml.slice(properties.start, section?.start ?? properties.end) +
      xml.slice(section?.end ?? properties.end, properties.end)
    : '';
  const slots = leaves.map((leaf) => slotOf(xml, leaf));
  return [
    ...(slots.length > 0 ? slotSplices(slots, own) : [appended(xml, element, run(own))]),
    ...added.map((text) => insertion(element.end, `<${w}p>${look}${run(text)}</${w}p>`)),
  ];
}

/** `texts` is by paragraph. */
export function patchWord(
  { office, paragraphs }: WordDocument,
  texts: ReadonlyMap<number, string>,
): Uint8Array {
  const parts = new Map<string, { xml: string; splices: Splice[] }>();
  for (const [index, text] of texts) {
    const { entry, copy } = paragraphs[index];
    const part = remember(parts, entry, () => ({ xml: office.read(entry) ?? '', splices: [] }));
    for (const one of [paragraphs[index], copy])
      if (one) part.splices.push(...paragraphSplices(part.xml, one, text));
  }
  for (const [entry, { xml, splices }] of parts) office.write(entry, spliced(xml, splices));
  return office.toBytes();
}
