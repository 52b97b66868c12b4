// A Word document's paragraphs in reading order: the body with its tables and text boxes, then the
// notes, headers and footers.
import { noticeOf, type Notice } from '../../base/notices.ts';
import type { Block, InputFile } from '../../model/draft.ts';
import { FileError } from '../limits.ts';
import { OfficeFile } from '../office.ts';
import { childOf, childrenOf, descendantsOf, walkXml, type XmlElement } from '../xml/read.ts';
import { elementsOf } from '../xml/write.ts';
import { readParagraph, type Context, type Leaf, type Remark } from './paragraph.ts';

export interface Paragraph extends Block {
  entry: string;
  element: XmlElement;
  leaves: Leaf[];
  /** In the outermost table of the body, from 1. */
  cell?: { table: number; row: number; column: number };
  /** Word keeps a second copy of a text box, for older programs. */
  copy?: Paragraph;
}

export interface WordDocument {
  office: OfficeFile;
  paragraphs: Paragraph[];
  notices: Notice[];
}

const REMARKS: Record<Remark, string> = {
  changes: 'has tracked changes. It was read as if all of them were accepted.',
  hidden: 'has hidden text, which was left out.',
  pictures: 'has pictures or charts. Words inside them were not checked.',
  embedded: 'holds another file, whose text was not checked.',
};

const OTHER_PARTS = {
  footnotes: 'Footnote',
  endnotes: 'Endnote',
  header: 'Header',
  footer: 'Footer',
};

type Setting = Pick<Paragraph, 'entry' | 'cell'> & { where?: string };

function paragraphsOf(root: XmlElement, start: Setting, context: Context): Paragraph[] {
  const found: Paragraph[] = [];
  let [tables, count] = [0, 0];

  const readDrawing = (drawing: XmlElement, setting: Setting): void => {
    const [shown, copies] = [
      childOf(drawing, 'choice') ?? drawing,
      childOf(drawing, 'fallback'),
    ].map((holder) =>
      descendantsOf(holder, 'txbxcontent').flatMap((box) =>
        paragraphsOf(box, { ...setting, where: 'Text box' }, context),
      ),
    );
    if (shown.length === 0) context.remarks.add('pictures');
    shown.forEach((one, i) =>
      found.push({ ...one, copy: copies[i]?.text === one.text ? copies[i] : undefined }),
    );
  };

  const readTable = (element: XmlElement, setting: Setting): void => {
    const table = ++tables;
    descendantsOf(element, 'tr').forEach((cells, index) => {
      const number = (holder: XmlElement | undefined, name: string): number =>
        Number(childOf(holder, name)?.attributes.val) || 0;
      const row = index + 1;
      let column = 1 + number(childOf(cells, 'trpr'), 'gridbefore');
      for (const cell of descendantsOf(cells, 'tc')) {
        visit(cell, {
          ...setting,
          where: `Table ${table}, row ${row}`,
          cell: { table, row, column },
        });
        column += number(childOf(cell, 'tcpr'), 'gridspan') || 1;
      }
    });
  };

  const visit = (element: XmlElement, setting: Setting): void => {
    if (element.name === 'altchunk') context.remarks.add('embedded');
    if (element.name === 'fallback') return;
    if (element.name === 'tbl' && !setting.where) return readTable(element, setting);
    if (element.name !== 'p') return elementsOf(element).forEach((child) => visit(child, setting));
    const { leaves, drawings } = readParagraph(element, context);
    const text = leaves.map((leaf) => leaf.text).join('');
    if (!setting.where && text.trim()) count++;
    found.push({ ...setting, where: setting.where ?? `Paragraph ${count}`, element, leaves, text });
    for (const drawing of drawings) readDrawing(drawing, setting);
  };

  visit(root, start);
  return found;
}

export function readWord(file: InputFile): WordDocument {
  const office = new OfficeFile(file);
  const rootOf = (entry: string | undefined): XmlElement | undefined => {
    const xml = office.read(entry);
    return xml === undefined ? undefined : walkXml(xml, file.path);
  };
  const main = office.linked('', 'officeDocument') ?? 'word/document.xml';
  const body = childOf(rootOf(main), 'body');
  if (!body)
    throw new FileError('bad-file', file.path, 'this is no Word document. Save it again as DOCX.');
  const styles = childrenOf(rootOf(office.linked(main, 'styles')), 'style');
  const context: Context = {
    styles: new Map(styles.map((style) => [style.attributes.styleid, style])),
    remarks: new Set(),
  };
  const links = office.links(main);
  const others = Object.entries(OTHER_PARTS).flatMap(([type, where]) => {
    // Headers come in the order of their sections, whatever their files are called.
    const used = descendantsOf(body, `${type}reference`).map(({ attributes }) => attributes.id);
    return links
      .filter((link) => link.type === type && (type.endsWith('notes') || used.includes(link.id)))
      .sort((a, b) => used.indexOf(a.id) - used.indexOf(b.id))
      .flatMap(({ entry }) => {
        const root = rootOf(entry);
        return root ? paragraphsOf(root, { entry, where }, context) : [];
      });
  });
  const paragraphs = [...paragraphsOf(body, { entry: main }, context), ...others];
  const notices = [...context.remarks].map((remark) =>
    noticeOf(`word-${remark}`, `${file.path} ${REMARKS[remark]}`),
  );
  return { office, paragraphs, notices };
}
