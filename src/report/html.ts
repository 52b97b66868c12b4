// A report in one file, which runs no script and loads nothing.
import { messagesOf } from '../base/notices.ts';
import { VERSION } from '../base/version.ts';
import { formatNumber } from './numbers.ts';
import type { Report } from './report.ts';
import { detailText, isNumericColumn, type Cell, type Table } from './table.ts';

const POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem; font-size: 1.15rem }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .8rem; border-bottom: 1px solid #8885; text-align: start; white-space: pre-wrap }
th { border-bottom-width: 2px }
.number { text-align: end; white-space: pre }
small, ul, footer { font-size: .85rem; opacity: .8 }
li, pre { overflow-wrap: anywhere; white-space: pre-wrap }
img { max-width: 100%; padding: .5rem; box-sizing: border-box; background: #fff }
footer { margin-top: 2.5rem }
`;

function htmlText(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function htmlCell(cell: Cell): string {
  if (typeof cell === 'string') return `<td dir="auto">${htmlText(cell)}</td>`;
  const value = formatNumber(cell.value, cell.digits);
  const detail = detailText(cell) && `<small>${detailText(cell)}</small>`;
  return `<td class="number">${cell.best ? `<b>${value}</b>` : value}${detail}</td>`;
}

function heading(title: string | undefined): string {
  return title ? `<h2>${htmlText(title)}</h2>\n` : '';
}

function list(items: readonly string[] = []): string {
  const listed = items.map((item) => `<li>${htmlText(item)}</li>\n`).join('');
  return listed && `<ul>\n${listed}</ul>\n`;
}

function htmlTable(table: Table): string {
  const header = table.header.map((name, column) => {
    const kind = isNumericColumn(table, column) ? ' class="number"' : '';
    return `<th scope="col"${kind}>${htmlText(name)}</th>`;
  });
  const rows = table.rows.map((row) => `<tr>${row.map(htmlCell).join('')}</tr>\n`);
  return (
    `${heading(table.title)}<div class="scroll" tabindex="0"><table>\n` +
    `<thead><tr>${header.join('')}</tr></thead>\n<tbody>\n${rows.join('')}</tbody>\n` +
    `</table></div>\n${list(table.notes)}`
  );
}

/** As an image, an SVG can neither run nor load anything, whatever it holds. */
function htmlChart({ title, svg }: { title: string; svg: string }): string {
  // A label that was cut short may end in half a character, which has no encoding.
  const data = encodeURIComponent(svg.replace(/\p{Cs}/gu, '\ufffd'));
  return `${heading(title)}<img alt="${htmlText(title)}" src="data:image/svg+xml,${data}">\n`;
}

export function htmlReport({ title, tables, charts = [], notices, command }: Report): string {
  const sections = [
    notices?.length ? heading('Warnings') + list(messagesOf(notices)) : '',
    ...tables.slice(0, 1).map(htmlTable),
    ...charts.map(htmlChart),
    ...tables.slice(1).map(htmlTable),
    command ? `${heading('Command')}<pre>${htmlText(command)}</pre>\n` : '',
  ];
  return `<!doctype html>
<html lang="en" translate="no">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${htmlText(title)}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${htmlText(title)}</h1>
${sections.join('')}</main>
<footer>Made with Cotejo ${VERSION}</footer>
</body>
</html>
`;
}
