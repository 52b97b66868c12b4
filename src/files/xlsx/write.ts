// Writes corrections into a workbook. A corrected cell gets a string of its own, so a shared string
// stays as it is for other cells, and the text can never be taken for a formula.
import type { InputFile } from '../../model/draft.ts';
import { FileError } from '../limits.ts';
import { OfficeFile } from '../office.ts';
import { respread } from '../runs.ts';
import { childOf, childrenOf, textOf, walkXml, type XmlElement } from '../xml/read.ts';
import { appended, escapeXml, insertion, spliced, tagsOf, type Splice } from '../xml/write.ts';
import { BOOK, columnOf, readWorkbook, richText } from './read.ts';

const MAX_CELL_LENGTH = 32_767;

interface Run {
  text: string;
  /** Its properties, as XML. Absent for plain text. */
  look?: string;
}

function runsOf(xml: string, string: XmlElement | undefined): Run[] {
  const runs = childrenOf(string, 'r').map((run) => {
    const look = childOf(run, 'rpr');
    return { text: richText(run), look: look ? xml.slice(look.start, look.end) : '' };
  });
  const lead = textOf(childOf(string, 't'));
  return runs.length > 0 ? [{ text: lead, look: '' }, ...runs] : [{ text: '' }];
}

function stringXml(runs: readonly Run[], corrected: string, prefix: string): string {
  const texts = respread(
    runs.map(({ text }) => text),
    corrected,
  );
  const content = runs.map(({ look }, i) => {
    const escaped = escapeXml(texts[i].replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'));
    const text = `<${prefix}t xml:space="preserve">${escaped}</${prefix}t>`;
    if (look === undefined || texts[i] === '') return texts[i] && text;
    // The shared strings may use another prefix than the sheet.
    return `<${prefix}r>${look.replace(/<(\/?)(\w+:)?/g, `<$1${prefix}`)}${text}</${prefix}r>`;
  });
  return `<${prefix}is>${content.join('')}</${prefix}is>`;
}

function columnName(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnName(Math.floor(column / 26) - 1) + letter;
}

/** Excel calls a workbook damaged if its list of formulas names a cell without one. It makes the list again. */
function dropFormulaList(book: OfficeFile): void {
  const entry = book.linked(BOOK, 'calcChain');
  if (!entry) return;
  book.remove(entry);
  for (const index of ['[Content_Types].xml', 'xl/_rels/workbook.xml.rels'])
    book.write(index, (book.read(index) ?? '').replace(/<[^<>]*calcChain[^<>]*\/>/g, ''));
}

/** `texts` is by row. Rows and the column count from 1. */
export function patchWorkbook(
  file: InputFile,
  place: { sheet?: string; column: number },
  texts: ReadonlyMap<number, string>,
): Uint8Array {
  const { path } = file;
  const book = new OfficeFile(file);
  const { entry } = readWorkbook(file, { sheet: place.sheet });
  const xml = book.read(entry) as string;
  const sharedXml = book.read(book.linked(BOOK, 'sharedStrings')) ?? '<sst/>';
  const shared = childrenOf(walkXml(sharedXml, path), 'si');

  const rewrite = (cell: XmlElement, address: string, text: string): Splice => {
    const formula = childOf(cell, 'f');
    if (formula?.attributes.ref) {
      const problem =
        'other cells depend on the formula here, so it cannot be corrected. Paste the column as values, or download the table of both texts.';
      throw new FileError('bad-file', path, problem, `cell ${address}`);
    }
    if (formula) dropFormulaList(book);
    const runs =
      cell.attributes.t === 's'
        ? runsOf(sharedXml, shared[Number(textOf(childOf(cell, 'v')))])
        : runsOf(xml, childOf(cell, 'is'));
    const { open, close, prefix } = tagsOf(xml, cell);
    const tag = open.replace(/\s(t|cm|vm)\s*=\s*("[^"]*"|'[^']*')/g, '').slice(0, -1);
    return { ...cell, text: `${tag} t="inlineStr">${stringXml(runs, text, prefix)}${close}` };
  };

  const spliceFor = (row: XmlElement, address: string, text: string): Splice => {
    if (text.length > MAX_CELL_LENGTH) {
      const problem = `a cell holds ${MAX_CELL_LENGTH} characters at most. Shorten the correction.`;
      throw new FileError('too-large', path, problem, `cell ${address}`);
    }
    let column = -1;
    const cell = childrenOf(row, 'c').find(
      ({ attributes: { r } }) => (column = r ? columnOf(r) : column + 1) >= place.column - 1,
    );
    if (cell && column === place.column - 1) return rewrite(cell, address, text);
    const { prefix } = tagsOf(xml, row);
    const made = `<${prefix}c r="${address}" t="inlineStr">${stringXml([{ text: '' }], text, prefix)}</${prefix}c>`;
    return cell ? insertion(cell.start, made) : appended(xml, row, made);
  };

  const splices: Splice[] = [];
  let number = 0;
  walkXml(xml, path, (row) => {
    if (row.name !== 'row') return false;
    number = Number(row.attributes.r ?? number + 1);
    const text = texts.get(number);
    if (text !== undefined)
      splices.push(spliceFor(row, columnName(place.column - 1) + number, text));
    return true;
  });
  book.write(entry, spliced(xml, splices));
  return book.toBytes();
}
