// From marked errors to scores, with Google's weights (Freitag et al. 2021).
import { wordsOf } from '../../base/names.ts';
import { refuseRating, type PlacedRating } from './scores.ts';

export interface MarkedError extends Omit<PlacedRating, 'score'> {
  severity: string;
  category: string;
}

const NO_ERROR = /^(no errors?|none|sin errore?s?|)$/;

/** In tenths, so that equal penalties are equal in any order of addition. */
const PENALTIES: [RegExp, number][] = [
  [NO_ERROR, 0],
  [/^(neutral|neutr[oa]|hotw test)$/, 0],
  [/^trivial$/, 1],
  [/^(minor|menor|leve)$/, 10],
  [/^(major|mayor|grave)$/, 50],
  [/^(critical|critic[oa])$/, 100],
];
const MINOR = 10;
const MINOR_PUNCTUATION = 1;
const NON_TRANSLATION = 250;

const MAJOR = 50;

/** Undefined for what is no severity. */
export function weightOf(severity: string): number | undefined {
  return PENALTIES.find(([pattern]) => pattern.test(wordsOf(severity)))?.[1];
}

function penaltyOf({ severity, category, place }: MarkedError, isGoogles: boolean): number {
  const [gravity, kind] = [severity, category].map(wordsOf);
  if (gravity === '' && !NO_ERROR.test(kind)) {
    refuseRating(place, `the error "${category}" has no severity. Fill it in.`);
  }
  const penalty =
    weightOf(severity) ??
    refuseRating(
      place,
      `"${severity}" is not a severity. Write Minor, Major, Critical, Neutral or No-error.`,
    );
  if (penalty === 0 || /^source( error| issue|$)|reinterpretation/.test(kind)) return 0;
  if (kind.startsWith('non translation')) return NON_TRANSLATION;
  if (
    penalty === MINOR &&
    (isGoogles ? kind.includes('punctuation') : kind === 'fluency punctuation')
  )
    return MINOR_PUNCTUATION;
  // Google counts a critical error as a major one.
  return isGoogles ? Math.min(penalty, MAJOR) : penalty;
}

/** Whether the file also has rows for the outputs in which no error was found. */
export function listsFaultless(errors: readonly MarkedError[]): boolean {
  return errors.some(({ severity }) => NO_ERROR.test(wordsOf(severity)));
}

/** A rating for each rater and output: minus the sum of the penalties. */
export function ratingsOfErrors(
  errors: readonly MarkedError[],
  header: readonly string[],
): PlacedRating[] {
  const isGoogles =
    header.some((name) => /^(global|doc)SegId$/.test(name)) ||
    ['doc_id', 'seg_id', 'rater'].every((name) => header.includes(name));
  const outputs = new Map<string, { first: MarkedError; tenths: number }>();
  for (const error of errors) {
    const key = JSON.stringify([error.system, error.segment, error.rater]);
    const output = outputs.get(key) ?? { first: error, tenths: 0 };
    output.tenths -= penaltyOf(error, isGoogles);
    outputs.set(key, output);
  }
  return [...outputs.values()].map(({ first, tenths }) => ({ ...first, score: tenths / 10 }));
}
