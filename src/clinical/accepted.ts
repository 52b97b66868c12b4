// The file of findings that a person has looked at and accepted. It holds none of the text.
import { CotejoError } from '../errors.ts';
import type { Finding } from './finding.ts';

const FORMAT = 'cotejo-accepted-findings';
const VERSION = 1;

/** Keeps the earlier ids, so that one file can serve several documents. */
export function writeAccepted(
  findings: readonly Pick<Finding, 'id'>[],
  earlier: readonly string[] = [],
): string {
  const ids = [...new Set([...earlier, ...findings.map(({ id }) => id)])].sort();
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ids }, null, 2)}\n`;
}

/** The ids in a file, for the `accepted` option. */
export function readAccepted(text: string, path: string): string[] {
  let file: { format?: unknown; version?: unknown; ids?: unknown } | undefined;
  try {
    file = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not ours.
  }
  if (file?.format === FORMAT && Number(file.version) > VERSION) {
    throw new CotejoError('bad-file', `${path} was written by a newer Cotejo. Update Cotejo.`);
  }
  const ids = file?.format === FORMAT && file.version === VERSION ? file.ids : undefined;
  if (Array.isArray(ids) && ids.every((id) => typeof id === 'string')) return ids;
  throw new CotejoError(
    'bad-file',
    `${path} is not a file of accepted findings. Make one with "cotejo check --write-accepted".`,
  );
}
