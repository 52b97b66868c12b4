import { messagesOf } from '../base/notices.ts';
import { formatNumber } from './numbers.ts';
import type { Report } from './report.ts';
import { detailText, isNumericColumn, type Cell, type Table } from './table.ts';
import { printable } from './terminal.ts';

/** Marks, and what would start a list or a link where it stands. */
const MARKUP = /[\\`*_[\]<>|&~$#]|(?<=^\s*)[-+]|(?<=^\s*\d+)[.)](?=\s|$)|:(?=\/\/)|(?<=www)\./gi;

export function markdownText(text: string): string {
  return text
    .split(/\r\n|[\r\n]/)
    .map((line) => printable(line).replace(MARKUP, '\\$&'))
    .join('<br>');
}

function markdownCell(cell: Cell): string {
  if (typeof cell === 'string') return markdownText(cell);
  const value = formatNumber(cell.value, cell.digits);
  return (cell.best ? `**${value}**` : value) + detailText(cell);
}

function list(items: readonly string[] = []): string {
  return items.map((item) => `- ${markdownText(item)}\n`).join('');
}

/** A table as GitHub reads it, with its title and notes. */
function markdownTable(table: Table): string {
  const { title, header, rows, notes } = table;
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |\n`;
  const rule = header.map((_, column) => (isNumericColumn(table, column) ? '---:' : '---'));
  const lines = [header.map(markdownText), rule, ...rows.map((row) => row.map(markdownCell))];
  const parts = [title && `## ${markdownText(title)}\n`, lines.map(line).join(''), list(notes)];
  return parts.filter(Boolean).join('\n');
}

export function markdownReport({ tables, notices = [], command }: Report): string {
  const parts = tables.map(markdownTable);
  if (notices.length > 0) parts.push(`## Warnings\n\n${list(messagesOf(notices))}`);
  // An indented block, unlike a fenced one, cannot be closed by what it holds.
  if (command) parts.push(`## Command\n\n${command.replace(/^/gm, '    ')}\n`);
  return parts.join('\n');
}
