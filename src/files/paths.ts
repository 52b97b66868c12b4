export function foldersOf(path: string): string[] {
  return path.split(/[\\/]/).slice(0, -1);
}

export function fileNameOf(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/(?<=.)\.[^.]*$/, '');
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return fileNameOf(path)
    .slice(stemOf(path).length + 1)
    .toLowerCase();
}

/** What archivers, file managers and editors leave beside a user's files. */
export function isHiddenName(name: string): boolean {
  return /^(\.(?!\.?$)|~\$)|~$|^(__MACOSX|Thumbs\.db|desktop\.ini|Icon\r)$/i.test(name);
}

export const STANDARD_INPUT = 'standard input';

export function isProjectPath(path: string | undefined): path is string {
  return path !== undefined && extensionOf(path) === 'cotejo';
}
