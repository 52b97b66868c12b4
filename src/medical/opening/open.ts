// From a user's files to the texts in them, with a guess at which translates which.
import { CotejoError } from '../../base/errors.ts';
import { folded } from '../../base/names.ts';
import type { Notice } from '../../base/notices.ts';
import { pacer } from '../../base/pacing.ts';
import { FileError } from '../../files/limits.ts';
import { stemOf } from '../../files/paths.ts';
import { textHint } from '../../import/roles/names.ts';
import { languageIn, languageNamed } from '../../language/names.ts';
import { holdsText, type TextDocument } from '../../model/document.ts';
import type { Choices, InputFile, Role } from '../../model/draft.ts';
import {
  blocksOf,
  columnsOf,
  isIn,
  languagesOf,
  sampled,
  type Column,
  type Text,
} from './columns.ts';
import { inOrder, linksAcross, linksOf, type Link } from './links.ts';
import { readDocument } from './reading.ts';
import type { Layout } from './rows.ts';

/** Files as they were read, before anything is guessed. */
export interface Reading {
  files: readonly InputFile[];
  documents: TextDocument[];
}

export interface OpenChoices extends Choices {
  /** By a text's key. */
  roles?: Readonly<Record<string, Text['role']>>;
}

export type Opening = Reading & {
  notices: Notice[];
  /** Whether names say which texts are the originals. */
  isSure: boolean;
} & (
    | { kind: 'rows'; texts: Column[]; links: Link<Column>[]; layout: Layout }
    /** There may be one text only, which waits for the other. */
    | { kind: 'documents'; texts: Text[]; links: Link[] }
  );

const ROLES: Partial<Record<Role, Text['role']>> = {
  source: 'source',
  system: 'translation',
  reference: 'reference',
  id: 'id',
  document: 'document',
  label: 'document',
};

export async function readDocuments(
  files: readonly InputFile[],
  choices: Choices,
): Promise<Reading> {
  if (files.length < 1 || files.length > 2) {
    throw new CotejoError(
      'bad-input',
      'Open one file that holds both languages, or two documents (Word, PDF or plain text): the original and its translation.',
    );
  }
  const documents: TextDocument[] = [];
  for (const file of files) {
    const document = await readDocument(file, choices, files.length === 1);
    if (!document.units.some(holdsText))
      throw new FileError(
        'bad-input',
        file.path,
        'there is no text in it. A scanned page must be typed out first.',
      );
    documents.push(document);
  }
  return { files, documents };
}

function documentText(
  { path, role: given }: InputFile,
  { units }: TextDocument,
  file: number,
): Text {
  const name = stemOf(path);
  const hint = given ?? textHint(name);
  const sample = sampled(units.filter(holdsText)).map(({ text }) => text);
  const found = languagesOf(sample);
  // A name such as "English handout, translated" may be left over from the original.
  const named = languageNamed(name) ?? languageIn(name);
  const role = hint === 'source' ? hint : hint === 'unknown' ? undefined : 'translation';
  return {
    key: `document ${file + 1}`,
    label: path,
    file,
    sample,
    role,
    ...(found.lang ? found : languagesOf(sample, named)),
  };
}

function openDocuments(reading: Reading, choices: OpenChoices, notices: Notice[]): Opening {
  const texts = reading.files.map((file, index) =>
    documentText(file, reading.documents[index], index),
  );
  for (const text of texts) text.role = choices.roles?.[text.key] ?? text.role;
  const links = texts.length === 2 ? [inOrder(texts, choices)] : [];
  return {
    ...reading,
    kind: 'documents',
    texts,
    links,
    notices,
    isSure: links[0]?.source.role === 'source',
  };
}

function applyRoles(
  columns: readonly Column[],
  { columns: named = {}, roles = {} }: OpenChoices,
): void {
  const chosen = { ...roles };
  for (const [name, role] of Object.entries(named)) {
    const meant = columns.filter(({ header, index }) =>
      [header, String(index + 1)].map(folded).includes(folded(name)),
    );
    for (const { key } of meant) chosen[key] = ROLES[role] ?? 'ignore';
    if (meant.length > 0) continue;
    const labels = [...new Set(columns.map(({ header, index }) => `"${header || index + 1}"`))];
    throw new CotejoError(
      'bad-option',
      `There is no column "${name}". Choose from ${labels.join(', ')}.`,
    );
  }
  for (const column of columns)
    if (chosen[column.key])
      Object.assign(column, { role: chosen[column.key], isStated: true, isChosen: true });
}

/** A translation memory serves both ways, so the user's languages overrule the source that it names. */
function turnMemory(columns: readonly Column[], { lang, sourceLang }: OpenChoices): void {
  if (columns.some(({ block, role }) => !block.table.columns || role === 'translation')) return;
  const isWanted = (column: Column): boolean => isIn(column, sourceLang);
  for (const column of columns)
    if (isIn(column, lang) || (!isWanted(column) && columns.some(isWanted)))
      column.role = undefined;
}

function lengthOf(texts: readonly { text: string }[]): number {
  return texts.reduce((sum, { text }) => sum + text.trim().length, 0);
}

/** Guesses what is what. The user's choices go first, and the other guesses follow them. */
export async function arrange(reading: Reading, choices: OpenChoices): Promise<Opening> {
  const {
    files: [{ path }],
    documents,
  } = reading;
  const notices = documents.flatMap((document) => document.notices);
  const [document] = documents;
  if (documents.length > 1 || document.tables.length === 0)
    return openDocuments(reading, choices, notices);
  const pause = pacer(undefined);
  const header = choices.files?.[path]?.header ?? choices.header;
  const [groups, headers]: [Column[][], Layout['headers'][]] = [[], []];
  for (const table of document.tables) {
    const found = blocksOf(table, header);
    await pause();
    headers.push(found.headers);
    for (const block of found.blocks) groups.push(columnsOf(block, 0));
    await pause();
  }
  const columns = groups.flat();
  turnMemory(columns, choices);
  applyRoles(columns, choices);
  const own = groups.map((group) => linksOf(group, choices));
  // Two columns in one language are a table of that language, if another sheet translates it.
  const isBilingual = (links: Link[]): boolean =>
    links.some(
      ({ source, target }) =>
        target.role ||
        source.role ||
        (target.likelyLang && source.likelyLang && source.likelyLang !== target.likelyLang),
    );
  const across = linksAcross(
    groups.filter((_, i) => !isBilingual(own[i])),
    choices,
  );
  const isTaken = ({ source: { block } }: Link<Column>): boolean =>
    across.some(({ source, target }) => source.block === block || target.block === block);
  // Beside real translations, a sheet of remarks in one language is none.
  const isRemarks = ({ source, target }: Link): boolean =>
    !source.role && !target.role && isIn(source, target.likelyLang) && own.some(isBilingual);
  const links = [...own.flat().filter((link) => !isTaken(link) && !isRemarks(link)), ...across];
  const isProse = document.units.some(({ flow }) => flow);
  const inTables = lengthOf(document.units.filter(({ cell }) => cell));
  const share = inTables / lengthOf(document.units);
  const isEvident = links.some(
    ({ source, target }) =>
      target.isStated || (source.lang && target.lang && source.lang !== target.lang),
  );
  if (isProse && !isEvident && (links.length === 0 || share < (isBilingual(links) ? 0.5 : 0.9)))
    return openDocuments(reading, choices, notices);
  if (links.length === 0 && !choices.roles) {
    const problem =
      'this holds one text only. Put the original and the translation side by side, in two columns.';
    throw new FileError('bad-input', path, problem);
  }
  const isSure = links.every(({ source }) => source.role === 'source');
  const layout = { document, columns, headers: headers.flat() };
  return { ...reading, kind: 'rows', texts: columns, links, layout, notices, isSure };
}
