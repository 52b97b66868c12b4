// A user's file as a document, by the registry's formats.
import { documentOf } from '../../files/cells.ts';
import { CSV, TSV } from '../../files/csv/format.ts';
import type { DocumentFormat } from '../../files/format.ts';
import { documentFormatOf, formatOf, proseFormatOf } from '../../files/formats.ts';
import type { TableOptions } from '../../files/grid.ts';
import { decodeText } from '../../files/text/decode.ts';
import { declaredEncoding } from '../../files/xml/read.ts';
import { isKnownHeader } from '../../import/roles/columns.ts';
import type { StatedColumn, TableRow, TextDocument } from '../../model/document.ts';
import type { Choices, InputFile } from '../../model/draft.ts';
import { isHeaderRow } from './headers.ts';

export function optionsFor({ path, bytes }: InputFile, choices: Choices): TableOptions {
  const { encoding, sheet = choices.sheet, header = choices.header } = choices.files?.[path] ?? {};
  return {
    encoding: encoding ?? declaredEncoding(bytes) ?? choices.encoding,
    sheet,
    header,
    knows: isKnownHeader,
  };
}

/** Spreadsheets save their tables as text too. */
function tableFormatOf(file: InputFile, { encoding }: TableOptions): typeof CSV | undefined {
  const lines = decodeText(file.bytes, file.path, encoding)
    .split(/[\r\n]+/, 30)
    .filter(Boolean);
  const tabbed = lines.filter((line) => /\S\t/.test(line));
  if (
    tabbed.length > lines.length / 2 ||
    tabbed.some((line) => isHeaderRow(line.split('\t'), false))
  )
    return TSV;
  return isHeaderRow(lines[0]?.split(/[,;]/) ?? [], false) ? CSV : undefined;
}

/** A text file that comes alone may be a table. Undefined for what only a test bed can hold. */
export async function formatFor(
  file: InputFile,
  choices: Choices,
  isAlone: boolean,
): Promise<DocumentFormat | undefined> {
  const options = optionsFor(file, choices);
  const format = await documentFormatOf(file, options);
  const isText = format && !proseFormatOf(file) && formatOf(file) === 'text';
  return (isText && isAlone && (await tableFormatOf(file, options)?.document?.())) || format;
}

/** JSON Lines and the like, whose segments the test bed's readers find. They cannot be corrected. */
async function documentOfBed(file: InputFile, choices: Choices): Promise<TextDocument> {
  const { draftBed } = await import('../../import/read.ts');
  const { parts, notices } = await draftBed([file], { ...choices, purpose: 'check' });
  const texts = parts.filter(({ role }) => !['id', 'document', 'label', 'score'].includes(role));
  const columns = texts.map(({ label, name, lang, role }): StatedColumn => ({
    label: label ?? name,
    lang,
    role:
      role === 'source'
        ? role
        : role === 'system'
          ? 'translation'
          : role === 'reference'
            ? role
            : 'remark',
  }));
  const length = Math.max(0, ...texts.map(({ lines }) => lines.length));
  const rows = Array.from({ length }, (_, row): TableRow => ({
    number: row + 1,
    id: texts[0].ids?.[row],
    cells: texts.map(({ lines }, column) => {
      const place = `Row ${row + 1}, ${columns[column].label}`;
      return [{ address: `${row}:${column}`, place, text: lines[row] ?? '', kind: 'cell' }];
    }),
  }));
  const [rowName, columnName] = [
    ({ number }: TableRow) => `row ${number}`,
    (column: number) => columns[column].label,
  ];
  // The others speak of scores, and an empty translation is a finding here.
  const own = notices.filter(
    ({ code, message }) =>
      code !== 'missing-translations' &&
      !/\b(reference|scored)/.test(message.replaceAll(file.path, '')),
  );
  return documentOf([{ name: '', rows, columns, rowName, columnName }], { notices: own });
}

export async function readDocument(
  file: InputFile,
  choices: Choices,
  isAlone: boolean,
): Promise<TextDocument> {
  const format = await formatFor(file, choices, isAlone);
  return format ? format.read(file, optionsFor(file, choices)) : documentOfBed(file, choices);
}
