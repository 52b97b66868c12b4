import { CotejoError } from '../base/errors.ts';
import { checkFileSize } from '../files/limits.ts';
import { draftBed } from '../import/read.ts';
import { checkColumns, settledBed } from '../import/settled.ts';
import { ROLES, type Choices, type Draft, type InputFile } from '../model/draft.ts';
import type { TestBed } from '../model/testbed.ts';
import type { BedFile, ReadOptions } from './files.ts';

function refuseFiles(): never {
  throw new CotejoError(
    'bad-input',
    "Give a list of files, each a File or { name: 'bed.csv', content }, where the content is a " +
      'string, bytes or a Blob.',
  );
}

export async function bytesOf(path: string, content: BedFile['content']): Promise<Uint8Array> {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (!(content instanceof Blob)) refuseFiles();
  checkFileSize(path, content.size);
  return new Uint8Array(await content.arrayBuffer());
}

function described(file: BedFile | File): BedFile {
  if (typeof file?.name !== 'string') refuseFiles();
  return file instanceof Blob
    ? { name: file.webkitRelativePath || file.name, content: file }
    : file;
}

export interface GivenFiles {
  files: InputFile[];
  choices: Choices;
}

export async function givenFiles(
  files: Iterable<BedFile | File>,
  { columns = {}, sheet, encoding, lang, sourceLang }: ReadOptions & { sourceLang?: string },
): Promise<GivenFiles> {
  if (typeof files?.[Symbol.iterator] !== 'function') refuseFiles();
  const given = [...files].map(described);
  const roles = [...given.flatMap(({ role }) => role ?? []), ...Object.values(columns)];
  const unknown = roles.find((role) => !ROLES.includes(role));
  if (unknown !== undefined)
    throw new CotejoError(
      'bad-option',
      `"${unknown}" is not a role. Choose from ${ROLES.join(', ')}.`,
    );
  const inputs: InputFile[] = [];
  const own: Choices['files'] = {};
  for (const { name, content, role, encoding } of given) {
    inputs.push({ path: name, bytes: await bytesOf(name, content), role });
    // A string is decoded already, whatever its XML declaration says.
    if (typeof content === 'string') own[name] = { encoding: 'utf-8' };
    else if (encoding) own[name] = { encoding };
  }
  const settings = { columns, sheet: sheet?.toString(), encoding, lang, sourceLang };
  return { files: inputs, choices: { ...settings, files: own } };
}

export async function bedOfFiles({
  files,
  choices,
}: GivenFiles): Promise<{ bed: TestBed; draft: Draft }> {
  const draft = await draftBed(files, choices);
  checkColumns(draft, choices.columns);
  return { bed: settledBed(draft), draft };
}

/** By a bed's list of systems, which a shallow copy of the bed keeps. */
const origins = new WeakMap<object, { given: GivenFiles; texts: unknown[] }>();

function textsOf({ source, systems, references }: TestBed): unknown[] {
  return [source, ...systems, ...references].flatMap((column) => [
    column?.name,
    ...(column?.lines ?? []),
  ]);
}

export async function readGiven(...request: Parameters<typeof givenFiles>): Promise<TestBed> {
  const given = await givenFiles(...request);
  const { bed } = await bedOfFiles(given);
  origins.set(bed.systems, { given, texts: textsOf(bed) });
  return bed;
}

/** The files that a bed was read from, unless its texts have been changed since. */
export function filesBehind(bed: TestBed): GivenFiles | undefined {
  const { given, texts = [] } = origins.get(bed.systems) ?? {};
  const now = given ? textsOf(bed) : [];
  return now.length === texts.length && now.every((text, i) => text === texts[i])
    ? given
    : undefined;
}
