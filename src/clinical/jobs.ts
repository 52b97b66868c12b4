import { unvouchedIn, type Unvouched } from './meaning/open-words.ts';
import { remember } from '../base/memo.ts';
import { languageOf } from '../base/tags.ts';
import type { ListedLocale } from '../language/clinical-lists.ts';
import { loadStemmer } from '../language/stemmers.ts';
import type { Heap } from '../runtime/kernels/heap.ts';
import type { Jobs } from '../runtime/serve.ts';
import { Checker, type CheckSettings, type SegmentTexts } from './checker.ts';
import { agreementOf } from './comparing/agreement.ts';
import type { SegmentFinding } from './finding-ids.ts';
import type { Reading } from './reading/facts.ts';
import { Reader } from './reading/reader.ts';

/** The batches of one call share their settings, and a long glossary is slow to prepare. */
let latest: { key: string; checker: Checker } | undefined;

async function checkerFor(key: string, locales: ListedLocale[]): Promise<Checker> {
  if (latest?.key === key) return latest.checker;
  const settings: CheckSettings = JSON.parse(key);
  const tags = settings.glossary.length > 0 ? [settings.sourceLang, settings.lang] : [];
  const stemmers = await Promise.all(tags.map((tag) => loadStemmer(tag && languageOf(tag))));
  latest = { key, checker: new Checker(settings, locales, stemmers) };
  return latest.checker;
}

/** For each segment and system, the findings. `settings` is a CheckSettings as JSON. */
async function checkSegments(
  _: Heap,
  settings: string,
  locales: ListedLocale[],
  segments: SegmentTexts[],
): Promise<SegmentFinding[][][]> {
  const checker = await checkerFor(settings, locales);
  return segments.map((segment) => checker.check(segment));
}

/** Each pair is a reference and an output. */
function countAgreement(_: Heap, locale: ListedLocale, pairs: [string, string][]): number[][] {
  const reader = new Reader(locale);
  const readings = new Map<string, Reading>();
  const read = (text: string): Reading => remember(readings, text, () => reader.read(text));
  return pairs.map(([reference, output]) => agreementOf([read(reference), read(output)]));
}

/** For each pair of texts, each side's words that the rules cannot vouch for. */
function findOpenWords(_: Heap, locales: ListedLocale[], pairs: [string, string][]): Unvouched[] {
  const readers = locales.map((locale) => new Reader(locale));
  return pairs.map((texts) => {
    const [first, second] = texts.map((text, side) => readers[side].read(text));
    return unvouchedIn(first, second);
  });
}

export const CLINICAL_JOBS = { checkSegments, countAgreement, findOpenWords } satisfies Jobs;
