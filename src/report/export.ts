// Every format that a report can be written in. The larger writers load when they are first used.
import { messagesOf, worded, type Notice, type Wording } from '../base/notices.ts';
import { dataOf, recordsOf, withFilterNotes } from './cautions.ts';
import type { Report } from './report.ts';
import { printable, terminalTable } from './terminal.ts';
import { tsvTable } from './tsv.ts';

export const FORMATS = {
  table: { label: 'Plain text', extension: 'txt', type: 'text/plain' },
  json: { label: 'JSON', extension: 'json', type: 'application/json' },
  tsv: { label: 'TSV', extension: 'tsv', type: 'text/tab-separated-values' },
  csv: { label: 'CSV', extension: 'csv', type: 'text/csv' },
  markdown: { label: 'Markdown', extension: 'md', type: 'text/markdown' },
  latex: { label: 'LaTeX', extension: 'tex', type: 'application/x-tex' },
  html: { label: 'HTML report', extension: 'html', type: 'text/html' },
  xlsx: {
    label: 'Excel workbook',
    extension: 'xlsx',
    type: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  },
} as const;

export type Format = keyof typeof FORMATS;
export type TextFormat = Exclude<Format, 'xlsx'>;

function plainText({ tables, notices = [] }: Report): string {
  const lines = (texts: string[]): string => texts.map((text) => `${printable(text)}\n`).join('');
  const parts = tables.flatMap((table) => [
    tables.length > 1 && table.title ? lines([table.title]) : '',
    terminalTable(table),
    lines(table.notes ?? []),
  ]);
  parts.push(lines(messagesOf(notices).map((message) => `Warning: ${message}`)));
  return parts.filter(Boolean).join('\n');
}

const WRITERS: Record<TextFormat, (report: Report) => string | Promise<string>> = {
  table: plainText,
  json: ({ data }) => `${JSON.stringify(data, null, 2)}\n`,
  tsv: (report) => tsvTable(recordsOf(report)),
  csv: async (report) => (await import('./csv.ts')).csvTable(recordsOf(report)),
  markdown: async (report) => (await import('./markdown.ts')).markdownReport(report),
  latex: async (report) => (await import('./latex.ts')).latexReport(report),
  html: async (report) => (await import('./html.ts')).htmlReport(report),
};

function wordedReport(report: Report, wording: Wording | undefined): Report {
  const data = dataOf(report);
  const noticed = Object(data) as { notices?: Notice[] };
  return {
    ...worded(withFilterNotes(report), wording),
    data: noticed.notices ? worded(noticed, wording) : data,
  };
}

export async function reportText(
  report: Report,
  format: TextFormat,
  wording?: Wording,
): Promise<string> {
  return WRITERS[format](wordedReport(report, wording));
}

/** The content of a file. */
export async function reportBytes(
  report: Report,
  format: Format,
  wording?: Wording,
): Promise<Uint8Array<ArrayBuffer>> {
  if (format === 'xlsx')
    return (await import('./xlsx.ts')).xlsxReport(wordedReport(report, wording));
  // Without a byte-order mark, Excel reads a CSV file in the system's own encoding.
  const mark = format === 'csv' ? '\ufeff' : '';
  return new TextEncoder().encode(mark + (await reportText(report, format, wording)));
}
