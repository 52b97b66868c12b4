import type { Jobs } from '../engine/serve.ts';
import { loadStemmer } from '../language/stemmers.ts';
import { languageOf } from '../language/tags.ts';
import type { Heap } from '../wasm/heap.ts';
import { Checker, type CheckSettings, type SegmentFinding, type SegmentTexts } from './checker.ts';

/** The batches of one call share their settings, and a long glossary is slow to prepare. */
let latest: { key: string; checker: Checker } | undefined;

async function checkerFor(key: string): Promise<Checker> {
  if (latest?.key === key) return latest.checker;
  const settings: CheckSettings = JSON.parse(key);
  const tags = settings.glossary.length > 0 ? [settings.sourceLang, settings.lang] : [];
  const stemmers = await Promise.all(tags.map((tag) => loadStemmer(tag && languageOf(tag))));
  latest = { key, checker: new Checker(settings, stemmers) };
  return latest.checker;
}

/** For each segment and system, the findings. `settings` is a CheckSettings as JSON. */
async function checkSegments(
  _: Heap,
  settings: string,
  segments: SegmentTexts[],
): Promise<SegmentFinding[][][]> {
  const checker = await checkerFor(settings);
  return segments.map((segment) => checker.check(segment));
}

export const CLINICAL_JOBS = { checkSegments } satisfies Jobs;
