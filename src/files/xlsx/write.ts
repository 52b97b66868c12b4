// Writes corrections into a workbook. A corrected cell gets a string of its own, so a shared string
// stays as it is for other cells, and the text can never be taken for a formula.
import { groupBy } from '../../base/memo.ts';
import type { Edits } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { cellAddress, cellAt, cellEdits, columnLetters, type CellEdits } from '../cells.ts';
import { FileError } from '../limits.ts';
import { linksEntryOf, OfficeFile } from '../office.ts';
import { respread } from '../runs.ts';
import { childOf, childrenOf, textOf, type XmlElement } from '../xml/read.ts';
import { appended, escapeXml, insertion, spliced, tagsOf, xmlOf } from '../xml/write.ts';
import type { Splice } from '../xml/write.ts';
import { formattedText, numberText } from './numbers.ts';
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

function eachRow(
  { office }: Workbook,
  entry: string,
  visit: (row: XmlElement, number: number) => void,
): Promise<unknown> {
  let number = 0;
  return office.parse(entry, (row, { length: depth }) => {
    if (row.name !== 'row' || depth > 2) return false;
    visit(row, (number = Number(row.attributes.r ?? number + 1)));
    return true;
  });
}

/** The cell in that column, or else the one that it would stand before. */
function findCell(row: XmlElement, wanted: number): { cell?: XmlElement; next?: XmlElement } {
  let column = -1;
  const found = childrenOf(row, 'c').find(
    ({ attributes: { r } }) => (column = r ? columnOf(r) : column + 1) >= wanted,
  );
  return column === wanted ? { cell: found } : { next: found };
}

/** For each empty cell that gets a text, its original's style, unless that would change the text. */
async function borrowedStyles(
  book: Workbook,
  { originals = new Map<string, string>() }: Edits,
): Promise<Map<string, string>> {
  const styles = new Map<string, string>();
  for (const [sheet, alike] of groupBy(originals, ([, from]) => String(cellAt(from)[0]))) {
    const byRow = groupBy(alike, ([, from]) => String(cellAt(from)[1]));
    await eachRow(book, book.sheets[Number(sheet)].entry, (row, number) => {
      for (const [address, from] of byRow.get(String(number)) ?? []) {
        const { cell } = findCell(row, cellAt(from)[2]);
        if (!cell?.attributes.s) continue;
        const { font, format } = styleOf(book, cell);
        const sample = 'Aa1';
        const shown = formattedText(shownRuns([{ text: sample }], font).join(''), format);
        if (shown === sample) styles.set(address, cell.attributes.s);
      }
    });
  }
  return styles;
}

/** A number stays one if its format shows the correction, so that formulas can still use it. */
function numberFor(book: Workbook, cell: XmlElement, text: string): number | undefined {
  const { font, format } = styleOf(book, cell);
  const isNumber = (cell.attributes.t ?? 'n') === 'n' && childOf(cell, 'v') !== undefined;
  const value = Number(/-?\d+(\.\d+)?/.exec(text)?.[0]);
  if (!isNumber || format.isDate || font.isStruck || !Number.isFinite(value)) return undefined;
  return numberText(value, format, true) === text ? value : undefined;
}

async function patchSheet(
  book: Workbook,
  sheet: number,
  edits: CellEdits,
  styles: ReadonlyMap<string, string>,
  path: string,
): Promise<void> {
  const { office } = book;
  const { entry } = book.sheets[sheet];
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
    const number = numberFor(book, cell, text);
    if (number !== undefined)
      return { ...cell, text: `${open}<${prefix}v>${number}</${prefix}v>${close}` };
    const content = stringXml({ ...string, font }, text, prefix);
    return { ...cell, text: `${tag.slice(0, -1)} t="inlineStr">${content}${close}` };
  };

  const spliceFor = (row: XmlElement, number: number, wanted: number, text: string): Splice => {
    const address = columnLetters(wanted) + number;
    if (text.length > MAX_CELL_LENGTH) {
      const problem = `a cell holds ${MAX_CELL_LENGTH} characters at most. Shorten the correction.`;
      throw new FileError('too-large', path, problem, `cell ${address}`);
    }
    const { cell, next } = findCell(row, wanted);
    const style = styles.get(cellAddress(sheet, number, wanted));
    const isBare = style && cell?.children.length === 0 && !Number(cell.attributes.s);
    if (cell && !isBare) return rewrite(cell, address, text);
    const { prefix } = tagsOf(xml, row);
    const content = stringXml({ xml, runs: runsOf(undefined) }, text, prefix);
    const look = style ? ` s="${escapeXml(style)}"` : '';
    const made = `<${prefix}c r="${address}"${look} t="inlineStr">${content}</${prefix}c>`;
    if (cell) return { ...cell, text: made };
    return next ? insertion(next.start, made) : appended(xml, row, made);
  };

  const splices: Splice[] = [];
  await eachRow(book, entry, (row, number) =>
    edits.get(number)?.forEach((text = '', at) => splices.push(spliceFor(row, number, at, text))),
  );
  office.write(entry, spliced(xml, splices));
}

export async function write(file: InputFile, edits: Edits): Promise<Uint8Array> {
  const book = await openWorkbook(file, new OfficeFile(file));
  const styles = await borrowedStyles(book, edits);
  for (const [sheet, cells] of cellEdits(edits))
    await patchSheet(book, sheet, cells, styles, file.path);
  return book.office.toBytes();
}
