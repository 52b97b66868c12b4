// The file of findings that a person has looked at and closed. It holds none of the text.
import * as v from 'valibot';
import type { Decisions } from '../model/finding.ts';
import { checkContent, envelope, openEnvelope, startsAs } from './envelope.ts';

const ACCEPTED = {
  format: 'cotejo-accepted-findings',
  version: 2,
  noun: 'a file of accepted findings',
};

/** Version 1 has the ids alone, and so does not say why each was closed. */
const CONTENT = v.object({
  ids: v.array(v.string()),
  decisions: v.optional(v.record(v.string(), v.picklist(['accepted', 'dismissed'])), {}),
});

export function isDecisionFile(bytes: Uint8Array): boolean {
  return startsAs(ACCEPTED, bytes);
}

export function writeDecisions(all: Decisions): string {
  const ids = Object.keys(all).sort();
  const stated = ids.filter((id) => all[id] !== 'closed').map((id) => [id, all[id]]);
  const content = { ...envelope(ACCEPTED), ids, decisions: Object.fromEntries(stated) };
  return `${JSON.stringify(content, null, 2)}\n`;
}

export function readDecisions(text: string, path: string): Decisions {
  const content = openEnvelope(ACCEPTED, text, path);
  const { version } = content;
  const { ids, decisions } = checkContent(ACCEPTED, CONTENT, { content, version, origin: path });
  return Object.fromEntries(ids.map((id) => [id, decisions[id] ?? 'closed']));
}
