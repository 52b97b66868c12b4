import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function fromRoot(...parts: string[]): string {
  return join(import.meta.dirname, '..', ...parts);
}

/** Leaves an unchanged file alone, and never lets a watcher see half of a new one. */
export function writeGenerated(path: string, content: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content);
  renameSync(draft, path);
}
