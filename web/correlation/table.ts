import { html, nothing, type TemplateResult } from 'lit';
import type { CorrelateResult, Grain } from '../../src/analysis/correlate.ts';
import { levelTable } from '../../src/report/correlation-tables.ts';
import { formatNumber } from '../../src/report/numbers.ts';
import { cellText, type Cell } from '../../src/report/table.ts';
import { store } from '../state/store.ts';
import { confidence } from '../tabs/test-fields.ts';
import { emptyState } from '../ui/feedback.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';

function figure(cell: Cell): TemplateResult {
  const interval = typeof cell === 'object' && cell.interval?.map((end) => formatNumber(end, 2));
  return html`<td class="number">
    ${cellText(typeof cell === 'object' ? { value: cell.value, digits: cell.digits } : cell)}
    ${interval ? html`<div class="hint">${interval.join(' to ')}</div>` : nothing}
  </td>`;
}

/** The best metric first. Choosing one puts it in focus, for the scatter plot. */
export function correlationTable(
  result: CorrelateResult,
  grain: Grain,
  labelOf: (key: string) => string,
): TemplateResult {
  const { header, rows, notes = [] } = levelTable(result, grain);
  if (rows.length === 0) {
    return emptyState(
      'No correlation',
      'That needs three or more points that differ on both sides.',
    );
  }
  const row = ([first, ...rest]: Cell[]): TemplateResult => {
    const metric = cellText(first);
    return html`<tr>
      <th scope="row">
        <button
          class="quiet"
          aria-pressed=${metric === store.metric.key}
          @click=${() => store.setFocus({ metric })}
        >
          ${userName(labelOf(metric))}
        </button>
      </th>
      ${rest.map(figure)}
    </tr>`;
  };
  const heading = (name: string, column: number): TemplateResult =>
    html`<th class=${column > 0 ? 'number' : ''}>
      ${name === 'p' ? name : name[0].toUpperCase() + name.slice(1)}
    </th>`;
  const table = html`<table>
    <thead>
      <tr>
        ${header.map(heading)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
  const test =
    header.includes('p') &&
    `p tests a metric's Pearson against that of ${labelOf(result.baseline ?? '')}, uncorrected.`;
  return html`${scrollable('Correlations', table)}
    <p class="hint" translate="no">
      Under each coefficient is its ${confidence(result.alpha)} interval. For an error rate, a
      negative correlation is agreement. ${notes.join(' ')} ${test || ''}
    </p>`;
}
