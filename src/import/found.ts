// What a format's reader hands on, before the roles are settled across all files.
import type { Notice } from '../base/notices.ts';
import type { FileReading, Hint, Part, Role } from '../model/draft.ts';

export interface Found extends Omit<Part, 'role'> {
  path: string;
  hint: Hint;
  /** The user gave this role, for the column or for the whole file. */
  isChosen?: boolean;
  /** The name says no more than the role, as "hypothesis" does, so the file's name serves better. */
  isUnnamed?: boolean;
  /** Its name is settled, whatever its file is called. */
  isNamed?: boolean;
  /** The name that the user gave to outside scores. */
  metric?: string;
}

export interface FileParts {
  file: FileReading;
  parts: Found[];
  notices: Notice[];
}

export function hinted<One extends Found>(parts: readonly One[], ...hints: Hint[]): One[] {
  return parts.filter(({ hint }) => hints.includes(hint));
}

/** The role that the user chose for a column, under any of its names. */
export function chosenRole(
  columns: Readonly<Record<string, Role>> | undefined,
  ...names: (string | undefined)[]
): Role | undefined {
  const wanted = names.map((name) => name?.toLowerCase());
  return Object.entries(columns ?? {}).find(([name]) => wanted.includes(name.toLowerCase()))?.[1];
}
