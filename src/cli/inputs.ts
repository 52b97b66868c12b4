// The arguments and flags that say what to read, which several commands share.
import { isProjectPath } from '../files/paths.ts';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { CotejoError } from '../base/errors.ts';
import type { Notice } from '../base/notices.ts';
import { withoutGzip } from '../files/gzip/format.ts';
import { STANDARD_INPUT } from '../files/paths.ts';
import { draftBed } from '../import/read.ts';
import { checkColumns, settledBed } from '../import/settled.ts';
import { ROLES, type Choices, type Draft, type InputFile, type Role } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import { filesAt, standardInput } from './files.ts';
import type { Terminal } from './terminal.ts';

export { readBytes } from './files.ts';

export interface InputFlags {
  references?: string[];
  input?: string[];
  source?: string;
  scores?: string[];
  higherIsBetter?: string[];
  lowerIsBetter?: string[];
  column?: Record<string, Role>;
  header?: boolean;
  sheet?: string;
  numRefs?: number;
  /** For every file without one of its own. */
  encoding?: string;
  /** By a file's absolute path. */
  encodingOf?: Record<string, string>;
  lang?: string;
  sourceLang?: string;
}

export interface Inputs {
  bed: TestBed;
  notices: Notice[];
  /** The languages, where a file names them. */
  lang?: string;
  sourceLang?: string;
  /** The bed's other files, such as human.tsv. */
  extras: InputFile[];
  /** Where each text came from. */
  draft: Draft;
}

function addColumn(text: string, columns: Record<string, Role> = {}): Record<string, Role> {
  const [, name, word = ''] = /^(.+)=(.+)$/.exec(text) ?? [];
  const role = ROLES.find((one) => one === word.toLowerCase());
  if (role) return { ...columns, [name]: role };
  throw new InvalidArgumentError(`Write NAME=ROLE, with one of ${ROLES.join(', ')}.`);
}

function addEncoding(text: string, encodings: Record<string, string> = {}): Record<string, string> {
  const [, path, encoding] = /^(.+)=(.+)$/.exec(text) ?? [];
  if (path) return { ...encodings, [resolve(path)]: encoding };
  throw new InvalidArgumentError('Write FILE=ENCODING, as in ref.txt=utf-16.');
}

export function encodingOf(
  path: string,
  flags: Pick<InputFlags, 'encoding' | 'encodingOf'>,
): string | undefined {
  return flags.encodingOf?.[resolve(path)] ?? flags.encoding;
}

function referenceCount(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 to 999.');
}

export function addInputFlags(command: Command): Command {
  return command
    .argument('[bed]', 'a folder, a zip or one file that holds a whole test bed')
    .option('-r, --references <file...>', "reference translations, in place of the bed's")
    .option('-i, --input <file...>', "systems' outputs, in place of the bed's (default: stdin)")
    .option('-s, --source <file>', "the source text, in place of the bed's")
    .option('--scores <[name=]file...>', "segment scores from another tool, such as COMET's")
    .option('--higher-is-better <name...>', 'outside scores that rise with quality')
    .option('--lower-is-better <name...>', 'outside scores that fall with quality')
    .option('--column <name=role...>', `a column's role: ${ROLES.join(', ')}`, addColumn)
    .option('--header', "a table's first row names its columns (default: judged from its cells)")
    .option('--no-header', "a table's first row is a segment")
    .option('--sheet <name>', "a workbook's sheet, by name or number")
    .option('--num-refs <count>', 'tab-separated references on each line of -r', referenceCount)
    .option('--encoding <name>', 'the encoding of text files (default: utf-8)')
    .option('--encoding-of <file=name...>', 'the encoding of one file', addEncoding);
}

/** "NAME=FILE" names the metric, unless a file is called just that. */
function scoreFiles(words: readonly string[]): InputFile[] {
  return words.flatMap((word) => {
    const [, name, path = word] = (!existsSync(word) && /^([^=]+)=(.+)$/.exec(word)) || [];
    return filesAt(path, 'score').map((file) => Object.assign(file, { metric: name }));
  });
}

export async function gatherFiles(
  bed: string | undefined,
  { references = [], input, source, scores = [] }: InputFlags,
  { streams: { stdin } }: Terminal,
): Promise<InputFile[]> {
  if (bed === undefined && !input && stdin.isTTY) {
    throw new CotejoError(
      'bad-input',
      "There is nothing to read. Give a test bed, or a system's output with -i or on standard input.",
    );
  }
  const given = (paths: (string | undefined)[], role?: Role): [string, Role | undefined][] =>
    paths.filter((path) => path !== undefined).map((path) => [path, role]);
  const wanted = [
    ...given([bed]),
    ...given([source], 'source'),
    ...given(references, 'reference'),
    ...given(input ?? (bed === undefined ? ['-'] : []), 'system'),
  ];
  // Missing files are reported before standard input is waited for.
  const files = wanted.map(([path, role]) => (path === '-' ? [] : filesAt(path, role)));
  for (const [index, [path, role]] of wanted.entries())
    if (path === '-') files[index] = [await standardInput(stdin, role)];
  return [...files.flat(), ...scoreFiles(scores)];
}

export function choicesOf(flags: InputFlags, files: readonly InputFile[]): Choices {
  const { encoding, sheet, header, lang, sourceLang, column: columns, numRefs } = flags;
  const own = Object.entries(flags.encodingOf ?? {}).map(([wanted, name]) => {
    const inputs = files.map(({ path }) => path);
    const holder = inputs.find(
      (path) => `${wanted}/`.startsWith(`${resolve(path)}/`) || `${wanted}.gz` === resolve(path),
    );
    if (holder) return [holder + wanted.slice(resolve(holder).length), { encoding: name }] as const;
    // It may be a glossary, or the human scores.
    if (existsSync(wanted)) return [wanted, { encoding: name }] as const;
    throw new CotejoError('bad-option', `--encoding-of names ${wanted}, which is not an input.`);
  });
  const settings = { encoding, sheet, header, lang, sourceLang, columns };
  return { ...settings, referencesPerLine: numRefs, files: Object.fromEntries(own) };
}

/** One line for each table or bilingual file, and one for the files whose names were the only guide. */
function guessNotes({ parts }: Draft, files: readonly InputFile[]): string[] {
  const given = new Set(files.filter(({ role }) => role).map(({ path }) => withoutGzip(path)));
  const notes = new Map<string, Map<string, string[]>>();
  for (const { path = '', label, role, name, system } of parts) {
    const isPlaced =
      given.has(path) ||
      /(^|[\\/])(refs|systems|sources|references|documents|system-outputs)[\\/]/.test(path);
    const isUsual = role === 'ignore' || /^(source|docs|domain)$/.test(name);
    if (label === undefined && role !== 'score' && (isPlaced || isUsual)) continue;
    if (/metric-scores[\\/]/.test(path)) continue;
    const subject = label === undefined && role !== 'score' ? 'files' : path;
    const roles = notes.get(subject) ?? new Map<string, string[]>();
    const word = role === 'ignore' ? 'not used' : role;
    const what = role === 'score' ? `"${name}" of "${system}"` : `"${label ?? name}"`;
    notes.set(subject, roles.set(word, [...(roles.get(word) ?? []), what]));
  }
  return [...notes].map(([subject, roles]) => {
    const list = [...roles].map(([role, names]) => `${role} ${names.join(', ')}`).join('; ');
    return `${subject}: ${list}`;
  });
}

function applyDirections({ parts }: Draft, flags: InputFlags): void {
  const scores = parts.filter(({ role }) => role === 'score');
  for (const higherIsBetter of [true, false]) {
    for (const wanted of (higherIsBetter ? flags.higherIsBetter : flags.lowerIsBetter) ?? []) {
      const named = scores.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
      for (const part of named) part.higherIsBetter = higherIsBetter;
      if (named.length > 0) continue;
      const names = [...new Set(scores.map(({ name }) => name))].join(', ');
      const remedy = names ? `Choose from ${names}.` : 'Give them with --scores.';
      throw new CotejoError('bad-option', `No outside scores are called "${wanted}". ${remedy}`);
    }
  }
}

/** With the purpose "check", a bilingual file's target is judged even if it lists alternatives. */
export async function readInputs(
  path: string | undefined,
  flags: InputFlags,
  terminal: Terminal,
  purpose: Choices['purpose'] = 'check',
): Promise<Inputs> {
  return inputsOf(await gatherFiles(path, flags, terminal), flags, terminal, purpose);
}

export async function inputsOf(
  given: readonly InputFile[],
  flags: InputFlags,
  terminal: Terminal,
  purpose: Choices['purpose'] = 'check',
): Promise<Inputs> {
  const path = given.find((file) => !file.role && isProjectPath(file.path))?.path;
  const files = given.filter((file) => file.path !== path);
  const project =
    path === undefined ? undefined : (await import('./project.ts')).projectParts(path, files);
  const choices = { ...choicesOf(flags, files), purpose };
  const parts = { [STANDARD_INPUT]: files.some(isPipedOutput) ? { name: 'system' } : {} };
  const draft = await draftBed(files, { ...choices, parts }, project);
  checkColumns(draft, flags.column);
  applyDirections(draft, flags);
  for (const note of guessNotes(draft, files)) terminal.tell('note', note);
  try {
    const bed = settledBed(draft);
    const { notices, lang, sourceLang, extras = [] } = draft;
    // The caller reports the notices, so the bed does not carry them too.
    return { bed: { ...bed, notices: [] }, notices, lang, sourceLang, extras, draft };
  } catch (error) {
    // What was left out is often why the rest does not fit.
    terminal.warn(draft.notices);
    throw error;
  }
}

function isPipedOutput({ path, role }: InputFile): boolean {
  return path === STANDARD_INPUT && role === 'system';
}
