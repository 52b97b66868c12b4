// From marked errors to scores, with the weights of Freitag et al. (2021) and 10 for a critical one.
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
  [/^(minor|menor|leve)$/, 10],
  [/^(major|mayor|grave)$/, 50],
  [/^(critical|critic[oa])$/, 100],
];
const MINOR = 10;
const MINOR_PUNCTUATION = 1;
const NON_TRANSLATION = 250;

function penaltyOf({ severity, category, place }: MarkedError): number {
  const [gravity, kind] = [severity, category].map(wordsOf);
  if (gravity === '' && !NO_ERROR.test(kind)) {
    refuseRating(place, `the error "${category}" has no severity. Fill it in.`);
  }
  const [, penalty] =
    PENALTIES.find(([pattern]) => pattern.test(gravity)) ??
    refuseRating(
      place,
      `"${severity}" is not a severity. Write Minor, Major, Critical, Neutral or No-error.`,
    );
  if (penalty === 0 || /^source (error|issue)/.test(kind)) return 0;
  if (kind.startsWith('non translation')) return NON_TRANSLATION;
  return penalty === MINOR && kind === 'fluency punctuation' ? MINOR_PUNCTUATION : penalty;
}

/** Whether the file also has rows for the outputs in which no error was found. */
export function listsFaultless(errors: readonly MarkedError[]): boolean {
  return errors.some(({ severity }) => NO_ERROR.test(wordsOf(severity)));
}

/** A rating for each rater and output: minus the sum of the penalties. */
export function ratingsOfErrors(errors: readonly MarkedError[]): PlacedRating[] {
  const outputs = new Map<string, { first: MarkedError; tenths: number }>();
  for (const error of errors) {
    const key = JSON.stringify([error.system, error.segment, error.rater]);
    const output = outputs.get(key) ?? { first: error, tenths: 0 };
    output.tenths -= penaltyOf(error);
    outputs.set(key, output);
  }
  return [...outputs.values()].map(({ first, tenths }) => ({ ...first, score: tenths / 10 }));
}
