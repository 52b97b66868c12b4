// Writes corrections into a workbook. A corrected cell gets a string of its own, so a shared string
// stays as it is for other cells, and the text can never be taken for a formula.
import type { Edits } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { cellEdits, columnLetters, type CellEdits } from '../cells.ts';
import { FileError } from '../limits.ts';
import { linksEntryOf, OfficeFile } from '../office.ts';
import { respread } from '../runs.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/read.ts';
import { appended, escapeXml, insertion, spliced, tagsOf, xmlOf } from '../xml/write.ts';
import type { Splice } from '../xml/write.ts';
import { runsOf, shownRuns, type Font, type StringRun } from './strings.ts';
import { columnOf, openWorkbook, stringsEntryOf, styleOf, type Workbook } from './workbook.ts';

const MAX_CELL_LENGTH = 32_767;

/** `xml` holds the runs' properties. Struck-out words go, as they are no part of the text. */
function stringXml(
  { xml, runs, font = {} }: { xml: string; runs: readonly StringRun[]; font?: Font },
  corrected: string,
  prefix: string,
): string {
  const before = shownRuns(runs, font);
  const texts = respread(before, corrected);
  const element = (text: string): string => {
    const escaped = escapeXml(text.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_'));
    return `<${prefix}t xml:space="preserve">${escaped}</${prefix}t>`;
  };
  const content = runs.map((run, i) => {
    if (texts[i] === '') return '';
    const isKept = texts[i] === before[i];
    const isRedrawn = !isKept && !run.look && (font.isStruck || before[i] !== run.text);
    if (runs.length === 1 && !isRedrawn) return element(isKept ? run.text : texts[i]);
    let look = isRedrawn ? '<rPr><strike val="0"/></rPr>' : xmlOf(xml, run.look);
    // New words are written as they are to read, so their font must not redraw them.
    if (!isKept)
      look = look.replace(/<[\w:]*(vertAlign|rFont val="(Symbol|W\w+dings))[^>]*\/>/g, '');
    if (!isKept && run.isStruck) look = look.replace(/<[\w:]*strike[^>]*\/>/, '');
    // The shared strings may use another prefix than the sheet.
    look = look.replace(/<(\/?)(\w+:)?/g, `<$1${prefix}`);
    return `<${prefix}r>${look}${element(isKept ? run.text : texts[i])}</${prefix}r>`;
  });
  return `<${prefix}is>${content.join('')}</${prefix}is>`;
}

/** Excel calls a workbook damaged if its list of formulas names a cell without one. It makes the list again. */
function dropFormulaList({ office, entry }: Workbook): void {
  const list = office.linked(entry, 'calcChain');
  if (!list) return;
  office.remove(list);
  for (const index of ['[Content_Types].xml', linksEntryOf(entry)])
    office.write(index, (office.read(index) ?? '').replace(/<[^<>]*calcChain[^<>]*\/>/g, ''));
}

async function patchSheet(
  book: Workbook,
  entry: string,
  edits: CellEdits,
  path: string,
): Promise<void> {
  const { office } = book;
  const xml = office.read(entry) as string;
  const sharedXml = office.read(stringsEntryOf(office, book.entry)) ?? '';

  const rewrite = (cell: XmlElement, address: string, text: string): Splice => {
    const formula = childOf(cell, 'f');
    if (formula?.attributes.ref) {
      const problem =
        'other cells depend on the formula here, so it cannot be corrected. Paste the column as values, or download the table of both texts.';
      throw new FileError('bad-file', path, problem, `cell ${address}`);
    }
    if (formula) dropFormulaList(book);
    const string =
      cell.attributes.t === 's'
        ? { xml: sharedXml, runs: book.strings[Number(textOf(childOf(cell, 'v')))] }
        : { xml, runs: runsOf(childOf(cell, 'is')) };
    const { font, format } = styleOf(book, cell);
    // A format that writes a unit beside any text would write it twice.
    const dropped = format.hasWords && format.code.includes('@') ? 's|t|cm|vm' : 't|cm|vm';
    const { open, close, prefix } = tagsOf(xml, cell);
    const tag = open.replace(new RegExp(`\\s(${dropped})\\s*=\\s*("[^"]*"|'[^']*')`, 'g'), '');
    const content = stringXml({ ...string, font }, text, prefix);
    return { ...cell, text: `${tag.slice(0, -1)} t="inlineStr">${content}${close}` };
  };

  const spliceFor = (row: XmlElement, number: number, wanted: number, text: string): Splice => {
    const address = columnLetters(wanted) + number;
    if (text.length > MAX_CELL_LENGTH) {
      const problem = `a cell holds ${MAX_CELL_LENGTH} characters at most. Shorten the correction.`;
      throw new FileError('too-large', path, problem, `cell ${address}`);
    }
    let column = -1;
    const cell = childrenOf(row, 'c').find(
      ({ attributes: { r } }) => (column = r ? columnOf(r) : column + 1) >= wanted,
    );
    if (cell && column === wanted) return rewrite(cell, address, text);
    const { prefix } = tagsOf(xml, row);
    const content = stringXml({ xml, runs: runsOf(undefined) }, text, prefix);
    const made = `<${prefix}c r="${address}" t="inlineStr">${content}</${prefix}c>`;
    return cell ? insertion(cell.start, made) : appended(xml, row, made);
  };

  const splices: Splice[] = [];
  let number = 0;
  await office.parse(entry, (row, { length: depth }) => {
    if (row.name !== 'row' || depth > 2) return false;
    number = Number(row.attributes.r ?? number + 1);
    edits.get(number)?.forEach((text = '', at) => splices.push(spliceFor(row, number, at, text)));
    return true;
  });
  office.write(entry, spliced(xml, splices));
}

export async function write(file: InputFile, edits: Edits): Promise<Uint8Array> {
  const book = await openWorkbook(file, new OfficeFile(file));
  for (const [sheet, cells] of cellEdits(edits))
    await patchSheet(book, book.sheets[sheet].entry, cells, file.path);
  return book.office.toBytes();
}
