// The file of findings that a person has looked at and accepted. It holds none of the text.
import * as v from 'valibot';
import type { Finding } from '../model/finding.ts';
import { checkContent, envelope, openEnvelope } from './envelope.ts';

const ACCEPTED = {
  format: 'cotejo-accepted-findings',
  version: 1,
  noun: 'a file of accepted findings',
};

/** Keeps the earlier ids, so that one file can serve several documents. */
export function writeAccepted(
  findings: readonly Pick<Finding, 'id'>[],
  earlier: readonly string[] = [],
): string {
  const ids = [...new Set([...earlier, ...findings.map(({ id }) => id)])].sort();
  return `${JSON.stringify({ ...envelope(ACCEPTED), ids }, null, 2)}\n`;
}

/** The ids in a file, for the `accepted` option. */
export function readAccepted(text: string, path: string): string[] {
  const { version, ids } = openEnvelope(ACCEPTED, text, path);
  return checkContent(ACCEPTED, v.array(v.string()), { content: ids, version, origin: path });
}
