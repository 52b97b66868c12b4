// Reading files, folders and standard input.
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { CotejoError, messageOf } from '../base/errors.ts';
import { checkFileSize, FileError, MAX_FILES } from '../files/limits.ts';
import { isHiddenName, STANDARD_INPUT } from '../files/paths.ts';
import { isExtra } from '../import/roles/files.ts';
import type { InputFile, Role } from '../model/draft.ts';
import type { Streams } from './terminal.ts';

const REASONS: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder. Check the path.',
  EISDIR: 'this is a folder. Give a file.',
  EACCES: 'you may not read this. Check its permissions.',
};

function attempt<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof CotejoError) throw error;
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''];
    const problem = reason ?? `this cannot be read (${messageOf(error)}). Check the path.`;
    throw new FileError('missing-file', path, problem);
  }
}

export function readBytes(path: string): Uint8Array {
  return attempt(path, () => {
    checkFileSize(path, statSync(path).size);
    return readFileSync(path);
  });
}

/** Read at each use and never kept, so that many large files are not all in memory as bytes. */
function fileOnDisk(path: string, role?: Role): InputFile {
  return {
    path,
    role,
    get bytes() {
      return readBytes(path);
    },
  };
}

function isFolder(path: string): boolean {
  return attempt(path, () => statSync(path).isDirectory());
}

function listFolder(root: string): string[] {
  const paths: string[] = [];
  const visit = (folder: string, parents: readonly string[]): void => {
    const real = realpathSync(folder);
    if (parents.includes(real)) return;
    for (const name of attempt(folder, () => readdirSync(folder)).sort()) {
      if (isHiddenName(name)) continue;
      const path = join(folder, name);
      if (isFolder(path)) visit(path, [...parents, real]);
      else if (paths.push(path) > MAX_FILES) {
        const problem = `a folder may hold ${MAX_FILES.toLocaleString('en')} files. Give the test bed's own folder.`;
        throw new FileError('too-large', root, problem);
      }
    }
  };
  visit(root, []);
  return paths;
}

/** A file, or the files in a folder. A pipe can be read only once, so its bytes are kept. */
export function filesAt(path: string, role?: Role): InputFile[] {
  const stats = attempt(path, () => statSync(path));
  if (stats.isFile()) return [fileOnDisk(path, role)];
  if (!stats.isDirectory()) return [{ path, role, bytes: readBytes(path) }];
  const paths = listFolder(path).filter((inner) => !role || !isExtra(inner, true));
  if (paths.length === 0)
    throw new FileError('missing-file', path, 'this folder has no files. Check the path.');
  return paths.map((inner) => fileOnDisk(inner, role));
}

export async function standardInput(stdin: Streams['stdin'], role?: Role): Promise<InputFile> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stdin) {
    checkFileSize(STANDARD_INPUT, (size += chunk.length));
    chunks.push(chunk);
  }
  return { path: STANDARD_INPUT, role, bytes: Buffer.concat(chunks) };
}
