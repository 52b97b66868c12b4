import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Public test beds and expected scores. Their licences keep them out of the repository. */
export function sharedPath(...parts: string[]) {
  return join(import.meta.dirname, '../../../shared', ...parts);
}

/** For `describe.skipIf(!hasShared)`. The global setup gives the notice, or fails under CI. */
export const hasShared = existsSync(sharedPath('beds'));

export function sharedLines(...parts: string[]) {
  return readFileSync(sharedPath(...parts), 'utf8')
    .replace(/\n$/, '')
    .split('\n');
}
