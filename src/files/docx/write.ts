// Writes corrections into a Word document as tracked changes. A clean copy accepts them.
import { remember } from '../../base/memo.ts';
import { holdsText, type Edits } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import type { WriteOptions } from '../format.ts';
import { childOf, childrenOf, type XmlElement } from '../xml/read.ts';
import { everyElementIn, spliced, tagsOf, type Splice } from '../xml/write.ts';
import { accepted } from './accept.ts';
import { additionSplice } from './additions.ts';
import { correctionSplices, paragraphRemoval, rowRemoval } from './changes.ts';
import { Markup } from './markup.ts';
import { readWord, type Paragraph, type WordFile } from './read.ts';

/** Far above the ids that Word itself gives to changes and bookmarks. */
const FIRST_ID = 900_000;

/** The emptied paragraphs and rows that can go. A cell, a note or a body keeps one paragraph. */
function removals(
  { paragraphs }: WordFile,
  { texts, additions }: Edits,
): Map<XmlElement, Paragraph> {
  const all = [...paragraphs.values()];
  const isEmptied = ({ unit }: Paragraph): boolean =>
    texts.get(unit.address) === '' && unit.text !== '';
  const isBare = ({ element }: Paragraph): boolean =>
    !everyElementIn(element).some(({ name }) =>
      /^(sectpr|drawing|pict|object|\w+reference|fldchar)$/.test(name),
    );
  const isBlank = (one: Paragraph): boolean =>
    !holdsText({ text: texts.get(one.unit.address) ?? one.unit.text }) &&
    isBare(one) &&
    !additions.some(
      ({ beside, shape, isOutside }) =>
        beside === one.unit.address && shape === 'paragraphs' && !isOutside,
    );
  const gone = new Map<XmlElement, Paragraph>();
  for (const one of all.filter(isEmptied).filter(isBare)) {
    const { row, holder, element } = one;
    const inRow = all.filter(
      (other) =>
        row &&
        other.entry === one.entry &&
        other.element.start > row.start &&
        other.element.end < row.end,
    );
    const stays = (other: Paragraph): boolean =>
      other.holder === holder && other !== one && !gone.has(other.element);
    if (row && inRow.every(isBlank)) gone.set(row, one);
    else if (all.some(stays)) gone.set(element, one);
  }
  return gone;
}

export async function write(
  file: InputFile,
  edits: Edits,
  { author, original: given }: WriteOptions,
): Promise<Uint8Array> {
  const own = await readWord(file);
  const { office, paragraphs } = own;
  // Only a Word document's units have a flow.
  const hasModels = given && edits.additions.some(({ units }) => units[0].model.flow);
  const original = hasModels ? await readWord(given) : undefined;
  const numbering = await office.parse(office.linked(own.entry, 'numbering'));
  const lists = new Set(childrenOf(numbering, 'num').map(({ attributes }) => attributes.numid));
  const used = (office.read(own.entry) as string).match(/(?<=\bid=")9\d{5}(?=")/g) ?? [];
  const ids = { last: used.reduce((most, id) => Math.max(most, Number(id)), FIRST_ID) };

  const parts = new Map<string, { markup: Markup; splices: Splice[] }>();
  const change = (
    paragraph: Paragraph,
    make: (markup: Markup, one: Paragraph) => Splice[],
  ): void => {
    const { markup, splices } = remember(parts, paragraph.entry, () => {
      const xml = office.read(paragraph.entry) as string;
      const { prefix } = tagsOf(xml, paragraph.element);
      return { markup: new Markup(xml, prefix, author ?? '', ids), splices: [] };
    });
    for (const one of [paragraph, paragraph.copy]) if (one) splices.push(...make(markup, one));
  };
  const at = (address: string): Paragraph => paragraphs.get(address) as Paragraph;
  for (const [element, paragraph] of removals(own, edits)) {
    if (childOf(childOf(childOf(element, 'ppr'), 'rpr'), 'del')) continue;
    change(paragraph, (markup, one) => [
      element.name === 'tr'
        ? rowRemoval(markup, one.row as XmlElement)
        : paragraphRemoval(markup, one.element),
    ]);
  }
  for (const [address, text] of edits.texts)
    change(at(address), (markup, one) => correctionSplices(markup, one, text));
  for (const addition of edits.additions)
    change(at(addition.beside), (markup, one) => [
      additionSplice({ markup, own, original, lists }, addition, one),
    ]);
  for (const [entry, { markup, splices }] of parts)
    office.write(entry, spliced(markup.xml, splices));

  if (author === undefined) {
    for (const entry of new Set([...paragraphs.values()].map((one) => one.entry))) {
      const xml = office.read(entry) as string;
      if (/<(\w+:)?(ins|del|move\w+|\w+Change)\b/.test(xml))
        office.write(entry, accepted(xml, (await office.parse(entry)) as XmlElement));
    }
  }
  return office.toBytes();
}
