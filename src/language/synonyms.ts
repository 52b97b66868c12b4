import { CotejoError } from '../base/errors.ts';
import { hashOf } from '../base/hash.ts';

/** A synonym file: Open Multilingual Wordnet's tab format, or one group of synonyms a line. */
export interface SynonymFile {
  /** Shown in the signature. */
  name: string;
  text: string;
}

const SYNSET_ID = /^\d{8}-[nvars]$/;
const LEMMA = /(^|:)lemma$/;
const HEADING = /^(synonym|sinónimo)s?[ _]?\d*$/;

function cleanCell(cell: string): string {
  return cell
    .replace(/^[\s"]+|[\s"]+$/g, '')
    .normalize('NFC')
    .toLowerCase();
}

/** The groups of synonyms in a file. Phrases are left out, since METEOR links single words. */
export function parseSynonyms({ name, text }: SynonymFile): string[][] {
  const lines = text.split(/\r\n?|\n/).filter((line) => !/^\s*("?#|$)/.test(line));
  // Spaces separate words only in a file that has no other separator; elsewhere they join phrases.
  const separator = lines.some((line) => /[\t,;|]/.test(line)) ? /[\t,;|]/ : /\s+/;
  const rows = lines.map((line) => line.trim().split(separator).map(cleanCell));
  const groups = rows.some((row) => row.some((cell) => SYNSET_ID.test(cell)))
    ? synsetsOf(rows)
    : groupsOf(rows);
  const usable = groups
    .map((group) => [...new Set(group.filter((word) => /^[\p{L}\p{M}\p{N}]+$/u.test(word)))])
    .filter((group) => group.length > 1);
  if (usable.length > 0) return usable;
  throw new CotejoError(
    'bad-file',
    `${name} has no synonyms. Put each group of words on one line, with commas between them, or ` +
      'use the Open Multilingual Wordnet format (synset, "lemma", word).',
  );
}

/** A spreadsheet's header, its row numbers and a column with one value throughout are no synonyms. */
function groupsOf(all: string[][]): string[][] {
  const header = all
    .slice(0, 5)
    .findIndex((row) => row.slice(1).some((cell) => HEADING.test(cell)));
  const rows = all.slice(header + 1);
  if (rows.length < 3) return rows;
  const isNumbered = rows.every(([first], index) => first === String(index + 1));
  // In a list of pairs, one word may well stand in every row.
  const isFiller = rows[0].map((cell, column) =>
    rows.every((row) => row.length > 2 && row[column] === cell),
  );
  isFiller[0] = isNumbered && rows.every((row) => row.length > 2);
  return rows.map((row) => row.filter((_, column) => !isFiller[column]));
}

function synsetsOf(rows: string[][]): string[][] {
  const synsets = new Map<string, string[]>();
  for (const row of rows) {
    const id = row.find((cell) => SYNSET_ID.test(cell));
    const kind = row.findIndex((cell) => LEMMA.test(cell));
    const word = row.find((cell, column) => cell !== '' && cell !== id && column !== kind);
    if (!id || kind < 0 || !word) continue;
    synsets.set(id, [...(synsets.get(id) ?? []), word]);
  }
  return [...synsets.values()];
}

/** Tells two lists of one name apart in a signature, however each was saved. */
export function fingerprint(groups: string[][]): string {
  return hashOf(groups).slice(0, 8);
}
