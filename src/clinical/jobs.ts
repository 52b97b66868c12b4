import type { Jobs } from '../engine/serve.ts';
import { loadStemmer } from '../language/stemmers.ts';
import { languageOf } from '../language/tags.ts';
import { remember } from '../memo.ts';
import type { Heap } from '../wasm/heap.ts';
import { Checker, type CheckSettings, type SegmentFinding, type SegmentTexts } from './checker.ts';
import { agreementOf } from './comparing/agreement.ts';
import type { Reading } from './reading/facts.ts';
import { Reader } from './reading/reader.ts';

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

/** `texts` holds a reference, its output, the next reference, and so on. */
function countAgreement(_: Heap, tag: string | undefined, texts: string[]): number[][] {
  const reader = new Reader(tag);
  const readings = new Map<string, Reading>();
  const read = (text: string): Reading => remember(readings, text, () => reader.read(text));
  return Array.from({ length: texts.length / 2 }, (_, pair) =>
    agreementOf([read(texts[2 * pair]), read(texts[2 * pair + 1])]),
  );
}

export const CLINICAL_JOBS = { checkSegments, countAgreement } satisfies Jobs;
