// Not `crypto.subtle`, which a page that is served without HTTPS lacks.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { builtin } from './platform.ts';

/** SHA-256, in hexadecimal. Stored ids and cache keys are made from it. */
export function hashOfBytes(bytes: Uint8Array): string {
  if (builtin) return builtin('node:crypto').createHash('sha256').update(bytes).digest('hex');
  return bytesToHex(sha256(bytes));
}

export function hashOfText(text: string): string {
  return hashOfBytes(builtin ? builtin('node:buffer').Buffer.from(text) : utf8ToBytes(text));
}

export function hashOf(value: unknown): string {
  return hashOfText(JSON.stringify(value));
}
