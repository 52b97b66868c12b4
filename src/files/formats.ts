// The only list of file formats. Each is a folder, whose code loads when a file first needs it.
import type { InputFile } from '../model/draft.ts';
import { CSV, TSV } from './csv/format.ts';
import { DOCX } from './docx/format.ts';
import type { DocumentFormat, FileTable, ProseFormat, TableFormat, XmlFormat } from './format.ts';
import type { TableOptions } from './grid.ts';
import { JSON_LINES } from './jsonl/format.ts';
import { FileError } from './limits.ts';
import { extensionOf } from './paths.ts';
import { MTEVAL } from './mteval/format.ts';
import { PDF } from './pdf/format.ts';
import { TMX } from './tmx/format.ts';
import { WMT } from './wmt/format.ts';
import { XLIFF } from './xliff/format.ts';
import { XLSX } from './xlsx/format.ts';

const TABLES = { csv: CSV, tsv: TSV, xlsx: XLSX, jsonl: JSON_LINES } satisfies Record<
  string,
  TableFormat
>;
const XML_FORMATS: XmlFormat[] = [XLIFF, TMX, WMT, ...MTEVAL];
const PROSE: ProseFormat[] = [DOCX, PDF];

export type Format = keyof typeof TABLES | 'text' | 'xml' | 'zip';

const EXTENSIONS: [RegExp, Format][] = [
  ...Object.entries(TABLES).map(([name, { extensions }]): [RegExp, Format] => [
    extensions,
    name as Format,
  ]),
  [/^(xml|sgml?|tmx|xlf|\w*xliff)$/, 'xml'],
  [/^zip$/, 'zip'],
];

const UNSUPPORTED: [RegExp, string][] = [
  [/^(xls|xlsb|ods|numbers)$/, 'Save it as XLSX or CSV.'],
  [
    /^(docx|pdf)$/,
    'Save its text as plain text, one segment a line. The medical check does open such files.',
  ],
  [/^(doc|odt|rtf|pages|pptx?|html?)$/, 'Save its text as plain text, one segment a line.'],
  [/^(gz|tgz|tar|bz2|xz|zst|7z|rar)$/, 'Unpack it first, or pack it as a zip.'],
  [/^(po|srt|vtt|parquet)$/, 'Convert it to plain text, a table, TMX or XLIFF.'],
  [/^(png|jpe?g|gif|svg)$/, 'Give the text itself.'],
];

export function isSupported(path: string): boolean {
  return !UNSUPPORTED.some(([pattern]) => pattern.test(extensionOf(path)));
}

/** By the extension. Any other is plain text, as in "newstest.de" and "output.detok". */
export function formatOf({ path }: Pick<InputFile, 'path'>): Format {
  const extension = extensionOf(path);
  const remedy = UNSUPPORTED.find(([pattern]) => pattern.test(extension))?.[1];
  if (remedy) throw new FileError('bad-file', path, `.${extension} files are not read. ${remedy}`);
  return EXTENSIONS.find(([pattern]) => pattern.test(extension))?.[1] ?? 'text';
}

export function xmlFormatOf(root: string | undefined, path: string): XmlFormat {
  const format = XML_FORMATS.find((one) => one.root === root);
  if (format) return format;
  const problem = `XML that starts with <${root}> is not read. Give TMX, XLIFF, WMT XML or mteval's files.`;
  throw new FileError('bad-file', path, problem);
}

/**
 * Reads a table as strings, without titles and empty rows. Plain text is read as delimited text.
 * Pass on the result's `notices`, and stop at its `doubt`.
 */
export async function readTable(file: InputFile, options: TableOptions = {}): Promise<FileTable> {
  const given = formatOf(file);
  if (given === 'xml' || given === 'zip')
    throw new FileError('bad-file', file.path, 'give a table: CSV, TSV, XLSX or JSON Lines.');
  const format = given === 'text' ? 'tsv' : given;
  return { format, ...(await TABLES[format].readTable(file, options)) };
}

export function proseFormatOf({ path }: Pick<InputFile, 'path'>): ProseFormat | undefined {
  return PROSE.find(({ extensions }) => extensions.test(extensionOf(path)));
}

/** Undefined for a file that only a test bed can hold, such as a zip. */
export async function documentFormatOf(
  file: InputFile,
  { encoding }: TableOptions,
): Promise<DocumentFormat | undefined> {
  const prose = proseFormatOf(file);
  if (prose) return prose.document();
  if (/^(doc|odt|rtf|pages)$/.test(extensionOf(file.path))) {
    const problem =
      'this kind of document is not read. Save it as a Word document (DOCX), or paste its text.';
    throw new FileError('bad-file', file.path, problem);
  }
  const format = formatOf(file);
  if (format === 'zip') return undefined;
  if (format === 'text') return import('./text/document.ts');
  if (format !== 'xml') return (TABLES[format] as TableFormat).document?.();
  const { decodeXml, rootName } = await import('./xml/read.ts');
  return xmlFormatOf(rootName(decodeXml(file, encoding), file.path), file.path).document?.();
}
