// The review file: a zip of review.json and the files under review, as they were given.
import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import { decodeText } from '../files/text/decode.ts';
import { unzip } from '../files/zip/read.ts';
import type { InputFile } from '../model/draft.ts';
import { checkContent, envelope, openEnvelope } from '../storage/envelope.ts';
import type { MedicalReview } from './review.ts';

export const REVIEW_EXTENSION = '.cotejo-review';
export const REVIEW_FILE = { format: 'cotejo-review', version: 1, noun: 'a saved review' };
const INDEX = 'review.json';

const OFFSET = v.pipe(v.number(), v.integer(), v.minValue(0));
const LIST = { name: v.string(), warnings: v.array(v.string()) };
const NAMES = v.union([v.string(), v.array(v.string())]);

const SENTENCES = v.array(
  v.object({
    text: v.string(),
    block: OFFSET,
    start: OFFSET,
    where: v.string(),
    corrected: v.optional(v.string()),
    added: v.optional(v.picklist(['before', 'after', 'paragraph'])),
  }),
);

const FILE_CHOICES = v.object({
  encoding: v.optional(v.string()),
  sheet: v.optional(v.string()),
  header: v.optional(v.boolean()),
});

const REVIEW = v.object({
  name: v.string(),
  kind: v.picklist(['rows', 'documents']),
  origin: v.object({
    files: v.pipe(
      v.array(v.object({ path: v.string(), bytes: v.instance(Uint8Array) })),
      v.nonEmpty(),
    ),
    choices: v.object({ files: v.optional(v.record(v.string(), FILE_CHOICES)) }),
    source: v.string(),
    target: v.string(),
  }),
  settings: v.object({
    sourceLang: v.string(),
    lang: v.string(),
    glossary: v.optional(
      v.object({ ...LIST, entries: v.array(v.object({ source: v.string(), target: NAMES })) }),
    ),
    drugs: v.optional(v.object({ ...LIST, entries: v.array(NAMES) })),
  }),
  pairs: v.array(
    v.pipe(
      v.object({ source: SENTENCES, target: SENTENCES }),
      v.check(({ source, target }) => source.length + target.length > 0),
    ),
  ),
  decisions: v.record(v.string(), v.picklist(['accepted', 'dismissed'])),
  warnings: v.array(v.string()),
});

/** Checks a review that was stored, in a file or in the browser, under a version of the format. */
export function checkStored(stored: unknown, version: number, path: string): MedicalReview {
  return checkContent(REVIEW_FILE, REVIEW, { content: stored, version, origin: path });
}

export function writeReview({ origin, ...rest }: MedicalReview): Uint8Array {
  const files = origin.files.map(({ path }) => ({ path }));
  const review = { ...rest, origin: { ...origin, files } };
  const index = JSON.stringify({ ...envelope(REVIEW_FILE), review });
  const originals = origin.files.map(({ bytes }, i) => [`files/${i + 1}`, bytes]);
  return zipSync({ [INDEX]: strToU8(index), ...Object.fromEntries(originals) });
}

export function isReviewFile({ path }: InputFile): boolean {
  return path.toLowerCase().endsWith(REVIEW_EXTENSION);
}

export function readReview(file: InputFile): MedicalReview {
  const entries = unzip(file);
  const text = decodeText(entries.get(INDEX) ?? new Uint8Array(), file.path);
  const json = openEnvelope(REVIEW_FILE, text, file.path);
  const origin = Object(json.review).origin;
  if (Array.isArray(origin?.files))
    origin.files = origin.files.map((one: object, i: number) => ({
      ...one,
      bytes: entries.get(`files/${i + 1}`),
    }));
  return checkStored(json.review, json.version, file.path);
}
