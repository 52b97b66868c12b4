import { html, type TemplateResult } from 'lit';
import { cellText, isNumericColumn, type Table } from '../../src/report/table.ts';
import { userName } from './text.ts';

/** Lets a wide table scroll by itself, also from the keyboard. */
export function scrollable(label: string, table: TemplateResult): TemplateResult {
  return html`<div class="scroll" role="group" aria-label=${label} tabindex="0">${table}</div>`;
}

/** A report's table. The first cell of a row is its heading. */
export function dataTable(label: string, table: Table): TemplateResult {
  const kinds = table.header.map((_, column) => (isNumericColumn(table, column) ? 'number' : ''));
  const rows = table.rows.map(
    ([first, ...rest]) =>
      html`<tr>
        <th scope="row" class=${kinds[0]}>${userName(cellText(first))}</th>
        ${rest.map((cell, i) => html`<td class="${kinds[i + 1]} ${typeof cell === 'object' && cell.best ? 'best' : ''}">${userName(cellText(cell))}</td>`)}
      </tr>`,
  );
  return scrollable(
    label,
    html`<table>
      <thead>
        <tr>
          ${table.header.map((name, i) => html`<th class=${kinds[i]}>${userName(name)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`,
  );
}
