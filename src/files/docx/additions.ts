// New paragraphs, rows and tables, as tracked insertions that look like their originals.
import { groupBy } from '../../base/memo.ts';
import type { AddedUnit, Addition } from '../../model/document.ts';
import { childOf, descendantsOf, type XmlElement } from '../xml/read.ts';
import { elementsOf, escapeXml, insertion, xmlOf, type Splice } from '../xml/write.ts';
import { plainLook, propertiesOf, type Markup } from './markup.ts';
import { mainLeaf, type Paragraph, type WordFile } from './read.ts';
import { styleIdOf, valueOf } from './styles.ts';

export interface Scene {
  markup: Markup;
  own: WordFile;
  /** Absent where the original is no Word document. */
  original?: WordFile;
  /** The ids of this document's lists. */
  lists: ReadonlySet<string | undefined>;
}

/** These belong to one paragraph or row, and must not be repeated. */
const ONCE = /^(sectpr|rpr|\w+change|ins|del|cell(ins|del|merge)|vmerge|framepr|cnfstyle)$/;
const isOnce = ({ name }: XmlElement): boolean => ONCE.test(name);

function xmlBehind({ office }: WordFile, { entry }: Paragraph): string {
  return office.read(entry) as string;
}

/** The id here of one of the original's styles, which is copied if this document lacks it. */
function styleFor({ own, original }: Scene, id: string | undefined): string | undefined {
  const style = original?.styles.get(id);
  const known = own.styles.idOf(original?.styles.nameOf(id) ?? '');
  const entry = own.office.linked(own.entry, 'styles');
  if (!original || !style || known || !entry) return known ?? id;
  const from = original.office.read(original.office.linked(original.entry, 'styles')) as string;
  const copy = xmlOf(from, style).replace(/<(\w+:)?numPr>.*?<\/(\w+:)?numPr>|<w\d+:[^>]*>/gs, '');
  const xml = own.office.read(entry) as string;
  const end = xml.lastIndexOf('</');
  if (!own.styles.get(id) && !xml.includes(copy))
    own.office.write(entry, xml.slice(0, end) + copy + xml.slice(end));
  return id;
}

/** A paragraph's properties and its run's, taken from the original and fitted to this document. */
function borrowedLooks(scene: Scene, model: Paragraph, anchor: Paragraph): [string, string] {
  const { markup, original, lists } = scene;
  const xml = xmlBehind(original as WordFile, model);
  const id = styleFor(scene, styleIdOf(model.element));
  const style = id ? `<${markup.w}pStyle ${markup.w}val="${escapeXml(id)}"/>` : '';
  const rest = propertiesOf(
    xml,
    childOf(model.element, 'ppr'),
    (one) =>
      isOnce(one) ||
      /^(pstyle|bidi)$/.test(one.name) ||
      (one.name === 'numpr' && !lists.has(valueOf(one, 'numid'))),
  );
  const run = plainLook(xml, mainLeaf(model.leaves)?.run, /^(lang|rtl|rstyle)$/);
  // The language and the direction are the translation's.
  const direction = xmlOf(markup.xml, childOf(childOf(anchor.element, 'ppr'), 'bidi'));
  const language = plainLook(markup.xml, mainLeaf(anchor.leaves)?.run, /^(?!(rtl|lang)$)/);
  const later = rest.search(/<[\w:]*(spacing|ind|contextualSpacing|jc|outlineLvl)\b|$/);
  return [style + rest.slice(0, later) + direction + rest.slice(later), run + language];
}

function paragraphXml(scene: Scene, { text, model, twin }: AddedUnit, anchor: Paragraph): string {
  const { markup, own, original } = scene;
  const given = own.paragraphs.get(twin ?? '');
  const borrowed = given ? undefined : original?.paragraphs.get(model.address);
  const like = given ?? anchor;
  const xml = like.entry === anchor.entry ? markup.xml : xmlBehind(own, like);
  const [properties, look] = borrowed
    ? borrowedLooks(scene, borrowed, anchor)
    : [
        propertiesOf(xml, childOf(like.element, 'ppr'), isOnce),
        plainLook(xml, mainLeaf(like.leaves)?.run),
      ];
  const mark = markup.element('rPr', markup.tracked('ins'));
  return markup.element(
    'p',
    markup.element('pPr', properties + mark) + markup.insertedRun(text, look),
  );
}

/** `frame` is the row, in `xml`, whose cells the new one takes. */
function rowXml(
  scene: Scene,
  units: readonly AddedUnit[],
  anchor: Paragraph,
  [xml, frame]: [string, XmlElement],
): string {
  const { markup, original } = scene;
  const [model] = units.map((unit) => original?.paragraphs.get(unit.model.address));
  const holders = descendantsOf(model?.row, 'tc');
  const columnOf = ({ model }: AddedUnit): number => {
    const holder = original?.paragraphs.get(model.address)?.holder;
    return holder ? holders.indexOf(holder) : (model.cell?.column ?? 0);
  };
  const cells = descendantsOf(frame, 'tc').map((cell, column) => {
    const own = units.filter((unit) => columnOf(unit) === column);
    const content = own.map((unit) => paragraphXml(scene, unit, anchor)).join('');
    const properties = markup.group('tcPr', propertiesOf(xml, childOf(cell, 'tcpr'), isOnce));
    return markup.element('tc', properties + (content || markup.element('p', '')));
  });
  const properties = propertiesOf(xml, childOf(frame, 'trpr'), isOnce) + markup.tracked('ins');
  return markup.element('tr', markup.element('trPr', properties) + cells.join(''));
}

/** The original's row, whose shading and merges are the right ones, or else the row beside. */
function frameFor(
  scene: Scene,
  [{ model }]: readonly AddedUnit[],
  anchor: Paragraph,
): [string, XmlElement] {
  const given = scene.original?.paragraphs.get(model.address);
  if (scene.original && given?.row) return [xmlBehind(scene.original, given), given.row];
  return [scene.markup.xml, anchor.row as XmlElement];
}

function tableXml(scene: Scene, units: readonly AddedUnit[], anchor: Paragraph): string {
  const { markup, original } = scene;
  const model = original?.paragraphs.get(units[0].model.address);
  const table = model?.tables.at(-1);
  if (!original || !model || !table)
    return units.map((unit) => paragraphXml(scene, unit, anchor)).join('');
  const xml = xmlBehind(original, model);
  const given = childOf(table, 'tblpr');
  const id = styleFor(scene, valueOf(given, 'tblstyle'));
  const style = id ? `<${markup.w}tblStyle ${markup.w}val="${escapeXml(id)}"/>` : '';
  const rest = propertiesOf(xml, given, (one) => isOnce(one) || one.name === 'tblstyle');
  const rows = [...groupBy(units, (unit) => String(unit.model.cell?.row)).values()].map((own) =>
    rowXml(scene, own, anchor, frameFor(scene, own, anchor)),
  );
  const head = markup.element('tblPr', style + rest) + xmlOf(xml, childOf(table, 'tblgrid'));
  return markup.element('tbl', head + rows.join(''));
}

export function additionSplice(scene: Scene, addition: Addition, anchor: Paragraph): Splice {
  const { shape, side, isOutside, units } = addition;
  const { markup } = scene;
  const beside = shape === 'row' ? anchor.row : isOutside ? anchor.tables[0] : undefined;
  const { start, end } = beside ?? anchor.element;
  const content =
    shape === 'row'
      ? rowXml(scene, units, anchor, frameFor(scene, units, anchor))
      : shape === 'table'
        ? tableXml(scene, units, anchor)
        : units.map((unit) => paragraphXml(scene, unit, anchor)).join('');
  // Two tables that touch become one, and a body must end in a paragraph.
  const isLast = elementsOf(anchor.holder).findLast(({ name }) => name === 'p') === anchor.element;
  const gap = shape === 'table' && (beside || isLast) ? markup.element('p', '') : '';
  return insertion(side === 'before' ? start : end, beside ? gap + content + gap : content + gap);
}
