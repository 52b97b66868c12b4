// From a table's columns to parts, by their headers and by what they hold.
import { wordsOf } from '../../base/names.ts';
import { noticeOf } from '../../base/notices.ts';
import { listed } from '../../base/wording.ts';
import type { FileTable } from '../../files/format.ts';
import { FileError } from '../../files/limits.ts';
import { stemOf } from '../../files/paths.ts';
import { languageIn, languageNamed } from '../../language/names.ts';
import type { Choices } from '../../model/draft.ts';
import { metricIn, parseScore } from '../../model/outside.ts';
import { chosenRole, hinted, type Found } from '../found.ts';
import { isMostly, NOT_TEXT, reconsider, sampleOf } from './contents.ts';
import type { PlacedFile } from './files.ts';
import { pivotLongTable } from './long-table.ts';
import { headerHint, isGeneric, namesSystems } from './names.ts';

const GROUPING =
  /^(domains?|dominio|genre|genero|topic|tema|category|categoria|phenomenon|split|dataset|subset)$/;

export function isKnownHeader(header: string): boolean {
  return (headerHint(header) !== 'unknown' || !!languageNamed(header)) && /\D/.test(header);
}

function holdsScores(part: Found): boolean {
  return isMostly(sampleOf(part), (cell) => !Number.isNaN(parseScore(cell)));
}

/** The fields of the library's records, as the JSON reader flattens them. */
function recordField(header: string): Partial<Found> | undefined {
  const [, field = '', rest] = /^([^.]+)\.(.+)$/.exec(header) ?? [];
  if (/^(hypotheses|systems|outputs)$/i.test(field)) return { hint: 'system', name: rest };
  if (/^ref(erence)?s?$/i.test(field))
    return {
      hint: 'reference',
      name: /^\d+$/.test(rest) ? `reference ${rest}` : rest.replace(/\.(ref|text)$/, ''),
    };
  if (/^labels$/i.test(field)) return { hint: 'label', name: rest };
  if (/^scores$/i.test(field)) {
    const [, name, system] = /^([^.]+)(?:\.(.+))?$/.exec(rest) ?? [];
    return { hint: 'score', name, system };
  }
  if (/^(meta(data)?|errors?|error_spans)$/i.test(field)) return { hint: 'ignore' };
  const lang = /^translations?$/i.test(field) ? languageNamed(rest) : undefined;
  return lang ? { hint: 'language', name: rest, lang } : undefined;
}

function guessColumn(part: Found, header: string, isScoreFile: boolean): Partial<Found> {
  const hint = headerHint(header);
  const cells = sampleOf(part);
  if (hint === 'document') return { hint };
  // "Segment" and "sentence" head texts as often as numbers.
  if (hint === 'id')
    return { hint: isMostly(cells, (cell) => /\S\s+\S+\s|[.?!。]$/.test(cell)) ? 'source' : 'id' };
  // MetricX's files keep the human score that a row came with.
  if (isScoreFile && /^(label|gold|human( score)?)$/.test(wordsOf(header)))
    return { hint: 'ignore' };
  if (holdsScores(part) && (isScoreFile || metricIn(header)) && !namesSystems(header))
    return {
      hint: header === '' && part.place?.kind === 'cells' && isCount(part) ? 'id' : 'score',
    };
  if (isScoreFile) return { hint: 'ignore' };
  const isText = cells.length > 0 && !isMostly(cells, (cell) => NOT_TEXT.test(cell.trim()));
  if (GROUPING.test(wordsOf(header)) && new Set(cells).size > 1) return { hint: 'label' };
  if (hint === 'ignore') return { hint };
  // A column such as "human" or "MT" may hold ratings, but "reference" and "hypothesis" do not.
  if (!isText && !/^(source|src|ref(erence)?|hyp(othesis)?)$/.test(wordsOf(header)))
    return { hint: 'ignore' };
  // "es-PE" is Peruvian Spanish, not a post-edit.
  const mayBeLanguage = hint === 'unknown' || /^[a-z]{2}-(?!MT)[A-Z]{2}$/.test(header);
  const lang = mayBeLanguage ? languageNamed(header) : undefined;
  if (lang) return { hint: 'language', lang };
  return { hint, lang: languageIn(header), isUnnamed: header === '' || isGeneric(header) };
}

function isCount({ lines }: Found): boolean {
  return lines.length > 1 && lines.every((cell, row) => Number(cell) === Number(lines[0]) + row);
}

/** A total or a remark under a table has none of the texts that its other rows have. */
function withoutFooter(path: string, table: FileTable, parts: Found[]): Found[] {
  const texts = parts.filter(
    ({ hint }) => !['ignore', 'score', 'id', 'document', 'label'].includes(hint),
  );
  const isFooter = (row: number): boolean => {
    const filled = table.rows[row].filter((cell) => cell.trim() !== '');
    const words = filled.filter((cell) => !NOT_TEXT.test(cell.trim()));
    const isApart = table.rowNumbers[row] > table.rowNumbers[row - 1] + 1;
    if (words.length !== 1 || filled[0] !== words[0]) return false;
    const isTotal = /^(#|(grand )?(totale?s?|sum|average|mean|media|promedio)\b)/i.test(words[0]);
    return isTotal || (isApart && filled.length === 1);
  };
  let count = table.rows.length;
  while (count > 1 && texts.length > 1 && table.format !== 'jsonl' && isFooter(count - 1)) count--;
  if (count === table.rows.length) return parts;
  const rows = listed(table.rowNumbers.slice(count));
  table.notices.push(
    noticeOf(
      'total-row',
      `${path}: row ${rows} was left out, as a total or a note under the table.`,
    ),
  );
  return parts.map((part) => ({ ...part, lines: part.lines.slice(0, count) }));
}

/** An empty cell beside another reference means one reference fewer, not a blank one. */
export function markAbsentReferences(references: readonly Found[]): void {
  if (references.length < 2) return;
  for (const part of references) {
    part.absent ??= part.lines.flatMap((cell, row) =>
      cell.trim() === '' && references.some(({ lines }) => lines[row].trim() !== '') ? row : [],
    );
  }
}

export function tableParts(file: PlacedFile, table: FileTable, choices: Choices): Found[] {
  const { path } = file;
  if (table.rows.length === 0)
    throw new FileError('bad-file', path, 'there are no rows under the header. Add the segments.');
  const hasRecords = table.format === 'jsonl';
  let parts = table.header.map((header, column): Found => {
    const label = header || String(column + 1);
    const part: Found = {
      key: `${path}#${column + 1}`,
      origin: `${path}, column ${header ? `"${header}"` : label}`,
      path,
      label,
      name: header.replace(/\s+/g, ' ') || `column ${label}`,
      hint: 'unknown',
      lines: table.rows.map((row) => row[column]),
      absent: table.absent?.[column],
      place: {
        kind: 'cells',
        sheet: table.sheet,
        column: column + 1,
        header,
        rows: table.rowNumbers,
        dialect: table.dialect,
      },
    };
    const field = hasRecords ? recordField(header) : undefined;
    Object.assign(part, field ?? guessColumn(part, header, file.hint === 'score'));
    if (hasRecords && header.toLowerCase() === 'hypothesis') part.name = 'system';
    const role = chosenRole(choices.columns, label, part.name, String(column + 1));
    return role ? { ...part, hint: role, isChosen: true } : part;
  });
  parts = withoutFooter(path, table, parts);
  // Other tools repeat the output beside its score, which shows whose it is.
  const output = parts.find(
    ({ label = '', hint }) =>
      hint === 'ignore' && /^(mt|hyp(othesis)?|output|translation|candidate)$/i.test(label),
  );
  if (file.hint === 'score') for (const part of hinted(parts, 'score')) part.scored = output?.lines;
  parts = pivotLongTable(parts, file.hint === 'score') ?? parts;
  if (file.hint !== 'score') reconsider(parts, table.notices);
  for (const part of hinted(parts, 'unknown')) {
    if (file.isPlaced || !part.isUnnamed || table.header[Number(part.label) - 1] !== '') continue;
    part.doubt = {
      message: `${part.origin} has no header. Say what it is: source, reference, system or ignore.`,
      remedy: { columns: `${part.label}=ROLE` },
    };
  }
  for (const part of hinted(parts, 'score')) {
    const isPlain = /^(\d+|(seg(ment)? )?scores?|prediction|value)$/.test(
      wordsOf(part.label ?? ''),
    );
    if (isPlain) part.name = stemOf(path);
  }
  return withIds(parts);
}

/** Gives every column the table's ids, with the document where ids start again in each. */
function withIds(parts: Found[]): Found[] {
  const isUnique = (ids: readonly string[]): boolean => new Set(ids).size === ids.length;
  const candidates = hinted(parts, 'id');
  const id =
    candidates.find(({ isChosen }) => isChosen) ??
    candidates.find(({ lines }) => isUnique(lines)) ??
    candidates[0];
  const [document] = hinted(parts, 'document');
  // Where each row is a document, its name is its id.
  if (!id)
    return document?.lines.length > 1 && isUnique(document.lines)
      ? parts.map((part) => ({ ...part, ids: document.lines }))
      : parts;
  for (const other of candidates) if (other !== id) other.hint = 'ignore';
  let ids = id.lines.map((cell) => cell.trim());
  if (!isUnique(ids) && document)
    ids = ids.map((one, row) => `${document.lines[row].trim()}:${one}`);
  return isUnique(ids) ? parts.map((part) => ({ ...part, ids })) : parts;
}
