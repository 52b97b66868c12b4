import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { correctedFile } from '../../src/medical/corrected.ts';
import { guessSides, openFiles } from '../../src/medical/opening.ts';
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

export async function reviewOf(files, choices = {}) {
  const opening = await openFiles(files, choices);
  const settings = { sourceLang: 'en', lang: 'es-US' };
  return startReview(opening, { ...guessSides(opening), settings, choices });
}

/** `texts` is by row. */
export function withCorrections(review, texts: Record<number, string>) {
  let { pairs } = review;
  for (const [row, text] of Object.entries(texts)) pairs = correctRow(pairs, Number(row), [text]);
  return { ...review, pairs };
}

export async function corrected(files, texts, choices = {}) {
  return correctedFile(withCorrections(await reviewOf(files, choices), texts));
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
  return {
    path,
    bytes: zipSync(
      Object.fromEntries(Object.entries(entries).map(([name, xml]) => [name, strToU8(xml)])),
    ),
  };
}
