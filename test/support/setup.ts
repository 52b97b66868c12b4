import { HOW_TO_GET_CHROMIUM, findChromium } from '../../scripts/chromium.ts';
import { hasShared } from './shared.ts';

export async function setup() {
  await import('../../scripts/generate.ts');
  const missing = [
    ...(hasShared ? [] : ['The test beds and expected scores are not in ../shared.']),
    ...(findChromium() ? [] : [HOW_TO_GET_CHROMIUM]),
  ];
  if (missing.length > 0 && process.env.CI) throw new Error(missing.join('\n'));
  return () => {
    for (const notice of missing) console.warn(`\nSome tests were skipped. ${notice}`);
  };
}
