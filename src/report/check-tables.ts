// Findings as tables, for the command and for exports.
import { plural } from '../base/wording.ts';
import { CANNOT_FIND, NO_FINDINGS } from '../model/finding-kinds.ts';
import { worstFirst, type CheckResult, type Finding } from '../model/finding.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Report } from './report.ts';
import type { Cell, Table } from './table.ts';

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

/** With `compact`, the table leaves out the texts, the ids and whatever was accepted. */
export function checkReport(result: CheckResult, bed: TestBed, compact: boolean): Report {
  const { systems, segments, notChecked, notices } = result;
  const namesSystem = !compact || systems.length > 1;
  const findings = systems.flatMap(({ name, findings }, system) =>
    findings.map((finding) => ({ ...finding, name, system })),
  );
  const rows = worstFirst(findings)
    .filter(({ accepted }) => !(compact && accepted))
    .map(({ name, system, segment, severity, kind, message, reference, accepted, id }): Cell[] => {
      const other = reference ? bed.references[reference - 1] : bed.source;
      const texts = [other, bed.systems[system]].map((column) => column?.lines[segment - 1] ?? '');
      const details = compact ? [] : [...texts, accepted ? 'yes' : 'no', id];
      return [
        ...(namesSystem ? [name] : []),
        { value: segment, digits: 0 },
        severity,
        kind,
        message,
        ...details,
      ];
    });
  const details = compact ? [] : ['compared with', 'translation', 'accepted', 'id'];
  const table: Table = {
    header: [
      ...(namesSystem ? ['system'] : []),
      'segment',
      'severity',
      'kind',
      'message',
      ...details,
    ],
    rows,
    notes: [
      ...systems.map(
        ({ name, findings }) =>
          (systems.length > 1 ? `${name}: ` : '') + summaryOf(findings, segments),
      ),
      ...(notChecked.length > 0 ? [`Not checked: ${notChecked.join(', ')}.`] : []),
      CANNOT_FIND,
    ],
  };
  return { title: 'Clinical checks', tables: [table], data: result, notices };
}
