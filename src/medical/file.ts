// The review file: a zip of review.json and the files under review, as they were given.
import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { decodeText } from '../files/text/decode.ts';
import { unzip } from '../files/zip/read.ts';
import type { InputFile } from '../model/draft.ts';
import { checkContent, envelope, openEnvelope } from '../storage/envelope.ts';
import type { MedicalReview } from './review.ts';

export const REVIEW_EXTENSION = '.cotejo-review';
export const REVIEW_FILE = { format: 'cotejo-review', version: 2, noun: 'a saved review' };
const INDEX = 'review.json';

const OFFSET = v.pipe(v.number(), v.integer(), v.minValue(0));
const LIST = { name: v.string(), warnings: v.array(v.string()) };
const NAMES = v.union([v.string(), v.array(v.string())]);
const LANGUAGES = { sourceLang: v.string(), lang: v.string() };
const GLOSSARY = { ...LIST, entries: v.array(v.object({ source: v.string(), target: NAMES })) };
const DRUGS = v.optional(v.object({ ...LIST, entries: v.array(NAMES) }));

const SENTENCE = {
  text: v.string(),
  block: OFFSET,
  start: OFFSET,
  where: v.string(),
  corrected: v.optional(v.string()),
};

const FILE_CHOICES = v.object({
  encoding: v.optional(v.string()),
  sheet: v.optional(v.string()),
  header: v.optional(v.boolean()),
});

const ORIGIN = {
  files: v.pipe(
    v.array(v.object({ path: v.string(), bytes: v.instance(Uint8Array) })),
    v.nonEmpty(),
  ),
  choices: v.object({ files: v.optional(v.record(v.string(), FILE_CHOICES)) }),
};

const COMMON = {
  name: v.string(),
  kind: v.picklist(['rows', 'documents']),
  decisions: v.record(v.string(), v.picklist(['accepted', 'dismissed', 'closed'])),
  warnings: v.array(v.string()),
};

const SENTENCES_1 = v.array(v.object({ ...SENTENCE, added: v.optional(v.string()) }));

const REVIEW_1 = v.object({
  ...COMMON,
  origin: v.object({ ...ORIGIN, source: v.string(), target: v.string() }),
  settings: v.object({ ...LANGUAGES, glossary: v.optional(v.object(GLOSSARY)), drugs: DRUGS }),
  pairs: v.array(
    v.pipe(
      v.object({ source: SENTENCES_1, target: SENTENCES_1 }),
      v.check(({ source, target }) => source.length + target.length > 0),
    ),
  ),
});

const SENTENCES = v.array(
  v.object({
    ...SENTENCE,
    address: v.optional(v.string()),
    id: v.optional(v.string()),
    kind: v.optional(v.picklist(['paragraph', 'heading', 'item', 'cell'])),
    isDate: v.optional(v.boolean()),
  }),
);

const REVIEW = v.pipe(
  v.object({
    ...COMMON,
    origin: v.pipe(
      v.object({ ...ORIGIN, source: OFFSET, target: OFFSET }),
      v.check(({ files, source, target }) => Math.max(source, target) < files.length),
    ),
    settings: v.object({
      ...LANGUAGES,
      others: v.optional(v.array(v.object(LANGUAGES))),
      glossaries: v.optional(v.array(v.object({ ...GLOSSARY, ...LANGUAGES }))),
      drugs: DRUGS,
    }),
    pairs: v.array(
      v.pipe(
        v.object({ source: SENTENCES, target: SENTENCES, slot: v.optional(OFFSET) }),
        v.check(({ source, target }) => source.length + target.length > 0),
      ),
    ),
    unchecked: v.array(v.object({ place: v.string(), reason: v.string() })),
  }),
  v.check(({ pairs, settings }) =>
    pairs.every(({ slot = 0 }) => slot <= (settings.others?.length ?? 0)),
  ),
);

/** A review as a version of the format stored it, in a file or in the browser. */
export interface StoredReview {
  version: number;
  review: unknown;
}

export async function openStored(
  { version, review }: StoredReview,
  path: string,
): Promise<MedicalReview> {
  const stored = { content: review, version, origin: path };
  if (version !== 1) return checkContent(REVIEW_FILE, REVIEW, stored);
  return (await import('./upgrade.ts')).upgraded(checkContent(REVIEW_FILE, REVIEW_1, stored));
}

export function writeReview({ origin, ...rest }: MedicalReview): Uint8Array {
  const files = origin.files.map(({ path }) => ({ path }));
  const review = { ...rest, origin: { ...origin, files } };
  const index = JSON.stringify({ ...envelope(REVIEW_FILE), review });
  const originals = origin.files.map(({ bytes }, i) => [`files/${i + 1}`, bytes]);
  return zipSync({ [INDEX]: strToU8(index), ...Object.fromEntries(originals) }, { level: 1 });
}

export function isReviewFile({ path }: InputFile): boolean {
  return path.toLowerCase().endsWith(REVIEW_EXTENSION);
}

export async function readReview(file: InputFile): Promise<MedicalReview> {
  const entries = unzip(file);
  const text = decodeText(entries.get(INDEX) ?? new Uint8Array(), file.path);
  const json = openEnvelope(REVIEW_FILE, text, file.path);
  const origin = Object(json.review).origin;
  if (Array.isArray(origin?.files))
    origin.files = origin.files.map((one: object, i: number) => ({
      ...one,
      bytes: entries.get(`files/${i + 1}`),
    }));
  return openStored({ version: json.version, review: json.review }, file.path);
}
