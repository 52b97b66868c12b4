import type { TableFormat } from '../format.ts';
import { decodeText } from '../text/decode.ts';

export const JSON_LINES: TableFormat = {
  extensions: /^(jsonl?|ndjson)$/,
  readTable: async ({ path, bytes }, { encoding }) =>
    (await import('./read.ts')).readJsonLines(decodeText(bytes, path, encoding), path),
};
