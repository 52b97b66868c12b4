// The review file: a zip of review.json and the files under review, as they were given.
import { strToU8, zipSync } from 'fflate';
import * as v from 'valibot';
import type { InputFile } from '../../testbed/draft.ts';
import { unzip } from '../../testbed/formats/zip.ts';
import { FileError } from '../../testbed/limits.ts';
import { decodeText } from '../../testbed/text.ts';
import type { Review } from './review.ts';

export const REVIEW_EXTENSION = '.cotejo-review';
export const REVIEW_VERSION = 1;
const FORMAT = 'cotejo-review';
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
export function checkStored(stored: unknown, version: number, path: string): Review {
  if (version > REVIEW_VERSION)
    throw new FileError('bad-file', path, 'this is from a newer Cotejo. Update Cotejo to open it.');
  const parsed = v.safeParse(REVIEW, stored, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const place = v.getDotPath(parsed.issues[0]) ?? 'review';
  throw new FileError('bad-file', path, `this is damaged ("${place}"). Open another copy of it.`);
}

export function writeReview({ origin, ...rest }: Review): Uint8Array {
  const files = origin.files.map(({ path }) => ({ path }));
  const review = { ...rest, origin: { ...origin, files } };
  const index = JSON.stringify({ format: FORMAT, version: REVIEW_VERSION, review });
  const originals = origin.files.map(({ bytes }, i) => [`files/${i + 1}`, bytes]);
  return zipSync({ [INDEX]: strToU8(index), ...Object.fromEntries(originals) });
}

export function isReviewFile({ path }: InputFile): boolean {
  return path.toLowerCase().endsWith(REVIEW_EXTENSION);
}

export function readReview(file: InputFile): Review {
  const entries = unzip(file);
  const text = decodeText(entries.get(INDEX) ?? new Uint8Array(), file.path);
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    // Refused below, like any other file that is not ours.
  }
  if (json?.format !== FORMAT || typeof json.version !== 'number')
    throw new FileError(
      'bad-file',
      file.path,
      'this is no saved review. Open one that “Save as a file” made.',
    );
  const origin = json.review?.origin;
  if (Array.isArray(origin?.files))
    origin.files = origin.files.map((one: object, i: number) => ({
      ...one,
      bytes: entries.get(`files/${i + 1}`),
    }));
  return checkStored(json.review, json.version, file.path);
}
