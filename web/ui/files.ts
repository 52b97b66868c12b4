// From what a user drops or chooses to the files that the readers take.
import { CotejoError, throwIfAborted } from '../../src/base/errors.ts';
import type { InputFile } from '../../src/model/draft.ts';
import type { Work } from '../state/activity.ts';

export interface PickedFile {
  /** With its folders. */
  path: string;
  file: File;
}

/** These stop a whole disk that was dropped by mistake before any of it is read. */
const MAX_FILES = 5000;
const MAX_BYTES = 2 ** 30;

function tooMuch(problem: string): CotejoError {
  return new CotejoError('too-large', `${problem} Give only the files of one test set.`);
}

export function pickedFiles(files: Iterable<File>): PickedFile[] {
  return Array.from(files, (file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function collect(entry: FileSystemEntry, found: PickedFile[]): Promise<void> {
  if (entry.name.startsWith('.')) return;
  if (found.length > MAX_FILES) throw tooMuch(`There are more than ${MAX_FILES} files.`);
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return void found.push({ path: entry.fullPath.slice(1), file });
  }
  // A folder is listed a hundred entries at a time.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await next(); entries.length > 0; entries = await next()) {
    for (const child of entries) await collect(child, found);
  }
}

export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[]> {
  const entries = Array.from(transfer.items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedFiles(transfer.files);
  const found: PickedFile[] = [];
  for (const entry of entries) await collect(entry, found);
  if (found.length === 0) throw new CotejoError('bad-input', 'That folder holds no files.');
  return found;
}

export async function readFiles(picked: readonly PickedFile[], work?: Work): Promise<InputFile[]> {
  if (picked.length > MAX_FILES) throw tooMuch(`There are more than ${MAX_FILES} files.`);
  if (picked.reduce((sum, { file }) => sum + file.size, 0) > MAX_BYTES) {
    throw tooMuch('The files are larger than 1 GB together.');
  }
  const files: InputFile[] = [];
  // Browsers list a folder in no particular order.
  const sorted = picked.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  for (const { path, file } of sorted) {
    work?.onProgress({ stage: 'Reading files', done: files.length, total: picked.length });
    files.push({ path, bytes: new Uint8Array(await file.arrayBuffer()) });
    throwIfAborted(work?.signal);
  }
  return files;
}
