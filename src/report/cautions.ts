// Every format says which segments a report covers, and what to beware of.
import { messagesOf } from '../base/notices.ts';
import type { Report } from './report.ts';
import type { Table } from './table.ts';

export function filterNote({ filter }: Report): string[] {
  return filter ? [`Filter: ${filter.replace(/\.$/, '')}.`] : [];
}

/** Each table names the filter, since one may be copied without the rest. */
export function withFilterNotes(report: Report): Report {
  const noted = (table: Table): Table => ({
    ...table,
    notes: [...filterNote(report), ...(table.notes ?? [])],
  });
  return report.filter ? { ...report, tables: report.tables.map(noted) } : report;
}

/**
 * The one table of CSV and TSV, which have no comments. So there are last columns, where there is
 * something to say: the filter in every row, and the cautions in the first.
 */
export function recordsOf({ records, tables, filter, notices = [] }: Report): Table {
  const table = records ?? tables[0];
  const cautions = messagesOf(notices).join(' ');
  const added = Object.entries({ filter, cautions }).filter(([, text]) => text);
  if (added.length === 0) return table;
  const isEmpty = table.rows.length === 0;
  return {
    header: [
      ...table.header,
      ...added.map(([name, text]) => (isEmpty ? `${name}: ${text}` : name)),
    ],
    rows: table.rows.map((row, at) => [
      ...row,
      ...added.map(([name, text = '']) => (at === 0 || name === 'filter' ? text : '')),
    ]),
  };
}

/** The library's result, with whatever the report adds to its filter and its notices. */
export function dataOf({ data, filter, notices = [] }: Report): unknown {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return data;
  const own = (data as Pick<Report, 'notices'>).notices;
  const all = new Map([...notices, ...(own ?? [])].map((notice) => [notice.message, notice]));
  const added = [...all.values()].filter(
    ({ message }) => !own?.some((one) => one.message === message),
  );
  return {
    ...data,
    ...(filter && { filter }),
    ...(added.length > 0 && { notices: [...added, ...(own ?? [])] }),
  };
}
