import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { check } from '../../src/api/check.ts';
import { correctedFile } from '../../src/medical/writing/corrected.ts';
import { arrange, readDocuments } from '../../src/medical/opening/open.ts';
import { groupsOf } from '../../src/medical/opening/tracks.ts';
import { correctRow, sideText } from '../../src/medical/pairs.ts';
import { startReview } from '../../src/medical/review.ts';

export const FIXTURES = join(import.meta.dirname, '../fixtures/medical');

export const fixture = (path) => ({
  path,
  bytes: new Uint8Array(readFileSync(join(FIXTURES, path))),
});
export const file = (path, text) => ({ path, bytes: strToU8(text) });
export const entry = ({ bytes }, name) => strFromU8(unzipSync(bytes)[name]);
export const textOf = ({ bytes }) => Buffer.from(bytes).toString('utf8');
export const rowsOf = ({ pairs }) =>
  pairs.map(({ source, target }) => [sideText(source), sideText(target)]);

export const openFiles = async (files, choices = {}) =>
  arrange(await readDocuments(files, choices), choices);

export async function reviewOf(files, choices = {}) {
  const opening = await openFiles(files, choices);
  const settings = { sourceLang: 'en', lang: 'es-US' };
  return startReview(opening, { groups: groupsOf(opening.links).slice(0, 1), settings, choices });
}

/** `texts` is by row. */
export function withCorrections(review, texts: Record<number, string>) {
  let { pairs } = review;
  for (const [row, text] of Object.entries(texts)) pairs = correctRow(pairs, Number(row), [text]);
  return { ...review, pairs };
}

export async function corrected(files, texts, choices = {}, author = undefined) {
  return correctedFile(withCorrections(await reviewOf(files, choices), texts), author);
}

export const run = (text, look = '') =>
  `<w:r>${look && `<w:rPr>${look}</w:rPr>`}<w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (...runs) => `<w:p>${runs.join('')}</w:p>`;

/** `parts` are further XML parts, by the type of their link. */
export function word(path, body, parts = {}) {
  const links = Object.keys(parts).map(
    (type) => `<Relationship Id="${type}" Type="x/${type}" Target="${type}.xml"/>`,
  );
  const entries = {
    'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    'word/_rels/document.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...Object.fromEntries(
      Object.entries(parts).map(([type, xml]) => [`word/${type}.xml`, `<w:x>${xml}</w:x>`]),
    ),
  };
  return zipped(path, entries);
}

function zipped(path, entries: Record<string, string>) {
  const parts = Object.entries(entries).map(([name, xml]) => [name, strToU8(xml)]);
  return { path, bytes: zipSync(Object.fromEntries(parts)) };
}

/** A cell is its XML, or else its text. */
export const table = (...rows) => {
  const cell = (one) => `<w:tc>${one.startsWith('<') ? one : paragraph(one && run(one))}</w:tc>`;
  return `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map(cell).join('')}</w:tr>`).join('')}</w:tbl>`;
};

/** A sheet is its rows, or `{rows, after}`. A cell is its text, or a function from its address to its XML. */
export function workbook(sheets, styles = '', path = 'book.xlsx') {
  const cell = (one, address) =>
    typeof one === 'function'
      ? one(address)
      : one && `<c r="${address}" t="inlineStr"><is><t>${one}</t></is></c>`;
  const row = (cells, i) =>
    `<row r="${i + 1}">${cells.map((one, j) => cell(one, 'ABCDEFGHIJ'[j] + (i + 1))).join('')}</row>`;
  const all = Object.entries(sheets);
  const links = all.map(
    (_, i) => `<Relationship Id="s${i}" Type="x/worksheet" Target="s${i}.xml"/>`,
  );
  return zipped(path, {
    'xl/workbook.xml': `<workbook><sheets>${all.map(([name], i) => `<sheet name="${name}" r:id="s${i}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}<Relationship Type="x/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      all.map(([, sheet], i) => [
        `xl/s${i}.xml`,
        `<worksheet><sheetData>${(sheet.rows ?? sheet).map(row).join('')}</sheetData>${sheet.after ?? ''}</worksheet>`,
      ]),
    ),
  });
}

/** The library's check by the rules alone, with all systems' findings together. */
export async function checked(files, options = {}) {
  const given = files.map(({ path, bytes }) => ({ name: path, content: bytes }));
  const result = await check(given, { model: false, workers: 0, ...options });
  const findings = result.systems.flatMap((system) => system.findings);
  return {
    ...result,
    critical: findings.filter(({ severity }) => severity === 'critical').map(({ place }) => place),
    unchecked: result.coverage.unchecked.map(({ place }) => place),
  };
}

/** A page is its lines. One without any is a scan, as far as its text goes. */
export function pdf(...pages: string[][]) {
  const streams = pages.map(
    (lines) => `BT /F 12 Tf 14 TL 72 720 Td ${lines.map((line) => `(${line}) '`).join(' ')} ET`,
  );
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, i) => `${4 + 2 * i} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>',
    ...streams.flatMap((stream, i) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * i} 0 R>>`,
      `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
    ]),
  ];
  const body = objects.map((one, i) => `${i + 1} 0 obj\n${one}\nendobj\n`).join('');
  return {
    path: 'a.pdf',
    bytes: Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`, 'latin1'),
  };
}
