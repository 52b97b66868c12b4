// Corrections to a document's own paragraphs, as tracked changes to the runs whose words changed.
import { groupBy } from '../../base/memo.ts';
import { changesOf, type Change } from '../runs.ts';
import { childOf, descendantsOf, textOf, type XmlElement } from '../xml/read.ts';
import {
  appended,
  elementsOf,
  insertion,
  retagged,
  tagsOf,
  withAttribute,
  xmlOf,
} from '../xml/write.ts';
import type { Splice } from '../xml/write.ts';
import { plainLook, type Markup } from './markup.ts';
import type { Leaf } from './paragraph.ts';
import type { Paragraph } from './read.ts';

const BOX = /[☐☒☑]/g;

function joined(changes: readonly Change[], without: Change['fate']): string {
  return changes.map(({ fate, text }) => (fate === without ? '' : text)).join('');
}

/** A symbol, a raised figure or an equation stays whole or goes whole. */
function piecesOf(markup: Markup, leaf: Leaf, changes: readonly Change[]): Change[] {
  const raw = xmlOf(markup.xml, leaf.element);
  const own = changes.filter(({ fate }) => fate !== 'added');
  const isPlain = leaf.element.name === 't' && textOf(leaf.element) === leaf.text;
  if (own.length <= 1 && own[0]?.fate !== 'removed') {
    const kept: Change = { fate: 'kept', text: raw };
    return own.length === 0
      ? [kept, ...changes]
      : changes.map((one) => (one === own[0] ? kept : one));
  }
  if (isPlain) {
    return changes.map(({ fate, text }) => ({
      fate,
      text: fate === 'added' ? text : markup.text(text, fate === 'removed' ? 'delText' : 't'),
    }));
  }
  const removed = leaf.element.name === 't' ? markup.text(textOf(leaf.element), 'delText') : raw;
  return [
    { fate: 'removed', text: removed },
    { fate: 'added', text: joined(changes, 'removed') },
  ];
}

function runSplice(markup: Markup, leaves: readonly Leaf[], changes: Map<Leaf, Change[]>): Splice {
  const { xml, w } = markup;
  const [{ run, insertion: outer }] = leaves;
  const isEquation = run.name !== 'r';
  const children = isEquation ? [run] : elementsOf(run).filter(({ name }) => name !== 'rpr');
  const pieces = children.flatMap((child): Change[] => {
    const leaf = leaves.find(({ element }) => element === child);
    return leaf
      ? piecesOf(markup, leaf, changes.get(leaf) ?? [])
      : [{ fate: 'kept', text: xmlOf(xml, child) }];
  });
  const [opening, look] = [tagsOf(xml, run).open, xmlOf(xml, childOf(run, 'rpr'))];
  const written = pieces.map(({ fate, text }) => {
    if (fate === 'added') {
      const added = markup.insertedRun(text, plainLook(xml, run));
      if (!outer || !added) return added;
      // One insertion cannot stand inside another.
      const { open, close } = tagsOf(xml, outer);
      return close + added + withAttribute(open, 'id', String(markup.nextId()));
    }
    const own = isEquation ? text : `${opening}${look}${text}</${w}r>`;
    return fate === 'kept' ? own : markup.tracked('del', own);
  });
  return { start: run.start, end: run.end, text: written.join('') };
}

/** A form keeps the state of a tick box apart from the text. Gives the leaves as they then read. */
function tickSplices(
  { xml, w }: Markup,
  { element, leaves }: Paragraph,
  corrected: string,
): { splices: Splice[]; texts: string[] } {
  const texts = leaves.map(({ text }) => text);
  const [before, after] = [texts.join(''), corrected].map((text) => text.match(BOX) ?? []);
  const splices: Splice[] = [];
  if (before.length !== after.length) return { splices, texts };
  let count = 0;
  leaves.forEach(({ text, box, run }, i) => {
    const wanted = after[count];
    count += text.match(BOX)?.length ?? 0;
    if (!/^[☐☒☑]$/.test(text) || wanted === text) return;
    const value = wanted === '☐' ? '0' : '1';
    const control = descendantsOf(element, 'sdt').find(
      ({ start, end }) => start < run.start && run.end < end,
    );
    const state = childOf(box ?? childOf(childOf(control, 'sdtpr'), 'checkbox'), 'checked');
    if (box) texts[i] = wanted;
    if (state) {
      const name = `${tagsOf(xml, state).prefix}val`;
      splices.push(retagged(xml, state, (tag) => withAttribute(tag, name, value)));
    } else if (box) splices.push(appended(xml, box, `<${w}checked ${w}val="${value}"/>`));
  });
  return { splices, texts };
}

export function correctionSplices(
  markup: Markup,
  paragraph: Paragraph,
  corrected: string,
): Splice[] {
  const { element, leaves } = paragraph;
  if (leaves.length === 0) {
    const mark = childOf(element, 'ppr');
    const look = plainLook(markup.xml, mark && { ...mark, name: 'r' });
    return [appended(markup.xml, element, markup.insertedRun(corrected, look))];
  }
  const { splices, texts } = tickSplices(markup, paragraph, corrected);
  const changes = new Map(changesOf(texts, corrected).map((own, i) => [leaves[i], own]));
  const changed = [...groupBy(leaves, ({ run }) => String(run.start)).values()].filter((own) =>
    own.some((leaf) => changes.get(leaf)?.some(({ fate }) => fate !== 'kept')),
  );
  return [...splices, ...changed.map((own) => runSplice(markup, own, changes))];
}

/** Marks a paragraph's end as deleted, so that the paragraph goes with its text. */
export function paragraphRemoval(markup: Markup, paragraph: XmlElement): Splice {
  const mark = markup.tracked('del');
  const properties = childOf(paragraph, 'ppr');
  const look = childOf(properties, 'rpr');
  if (look) {
    const earlier = childOf(look, 'ins');
    if (earlier) return insertion(earlier.end, mark);
    const { inner } = tagsOf(markup.xml, look);
    return inner ? insertion(inner.start, mark) : appended(markup.xml, look, mark);
  }
  const made = markup.element('rPr', mark);
  const later = childOf(properties, 'pprchange');
  if (later) return insertion(later.start, made);
  if (properties) return appended(markup.xml, properties, made);
  return insertion(elementsOf(paragraph)[0].start, markup.element('pPr', made));
}

export function rowRemoval(markup: Markup, row: XmlElement): Splice {
  const properties = childOf(row, 'trpr');
  if (properties) return appended(markup.xml, properties, markup.tracked('del'));
  const [first] = elementsOf(row).filter(({ name }) => name !== 'tblprex');
  return insertion(first.start, markup.element('trPr', markup.tracked('del')));
}
