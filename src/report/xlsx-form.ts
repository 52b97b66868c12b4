// A workbook for people to fill in.
import writeExcelFile, { type CellObject, type Feature } from 'write-excel-file/universal';
import * as markup from 'write-excel-file/utility';
import { textCell } from './xlsx.ts';

/** A table to fill in, with a drop-down in one column, and a second sheet that explains it. */
export interface Form {
  name: string;
  columns: { header: string; width: number }[];
  /** The cells that are given. The rest of each row is to be filled in. */
  rows: string[][];
  /** Each option is its name, and then cells that explain it. */
  choice: { column: number; options: string[][]; prompt: string };
  guide: { name: string; title: string; paragraphs: string[] };
}

const GUIDE_WIDTHS = [24, 60, 44, 10];
const FONT = { fontFamily: 'Calibri', fontSize: 11 };
/** In points. The second is Excel's limit. */
const [LINE_HEIGHT, MAX_HEIGHT] = [15, 409];
const SHEET_FILE = 'xl/worksheets/sheet{id}.xml';

/** Its options are cells of the guide, since a list of its own could hold no comma. */
function dropDown({ rows, choice, guide }: Form, firstOption: number): Feature<Blob> {
  const [top, bottom] = [1, Math.max(1, rows.length)].map((row) =>
    markup.getCellAddress(row, choice.column),
  );
  const options = `'${guide.name}'!$A$${firstOption}:$A$${firstOption + choice.options.length - 1}`;
  const opening = markup.getOpeningTagMarkup('dataValidation', {
    ...{ type: 'list', errorStyle: 'warning', allowBlank: 1, sqref: `${top}:${bottom}` },
    ...{ showInputMessage: 1, prompt: choice.prompt, showErrorMessage: 1, error: choice.prompt },
  });
  const rule = `${opening}<formula1>${markup.sanitizeTextContent(options)}</formula1></dataValidation>`;
  const inserted = (xml: string): string =>
    markup.insertElementMarkupAccordingToOrderOfSiblings(
      xml,
      `<dataValidations count="1">${rule}</dataValidations>`,
      markup.getOrderOfSiblings(SHEET_FILE, 'worksheet') ?? [],
      'worksheet',
    );
  return {
    files: {
      transform: {
        [SHEET_FILE]: {
          transform: (xml, _, { sheetIndex }) => (sheetIndex === 0 ? inserted(xml) : xml),
        },
      },
    },
  };
}

/** Errs on the high side, since a line that is cut off would be rated unread. */
function lineCount(text: string, width: number): number {
  const lines = text.split('\n').map((line) => line.replace(/[\u1100-\uffff]/g, '..').length);
  return lines.reduce((sum, length) => sum + Math.max(1, Math.ceil(length / (width * 0.85))), 0);
}

/** Wrapped, and as high as its text: not every spreadsheet fits rows as it opens a file. */
function fittedRow(
  texts: string[],
  widths: number[],
  styleOf: (at: number) => CellObject,
): CellObject[] {
  const styles = widths.map((_, at) => ({ wrap: true, ...styleOf(at) }));
  const lines = texts.map((text, at) => (styles[at].wrap ? lineCount(text, widths[at]) : 1));
  const height = Math.min(MAX_HEIGHT, LINE_HEIGHT * (Math.max(...lines) + 0.4));
  return styles.map((style, at) => ({
    ...{ ...textCell(texts[at] ?? ''), ...FONT, height, alignVertical: 'top' },
    ...style,
  }));
}

export async function xlsxForm(form: Form): Promise<Uint8Array<ArrayBuffer>> {
  const { name, columns, rows, choice, guide } = form;
  const widths = columns.map(({ width }) => width);
  const bold: CellObject = { fontWeight: 'bold' };
  const table = [
    fittedRow(
      columns.map(({ header }) => header),
      widths,
      () => bold,
    ),
    ...rows.map((row) =>
      fittedRow(row, widths, (at) => ({
        ...{ wrap: at > 0, bottomBorderStyle: 'thin', bottomBorderColor: '#cccccc' },
        ...(at < row.length && { backgroundColor: '#f3f1ea' }),
      })),
    ),
  ];
  const across = [GUIDE_WIDTHS.reduce((a, b) => a + b)];
  const opening = [guide.title, ...guide.paragraphs].map((text, at) =>
    fittedRow([text], across, () => ({ columnSpan: GUIDE_WIDTHS.length, ...(at === 0 && bold) })),
  );
  const options = choice.options.map((cells) =>
    fittedRow(cells, GUIDE_WIDTHS, (at) => (at === 0 ? bold : {})),
  );
  const sized = (all: number[]): { width: number }[] => all.map((width) => ({ width }));
  const sheets = [
    { sheet: name, data: table, columns: sized(widths), stickyRowsCount: 1 },
    { sheet: guide.name, data: [...opening, ...options], columns: sized(GUIDE_WIDTHS) },
  ];
  const features = [dropDown(form, opening.length + 1)];
  const blob = await writeExcelFile(sheets, { ...FONT, features }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}
