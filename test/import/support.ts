import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assembleBed, draftBed } from '../../src/import/read.ts';

export const fixturePath = (name) => join(import.meta.dirname, '../fixtures/formats', name);
export const fixture = (name) => ({ path: name, bytes: readFileSync(fixturePath(name)) });
export const file = (path, content, role = undefined) => ({
  path,
  bytes: Buffer.from(content),
  role,
});

export const bedOf = async (files, choices = {}) => assembleBed(await draftBed(files, choices));
export const linesByName = (columns) =>
  Object.fromEntries(columns.map(({ name, lines }) => [name, lines]));
