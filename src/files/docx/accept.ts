// A part of a document with all its tracked changes accepted.
import { childOf, descendantsOf, type XmlElement } from '../xml/read.ts';
import { elementsOf, spliced, tagsOf, type Splice } from '../xml/write.ts';

const DROPPED = /^(del|movefrom|move(from|to)range\w+|\w+(pr|grid)change|cellins)$/;

function isGone(element: XmlElement): boolean {
  const { name } = element;
  if (name === 'tr') return childOf(childOf(element, 'trpr'), 'del') !== undefined;
  if (name === 'tbl') return descendantsOf(element, 'tr').every(isGone);
  if (name !== 'p') return DROPPED.test(name);
  const properties = childOf(element, 'ppr');
  const mark = childOf(properties, 'rpr');
  const isLeft = (child: XmlElement): boolean =>
    !DROPPED.test(child.name) && (/^(r|omath)$/.test(child.name) || elementsOf(child).some(isLeft));
  const isDeleted = childOf(mark, 'del') ?? childOf(mark, 'movefrom');
  return !!isDeleted && !childOf(properties, 'sectpr') && !isLeft(element);
}

export function accepted(xml: string, root: XmlElement): string {
  const splices: Splice[] = [];
  const cut = (start: number, end: number): unknown => splices.push({ start, end, text: '' });
  const visit = (element: XmlElement): void => {
    const { name, start, end } = element;
    if (isGone(element)) return void cut(start, end);
    if (name === 'ins' || name === 'moveto') {
      const { inner = { start: end, end } } = tagsOf(xml, element);
      cut(start, inner.start);
      cut(inner.end, end);
    }
    elementsOf(element).forEach(visit);
  };
  visit(root);
  return spliced(xml, splices);
}
