// JSON Lines, or one JSON array, as a table. Nested fields become columns such as "references.1".
import { messageOf } from '../../base/errors.ts';
import type { Grid } from '../grid.ts';
import { FileError, MAX_COLUMNS, MAX_NESTING } from '../limits.ts';
import { splitLines, withoutFence } from '../text/decode.ts';

export interface JsonGrid extends Grid {
  /** For each column, the rows from 0 that lack the field or have null. An empty string is not one. */
  absent: number[][];
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** A document's records: a list, or lists under systems' names, as COMET writes them. */
function recordsIn(document: unknown): unknown[] {
  if (Array.isArray(document)) return document;
  const lists = Object.entries(isObject(document) ? document : {}).filter(
    (entry): entry is [string, object[]] => Array.isArray(entry[1]) && isObject(entry[1][0]),
  );
  if (lists.length === 0) return [document];
  // One list may stand under any name, such as "segments". COMET's has its output's file name.
  if (lists.length === 1 && !('COMET' in lists[0][1][0])) return lists[0][1];
  return lists.flatMap(([system, list]) => list.map((record) => ({ system, ...record })));
}

function numberedRecords(text: string, path: string): [number, unknown][] {
  try {
    if (/\.json$/i.test(path) || /^\s*\[/.test(text))
      return recordsIn(JSON.parse(text)).map((record, index) => [index + 1, record]);
  } catch {
    // Not one document, so one record a line.
  }
  return splitLines(text).flatMap((line, index): [number, unknown][] => {
    try {
      return line.trim() === '' ? [] : [[index + 1, JSON.parse(line.trim())]];
    } catch (error) {
      const problem = `this is not JSON (${messageOf(error)}). Put one whole object on each line.`;
      throw new FileError('bad-file', path, problem, `line ${index + 1}`);
    }
  });
}

export function readJsonLines(text: string, path: string): JsonGrid {
  const records = numberedRecords(withoutFence(text), path);
  if (records.length === 0)
    throw new FileError('bad-file', path, 'this is empty. Put one object on each line.');
  const columns = new Map<string, number>();
  const sparse = records.map(([number, record]) => {
    const cells: (string | undefined)[] = [];
    const add = (name: string, value: unknown, depth: number): void => {
      if (depth > MAX_NESTING || columns.size > MAX_COLUMNS) {
        const problem = `records may nest ${MAX_NESTING} deep and have ${MAX_COLUMNS} fields. Remove some.`;
        throw new FileError('too-large', path, problem, `line ${number}`);
      }
      if (isObject(value)) {
        for (const [key, inner] of Object.entries(value))
          add(`${name}.${Array.isArray(value) ? Number(key) + 1 : key}`, inner, depth + 1);
      } else if (value !== null) {
        if (!columns.has(name)) columns.set(name, columns.size);
        cells[columns.get(name) as number] = String(value);
      }
    };
    if (!isObject(record) || Array.isArray(record)) {
      const problem = 'give an object, such as {"hypothesis": "…", "references": ["…"]}.';
      throw new FileError('bad-file', path, problem, `line ${number}`);
    }
    for (const [key, value] of Object.entries(record)) {
      // One reference may stand without its list.
      const isLone = /^(references|refs)$/i.test(key.trim()) && typeof value === 'string';
      add(key.trim(), isLone ? [value] : value, 1);
    }
    return cells;
  });
  const header = [...columns.keys()];
  return {
    header,
    rows: sparse.map((cells) => header.map((_, column) => cells[column] ?? '')),
    rowNumbers: records.map(([number]) => number),
    absent: header.map((_, column) =>
      sparse.flatMap((cells, row) => (cells[column] === undefined ? row : [])),
    ),
    notices: [],
  };
}
