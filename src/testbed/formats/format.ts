import type { InputFile } from '../draft.ts';
import { FileError } from '../limits.ts';
import { extensionOf } from '../paths.ts';

export type Format = 'text' | 'csv' | 'tsv' | 'xlsx' | 'jsonl' | 'xml' | 'zip';

const FORMATS: [RegExp, Format][] = [
  [/^csv$/, 'csv'],
  [/^(tsv|tab)$/, 'tsv'],
  [/^xls[xm]$/, 'xlsx'],
  [/^(jsonl?|ndjson)$/, 'jsonl'],
  [/^(xml|tmx|xlf|\w*xliff)$/, 'xml'],
  [/^zip$/, 'zip'],
];

const UNSUPPORTED: [RegExp, string][] = [
  [/^(xls|xlsb|ods|numbers)$/, 'Save it as XLSX or CSV.'],
  [
    /^docx$/,
    "Save its text as plain text, one segment a line. The page's Medical check does open Word files.",
  ],
  [/^(doc|odt|rtf|pdf|pages|pptx?|html?)$/, 'Save its text as plain text, one segment a line.'],
  [/^(gz|tgz|tar|bz2|xz|zst|7z|rar)$/, 'Unpack it first, or pack it as a zip.'],
  [/^(sgm|sgml|po|srt|vtt|parquet)$/, 'Convert it to plain text, a table, TMX or XLIFF.'],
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
  return FORMATS.find(([pattern]) => pattern.test(extension))?.[1] ?? 'text';
}
