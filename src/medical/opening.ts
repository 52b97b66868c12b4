// From a user's files to the texts in them, with a guess at which is the original.
import { CotejoError } from '../base/errors.ts';
import { remember } from '../base/memo.ts';
import { noticeOf, type Notice } from '../base/notices.ts';
import { sameLanguage } from '../base/tags.ts';
import { guessLanguage } from '../clinical/languages.ts';
import { readWord, type Paragraph } from '../files/docx/read.ts';
import { formatOf } from '../files/formats.ts';
import { FileError } from '../files/limits.ts';
import { extensionOf, stemOf } from '../files/paths.ts';
import { decodeText } from '../files/text/decode.ts';
import { draftBed } from '../import/read.ts';
import { isKnownHeader } from '../import/roles/columns.ts';
import { textHint } from '../import/roles/names.ts';
import { languageIn, languageNamed } from '../language/names.ts';
import { USUAL_LANGUAGE } from '../language/packs.ts';
import type { Block, Choices, FileReading, InputFile, Part } from '../model/draft.ts';
import { sentencesOf, textBlocks, type Sentence } from './blocks.ts';

/** A document, a column or one language of a file. */
export interface Text {
  key: string;
  label: string;
  file: InputFile;
  blocks: readonly Block[];
  /** By row in a bilingual file. A document is one row, since its pairs are yet to be found. */
  rows: Sentence[][];
  /** What its name says that it is. */
  role?: 'source' | 'target' | 'other';
  lang?: string;
  /** Where the test bed's readers found it. */
  part?: Part;
}

export interface Opening {
  /** With "documents" there may be one text only, which waits for the other. */
  kind: 'rows' | 'documents';
  texts: Text[];
  /** For a table or an XML file. */
  reading?: FileReading;
  notices: Notice[];
}

const MAX_SENTENCES = 50_000;

export function isWord({ path }: InputFile): boolean {
  return /^do[ct][xm]$/.test(extensionOf(path));
}

function isDocument(file: InputFile): boolean {
  if (/^(doc|odt|rtf|pages|pdf)$/.test(extensionOf(file.path))) {
    const problem =
      'this kind of document is not read. Save it as a Word document (DOCX), or paste its text.';
    throw new FileError('bad-file', file.path, problem);
  }
  return isWord(file) || formatOf(file) === 'text';
}

export function plainTextOf({ path, bytes }: InputFile, choices: Choices): string {
  return decodeText(bytes, path, choices.files?.[path]?.encoding);
}

function named(name: string): Pick<Text, 'role' | 'lang'> {
  const hint = textHint(name);
  const role = hint === 'source' ? hint : hint === 'unknown' ? undefined : 'target';
  return { role, lang: languageNamed(name) ?? languageIn(name) };
}

function documentText(file: InputFile, blocks: readonly Block[], index: number): Text {
  const sentences = sentencesOf(blocks);
  if (sentences.length === 0) {
    const problem = 'there is no text in it. A scanned page must be typed out first.';
    throw new FileError('bad-input', file.path, problem);
  }
  const key = `document ${index + 1}`;
  return { key, label: file.path, file, blocks, rows: [sentences], ...named(stemOf(file.path)) };
}

function openDocuments(files: readonly InputFile[], choices: Choices): Opening {
  const notices: Notice[] = [];
  const texts = files.map((file, index) => {
    if (!isWord(file)) return documentText(file, textBlocks(plainTextOf(file, choices)), index);
    const word = readWord(file);
    notices.push(...word.notices);
    return documentText(file, word.paragraphs, index);
  });
  return { kind: 'documents', texts, notices };
}

function lengthOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { text }) => sum + text.trim().length, 0);
}

/** A Word document that is mostly a table, with a language in each column. */
function openWordTable(file: InputFile): Opening | undefined {
  const { paragraphs, notices } = readWord(file);
  const rows = new Map<string, Sentence[][]>();
  paragraphs.forEach(({ cell, text, where }: Paragraph, block) => {
    if (!cell) return;
    const cells = remember(rows, `${cell.table} ${cell.row}`, () => []);
    (cells[cell.column - 1] ??= []).push({ text, where, block, start: 0 });
  });
  const body = [...rows.values()].filter((cells) => cells.filter(Boolean).length > 1);
  const inBody = lengthOf(body.flat(2));
  if (inBody <= lengthOf(paragraphs) / 2) return undefined;
  const names = Array.from(
    body[0],
    (cell) =>
      cell
        ?.map(({ text }) => text)
        .join(' ')
        .trim() ?? '',
  );
  const hasHeader = names.filter((name) => name.length < 40 && isKnownHeader(name)).length > 1;
  if (hasHeader) body.shift();
  const width = body.reduce((most, { length }) => Math.max(most, length), 0);
  const texts = Array.from({ length: width }, (_, column): Text => {
    const name = (hasHeader && names[column]) || '';
    const cells = body.map(({ [column]: cell = [] }) => {
      const filled = cell.filter(({ text }) => text.trim());
      return filled.length > 0 ? filled : cell.slice(0, 1);
    });
    const isNumbering = cells.flat().every(({ text }) => !/\p{L}/u.test(text));
    const key = `Column ${column + 1}`;
    const about = isNumbering ? { role: 'other' as const } : named(name);
    return { key, label: name || key, file, blocks: paragraphs, rows: cells, ...about };
  });
  if (inBody < lengthOf(paragraphs))
    notices.push(
      noticeOf(
        'text-outside-table',
        `${file.path} also has text outside the table's columns, which was not checked.`,
      ),
    );
  return { kind: 'rows', texts, notices };
}

function roleOf({ role, doubt }: Part): Text['role'] {
  if (!['source', 'system', 'reference'].includes(role)) return 'other';
  return doubt ? undefined : role === 'source' ? 'source' : 'target';
}

function partText(file: InputFile, part: Part): Text {
  const { key, place, ids, label = part.name } = part;
  const header = place?.kind === 'cells' ? place.header : undefined;
  const blocks = part.lines.map((text, i) => ({
    text,
    where: place?.kind === 'cells' ? `Row ${place.rows[i]}` : `Unit ${ids?.[i] ?? i + 1}`,
  }));
  const rows = blocks.map((one, block) => [{ ...one, block, start: 0 }]);
  // "English" and "Spanish" say nothing of which came first, whatever their order.
  const lang = header && languageNamed(header);
  const about = lang ? { lang } : { lang: part.lang, role: roleOf(part) };
  return {
    key,
    label: header === '' ? `Column ${label}` : label,
    file,
    blocks,
    rows,
    part,
    ...about,
  };
}

async function openBilingual(file: InputFile, choices: Choices): Promise<Opening> {
  if (formatOf(file) === 'zip')
    throw new FileError('bad-file', file.path, 'unpack this, and open the files in it.');
  const { parts, files, notices } = await draftBed([file], { ...choices, purpose: 'check' });
  // A machine's translation is likelier to be under review than the reference beside it.
  const texts = parts
    .toSorted((a, b) => Number(a.role === 'reference') - Number(b.role === 'reference'))
    .map((part) => partText(file, part));
  if (texts.length < 2) {
    const problem =
      'this holds one text only. Put the original and the translation side by side, in two columns.';
    throw new FileError('bad-input', file.path, problem);
  }
  // The others speak of scores, and an empty translation is a finding here.
  const own = notices.filter(
    ({ code, message }) =>
      code !== 'missing-translations' && !/\breference/.test(message.replaceAll(file.path, '')),
  );
  return { kind: 'rows', texts, reading: files[0], notices: own };
}

async function openAny(files: readonly InputFile[], choices: Choices): Promise<Opening> {
  const [first] = files;
  if (files.length === 2 && files.every(isDocument)) return openDocuments(files, choices);
  if (files.length !== 1) {
    throw new CotejoError(
      'bad-input',
      'Open one file that holds both languages, or two documents (Word or plain text): the original and its translation.',
    );
  }
  if (isWord(first)) return openWordTable(first) ?? openDocuments(files, choices);
  if (!isDocument(first)) return openBilingual(first, choices);
  // Spreadsheets save their tables as text too.
  const lines = plainTextOf(first, choices)
    .split(/[\r\n]+/, 30)
    .filter(Boolean);
  const isTable = lines.filter((line) => /\S\t/.test(line)).length > lines.length / 2;
  return isTable ? openBilingual(first, choices) : openDocuments(files, choices);
}

export async function openFiles(
  files: readonly InputFile[],
  choices: Choices = {},
): Promise<Opening> {
  const opening = await openAny(files, choices);
  for (const text of opening.texts) {
    const lines = text.rows.flat().map((sentence) => sentence.text);
    if (lines.length > MAX_SENTENCES) {
      const problem = `a review holds ${MAX_SENTENCES.toLocaleString('en')} sentences, and this has more. Split it.`;
      throw new FileError('too-large', text.file.path, problem);
    }
    text.lang ??= guessLanguage(lines).code;
  }
  return opening;
}

/** Which text is which. `isSure` is false where the names do not settle it. */
export function guessSides({ texts }: Opening): { source: Text; target: Text; isSure: boolean } {
  const likely = texts.filter(({ role }) => role !== 'other');
  const candidates = likely.length > 1 ? likely : texts;
  const unnamed = candidates.filter(({ role }) => role !== 'target');
  const source =
    candidates.find(({ role }) => role === 'source') ??
    unnamed.find(({ lang }) => sameLanguage(lang, USUAL_LANGUAGE)) ??
    unnamed[0] ??
    candidates[0];
  const rest = candidates.filter((text) => text !== source);
  const target = rest.find(({ role }) => role === 'target') ?? rest[0];
  return { source, target, isSure: source.role === 'source' && likely.length === 2 };
}
