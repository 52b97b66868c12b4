// A Word document's paragraphs in reading order: the body with its tables and text boxes, then the
// notes, headers and footers.
import { noticeOf } from '../../base/notices.ts';
import { pacer } from '../../base/pacing.ts';
import type { TextDocument, TextUnit, UnitTable } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { FileError, MAX_COLUMNS } from '../limits.ts';
import { OfficeFile } from '../office.ts';
import { childOf, childrenOf, descendantsOf, textOf, type XmlElement } from '../xml/read.ts';
import { elementsOf, everyElementIn } from '../xml/write.ts';
import { readParagraph, type Leaf } from './paragraph.ts';
import { isOn, styleIdOf, Styles, valueOf } from './styles.ts';

/** Where a paragraph stands in the XML. */
interface Setting {
  entry: string;
  flow: string;
  /** For people. The body's paragraphs are counted instead. */
  place?: string;
  cell?: TextUnit['cell'];
  /** The body, cell, note or text box that holds it. */
  holder: XmlElement;
  row?: XmlElement;
  /** From the outermost inwards. */
  tables: XmlElement[];
}

export interface Paragraph extends Setting {
  unit: TextUnit;
  element: XmlElement;
  leaves: Leaf[];
  /** Word keeps a second copy of a text box, for older programs. */
  copy?: Paragraph;
}

export interface WordFile {
  office: OfficeFile;
  /** The body's part. */
  entry: string;
  styles: Styles;
  /** By address. */
  paragraphs: Map<string, Paragraph>;
  document: TextDocument;
}

const REMARKS = {
  changes: 'has tracked changes. It was read as if all of them were accepted.',
  pictures: 'has pictures. Words inside them were not checked.',
};

const OTHER_PARTS = {
  footnotes: 'Footnote',
  endnotes: 'Endnote',
  header: 'Header',
  footer: 'Footer',
};

/** The leaf that most of a paragraph looks like. */
export function mainLeaf(leaves: readonly Leaf[]): Leaf | undefined {
  return leaves.toSorted((a, b) => b.text.length - a.text.length)[0];
}

function lookOf(
  element: XmlElement,
  leaves: readonly Leaf[],
  styles: Styles,
): Required<Pick<TextUnit, 'kind' | 'style'>> {
  const name = styles.nameOf(styleIdOf(element));
  const list = styles.ofParagraph(element, 'numpr');
  const outline = Number(styles.ofParagraph(element, 'outlinelvl')?.attributes.val);
  const isHeading = /^(heading|(sub)?title)/.test(name) || outline < 9;
  const kind = isHeading
    ? 'heading'
    : list && valueOf(list, 'numid') !== '0'
      ? 'item'
      : 'paragraph';
  const run = childOf(mainLeaf(leaves)?.run, 'rpr');
  const marks = [
    ...['numid', 'ilvl'].map((one) => valueOf(list, one)),
    valueOf(childOf(element, 'ppr'), 'jc'),
    ...['sz', 'color'].map((one) => valueOf(run, one)),
    ...['b', 'i'].map((one) => isOn(childOf(run, one))),
  ];
  return { kind, style: [name, ...marks].join() };
}

class Reader {
  readonly paragraphs: Paragraph[] = [];
  readonly tables: UnitTable[] = [];
  readonly unread: TextDocument['unread'] = [];
  readonly remarks = new Set<keyof typeof REMARKS>();
  private counts = { paragraphs: 0, boxes: 0 };

  constructor(private readonly styles: Styles) {}

  visit(element: XmlElement, setting: Setting): void {
    const { name } = element;
    if (name === 'p') this.readParagraph(element, setting);
    else if (name === 'tbl') this.readTable(element, setting);
    else if (name === 'altchunk')
      this.unread.push({
        place: this.paragraphs.at(-1)?.unit.place ?? 'Paragraph 1',
        reason: 'Another file is embedded after it.',
      });
    else if (name !== 'fallback')
      for (const child of elementsOf(element)) this.visit(child, setting);
  }

  private readParagraph(element: XmlElement, setting: Setting): void {
    const { leaves, drawings, hasChanges, hasHiddenText } = readParagraph(element, this.styles);
    const { entry, flow, cell } = setting;
    const text = leaves.map((leaf) => leaf.text).join('');
    if (!setting.place && text.trim()) this.counts.paragraphs++;
    const place = setting.place ?? `Paragraph ${Math.max(1, this.counts.paragraphs)}`;
    const { kind, style } = lookOf(element, leaves, this.styles);
    const look = cell ? { kind: 'cell' as const, style: `cell ${style}` } : { kind, style };
    const unit = { address: `${entry}:${element.start}`, place, text, flow, cell, ...look };
    this.paragraphs.push({ ...setting, unit, element, leaves });
    if (cell) {
      const { cells } = this.tables[cell.table].rows[cell.row];
      cells[cell.column] = [...(cells[cell.column] ?? []), unit];
    }
    if (hasChanges) this.remarks.add('changes');
    if (hasHiddenText) this.unread.push({ place, reason: 'Hidden text.' });
    for (const drawing of drawings) this.readDrawing(drawing, entry, place);
  }

  private readDrawing(drawing: XmlElement, entry: string, place: string): void {
    const shown = childOf(drawing, 'choice') ?? drawing;
    const first = this.paragraphs.length;
    const spare = new Reader(this.styles);
    for (const [reader, part] of [
      [this, shown],
      [spare, childOf(drawing, 'fallback')],
    ] as const) {
      for (const holder of descendantsOf(part, 'txbxcontent')) {
        const flow = `text box ${++reader.counts.boxes}`;
        reader.visit(holder, { entry, flow, place: 'Text box', holder, tables: [] });
      }
    }
    this.paragraphs.slice(first).forEach((one, i) => {
      if (spare.paragraphs[i]?.unit.text === one.unit.text) one.copy = spare.paragraphs[i];
    });
    const names = everyElementIn(shown).map(({ name }) => name);
    if (names.some((name) => /^(chart|relids|oleobject|textpath|control)$/.test(name)))
      this.unread.push({ place, reason: 'A chart, a diagram or an embedded object beside it.' });
    else if (names.some((name) => /^(blip|imagedata)$/.test(name))) this.remarks.add('pictures');
  }

  private readTable(element: XmlElement, setting: Setting): void {
    const table = this.tables.length;
    const name = `Table ${table + 1}`;
    const rows: UnitTable['rows'] = [];
    this.tables.push({
      name,
      rows,
      rowName: ({ number }) => `row ${number}`,
      columnName: (column) => String(column + 1),
    });
    const tables = [...setting.tables, element];
    for (const row of descendantsOf(element, 'tr')) {
      const look = childOf(row, 'trpr');
      if (childOf(look, 'del')) {
        this.remarks.add('changes');
        continue;
      }
      const number = rows.push({ number: rows.length + 1, cells: [] });
      let column = Number(valueOf(look, 'gridbefore')) || 0;
      for (const holder of descendantsOf(row, 'tc')) {
        column = Math.min(column, MAX_COLUMNS);
        const place = `${name}, row ${number}, column ${column + 1}`;
        const merge = childOf(childOf(holder, 'tcpr'), 'vmerge');
        const span = Number(valueOf(childOf(holder, 'tcpr'), 'gridspan')) || 1;
        const { cells } = rows[number - 1];
        cells[column] = [];
        const cell = { table, row: number - 1, column };
        // The cell above reaches over this one.
        if (!merge || merge.attributes.val === 'restart')
          this.visit(holder, { ...setting, place, cell, holder, row, tables });
        else if (textOf(holder).trim())
          this.unread.push({ place, reason: 'Text under a merged cell.' });
        if (span > 1) cells[column]?.forEach((unit) => (unit.isWide = true));
        column += span;
      }
    }
  }
}

export async function readWord(file: InputFile): Promise<WordFile> {
  const office = new OfficeFile(file);
  const main = office.linked('', 'officeDocument') ?? 'word/document.xml';
  const body = childOf(await office.parse(main), 'body');
  if (!body)
    throw new FileError('bad-file', file.path, 'this is no Word document. Save it again as DOCX.');
  const styles = new Styles(await office.parse(office.linked(main, 'styles')));
  const reader = new Reader(styles);
  const pause = pacer(undefined);
  for (const element of elementsOf(body)) {
    reader.visit(element, { entry: main, flow: 'body', holder: body, tables: [] });
    await pause();
  }
  const links = office.links(main);
  for (const [type, place] of Object.entries(OTHER_PARTS)) {
    const isNotes = type.endsWith('notes');
    // Headers come in the order of their sections, whatever their files are called.
    const used = descendantsOf(body, `${type}reference`).map(({ attributes }) => attributes.id);
    const parts = links
      .filter((link) => link.type === type && (isNotes || used.includes(link.id)))
      .sort((a, b) => used.indexOf(a.id) - used.indexOf(b.id));
    for (const [index, { entry }] of parts.entries()) {
      const root = await office.parse(entry);
      const holders = !root ? [] : isNotes ? elementsOf(root) : [root];
      holders.forEach((holder, i) =>
        reader.visit(holder, { entry, flow: `${type} ${index + i}`, place, holder, tables: [] }),
      );
    }
  }
  const { paragraphs, tables, unread, remarks } = reader;
  childrenOf(await office.parse(office.linked(main, 'comments')), 'comment').forEach((_, i) =>
    unread.push({ place: `Comment ${i + 1}`, reason: 'A comment.' }),
  );
  const notices = [...remarks].map((one) =>
    noticeOf(`word-${one}`, `${file.path} ${REMARKS[one]}`),
  );
  return {
    office,
    entry: main,
    styles,
    paragraphs: new Map(paragraphs.map((one) => [one.unit.address, one])),
    document: { units: paragraphs.map(({ unit }) => unit), tables, unread, notices },
  };
}
