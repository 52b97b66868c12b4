// What the meaning model says of one output, and the same as numbers, to be sent and cached.

/** Offsets in UTF-16 units, and the chance that the other text lacks or contradicts the words. */
export interface MeaningSpan {
  start: number;
  end: number;
  probability: number;
}

export interface Verdict {
  /** From 0 to 100. Null without a reference. */
  meaning: number | null;
  /** From 0 to 100. Null without a source. */
  meaningQe: number | null;
  /** From 0 to 1: the highest probability of any word, or degree of any of `failures`. */
  risk: number;
  /** Degrees from 0 to 1: the output is the source copied, repeats itself, is in another language. */
  failures: { copied: number; repeated: number; language: number };
  /** Single words of the output, in order, down to `LEAST_PROBABILITY`. */
  unsupported: MeaningSpan[];
  /** The same of the source or, without one, of the first reference. */
  unrendered: MeaningSpan[];
}

export const LEAST_PROBABILITY = 0.1;

export function packVerdict({
  meaning,
  meaningQe,
  risk,
  failures,
  unsupported,
  unrendered,
}: Verdict): number[] {
  const spans = [...unsupported, ...unrendered].flatMap(({ start, end, probability }) => [
    start,
    end,
    probability,
  ]);
  const { copied, repeated, language } = failures;
  return [
    meaning ?? NaN,
    meaningQe ?? NaN,
    risk,
    copied,
    repeated,
    language,
    unsupported.length,
  ].concat(spans);
}

export function unpackVerdict(numbers: Float32Array): Verdict {
  const [meaning, meaningQe, risk, copied, repeated, language, unsupportedCount] = numbers;
  const spans: MeaningSpan[] = [];
  for (let at = 7; at < numbers.length; at += 3) {
    spans.push({
      start: numbers[at],
      end: numbers[at + 1],
      probability: Math.round(numbers[at + 2] * 1000) / 1000,
    });
  }
  return {
    meaning: Number.isNaN(meaning) ? null : meaning,
    meaningQe: Number.isNaN(meaningQe) ? null : meaningQe,
    risk,
    failures: { copied, repeated, language },
    unsupported: spans.slice(0, unsupportedCount),
    unrendered: spans.slice(unsupportedCount),
  };
}

/** Runs of words of `text` in which one is above `threshold`, and the others above half of it. */
export function spansAbove(
  text: string,
  words: readonly MeaningSpan[],
  threshold: number,
): MeaningSpan[] {
  const spans: MeaningSpan[] = [];
  for (const word of words.filter(({ probability }) => probability > threshold / 2)) {
    const last = spans.at(-1);
    if (!last || text.slice(last.end, word.start).trim() !== '') spans.push({ ...word });
    else
      Object.assign(last, {
        end: word.end,
        probability: Math.max(last.probability, word.probability),
      });
  }
  return spans.filter(({ probability }) => probability > threshold);
}
