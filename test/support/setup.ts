import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOW_TO_GET_CHROMIUM, findChromium } from '../../scripts/chromium.ts';
import { HOW_TO_GET_FIREFOX, hasFirefox } from './firefox.ts';
import { MISSING_PROGRAMS } from './programs.ts';
import { HOW_TO_GET_PEERS, hasPeers } from './python.ts';
import { hasShared } from './shared.ts';

export async function setup() {
  await import('../../scripts/generate.ts');
  const missing = [
    ...(hasShared ? [] : ['The test beds and expected scores are not in ../shared.']),
    ...(findChromium() ? [] : [HOW_TO_GET_CHROMIUM]),
    ...(hasPeers ? [] : [HOW_TO_GET_PEERS]),
    ...(hasFirefox ? [] : [HOW_TO_GET_FIREFOX]),
    ...MISSING_PROGRAMS,
  ];
  if (missing.length > 0 && process.env.CI) throw new Error(missing.join('\n'));
  // The command keeps annotations on disk, and tests must stay out of the user's own cache.
  const cache = (process.env.COTEJO_CACHE = mkdtempSync(join(tmpdir(), 'cotejo-cache-')));
  return () => {
    rmSync(cache, { recursive: true, force: true });
    for (const notice of missing) console.warn(`\nSome tests were skipped. ${notice}`);
  };
}
