// A table of results with its notes. Intervals and repeated names recede, so that figures stand out.
import { html, nothing, type TemplateResult } from 'lit';
import { formatNumber } from '../../src/report/numbers.ts';
import { detailText, isNumericColumn, type Cell, type Table } from '../../src/report/table.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';

function cellContent(cell: Cell, isRepeated: boolean): TemplateResult {
  if (typeof cell === 'string') {
    return html`<span class=${isRepeated ? 'visually-hidden' : ''}>${userName(cell)}</span>`;
  }
  const value = formatNumber(cell.value, cell.digits);
  return html`${value}<span class="hint">${detailText(cell)}</span>`;
}

export function tableCard(table: Table, controls: Content = nothing): TemplateResult {
  const { title = '', header, rows, notes = [] } = table;
  const kinds = header.map((_, column) => (isNumericColumn(table, column) ? 'number' : ''));
  const row = (cells: Cell[], at: number): TemplateResult => {
    const repeated = cells.findIndex((cell, column) => cell !== rows[at - 1]?.[column]);
    const [first, ...rest] = cells.map((cell, column) => cellContent(cell, column < repeated));
    return html`<tr class=${repeated > 0 ? 'continued' : ''}>
      <th scope="row">${first}</th>
      ${rest.map((content, column) => html`<td class=${kinds[column + 1]}>${content}</td>`)}
    </tr>`;
  };
  const figures = html`<table class="rating-figures">
    <thead>
      <tr>
        ${header.map((name, column) => html`<th class=${kinds[column]}>${userName(name)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(row)}
    </tbody>
  </table>`;
  return html`<section class="card stack">
    <div class="heading">
      <h2>${title}</h2>
      ${controls}
    </div>
    ${scrollable(title, figures)}
    ${notes.length > 0 ? html`<p class="hint" translate="no">${notes.join(' ')}</p>` : nothing}
  </section>`;
}
