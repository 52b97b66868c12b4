// Findings as tables, for the command and for exports.
import { plural } from '../base/wording.ts';
import type { Unchecked } from '../model/document.ts';
import { CANNOT_FIND, NO_FINDINGS } from '../model/finding-kinds.ts';
import { textsOf, worstFirst, type CoveredResult, type Finding } from '../model/finding.ts';
import { segmentCount, type TestBed } from '../model/testbed.ts';
import type { Report } from './report.ts';
import type { Cell, Table } from './table.ts';

/** A terminal shows this many, and says where the rest are. */
const LISTED_UNCHECKED = 50;

/** A summary never stands alone while some text was not checked. */
export function withCoverage(summary: string, unchecked: readonly Unchecked[]): string {
  if (unchecked.length === 0) return summary;
  const count = `${plural(unchecked.length, 'piece')} of text ${unchecked.length === 1 ? 'was' : 'were'}`;
  return `${summary.replace(/\.$/, '')}, but ${count} not checked.`;
}

export function uncheckedTable(unchecked: readonly Unchecked[]): Table[] {
  const rows = unchecked.map(({ place, reason }) => [place, reason]);
  return rows.length > 0 ? [{ title: 'Not checked', header: ['Where', 'Why'], rows }] : [];
}

/** A file of one table has the unchecked text as further rows. `cellsOf` gives those by header. */
export function withUncheckedRows(
  table: Table,
  unchecked: readonly Unchecked[],
  cellsOf: (one: Unchecked) => Record<string, string>,
): Table {
  const rows = unchecked.map(cellsOf).map((cells) => table.header.map((name) => cells[name] ?? ''));
  return { ...table, rows: [...table.rows, ...rows] };
}

function summaryOf(findings: Finding[], segments: number): string {
  if (findings.length === 0) return NO_FINDINGS;
  const open = findings.filter(({ accepted }) => !accepted);
  const critical = open.filter(({ severity }) => severity === 'critical').length;
  const accepted = findings.length - open.length;
  return (
    `${plural(critical, 'critical finding')} and ${plural(open.length - critical, 'warning')} in ${plural(segments, 'segment')}` +
    (accepted > 0 ? `, beside ${accepted} accepted.` : '.')
  );
}

/** `beds` hold the result's systems, in turn. With `compact`, the table leaves out the texts, the ids and whatever was accepted. */
export function checkReport(
  result: CoveredResult,
  beds: readonly TestBed[],
  compact: boolean,
): Report {
  const { systems, notChecked, notices } = result;
  const { unchecked } = result.coverage;
  const homes = beds.flatMap((bed) => bed.systems.map((_, index) => ({ bed, index })));
  const namesSystem = !compact || systems.length > 1;
  const findings = systems.flatMap(({ name, findings, risks }, system) =>
    findings.map((finding) => ({
      ...finding,
      name,
      ...homes[system],
      risk: risks?.[finding.segment - 1] ?? 0,
    })),
  );
  const rows = worstFirst(findings.sort((a, b) => b.risk - a.risk))
    .filter(({ accepted }) => !(compact && accepted))
    .map((finding): Cell[] => {
      const {
        name,
        bed,
        index,
        segment,
        place = '',
        severity,
        kind,
        message,
        accepted,
        id,
      } = finding;
      const status = finding.decision === 'dismissed' ? 'dismissed' : accepted ? 'yes' : 'no';
      const main = [{ value: segment, digits: 0 }, severity, kind];
      if (compact) return [...(namesSystem ? [name] : []), ...main, place, message];
      return [name, ...main, message, ...textsOf(bed, index, finding), status, id, place];
    });
  const main = ['segment', 'severity', 'kind'];
  const header = compact
    ? [...(namesSystem ? ['system'] : []), ...main, 'place', 'message']
    : ['system', ...main, 'message', 'compared with', 'translation', 'accepted', 'id', 'place'];
  const shown = compact ? unchecked.slice(0, LISTED_UNCHECKED) : [];
  const more = unchecked.length - shown.length;
  const table: Table = {
    header,
    rows,
    notes: [
      ...systems.map(({ name, findings }, system) => {
        const summary = summaryOf(findings, segmentCount(homes[system].bed));
        return (systems.length > 1 ? `${name}: ` : '') + withCoverage(summary, unchecked);
      }),
      ...shown.map(({ place, reason }) => `Not checked: ${place}. ${reason}`),
      ...(compact && more > 0
        ? [`And ${more.toLocaleString('en')} more, which JSON and CSV list.`]
        : []),
      ...(notChecked.length > 0 ? [`Not checked: ${notChecked.join(', ')}.`] : []),
      CANNOT_FIND,
    ],
  };
  return {
    title: 'Clinical checks',
    tables: [table, ...(compact ? [] : uncheckedTable(unchecked))],
    records: withUncheckedRows(table, unchecked, ({ place, reason }) => ({
      place,
      severity: 'not checked',
      message: reason,
    })),
    data: result,
    notices,
  };
}
