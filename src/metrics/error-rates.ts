import { editDistances, ngramMatches } from '../runtime/kernels/comparisons.ts';
import type { Sequences } from '../runtime/kernels/sequences.ts';
import type { Batch } from './batch.ts';
import type { Metric, MetricDefinition } from './metric.ts';
import { caseCleaning, caseOption, normalisingTokenizer, tokenizeOption } from './tokenizers.ts';

/** The errors of a pair, from its index in a kernel's results and its two lengths. */
type Errors = (pair: number, outputLength: number, referenceLength: number) => number;

/** Statistics are the errors and the length of the reference with the lowest rate. */
function errorRate(
  itemsOf: (batch: Batch) => Sequences,
  errorsIn: (items: Sequences, batch: Batch) => Errors,
): Metric {
  return {
    width: 2,
    scoredBy: 1,
    score: (sums) => (sums[1] > 0 ? (100 * sums[0]) / sums[1] : null),
    statistics(batch) {
      const items = itemsOf(batch);
      const errorsOf = errorsIn(items, batch);
      return batch.statistics(2, 'fallback', (statistics, { text, row, first, references, at }) => {
        let lowest = Infinity;
        for (const r of references) {
          const length = items.length(first + r);
          const errors = errorsOf(row * batch.references + r, items.length(text), length);
          const rate = length > 0 ? errors / length : Number.MAX_VALUE;
          if (rate >= lowest) continue;
          lowest = rate;
          statistics[at] = errors;
          statistics[at + 1] = length;
        }
      });
    },
  };
}

function levenshteinErrors(items: Sequences, batch: Batch): Errors {
  const distances = editDistances(items, batch);
  return (pair) => distances[pair];
}

function unorderedErrors(items: Sequences, batch: Batch): Errors {
  const hits = ngramMatches(items, batch, 1);
  return (pair, outputLength, referenceLength) =>
    Math.max(outputLength, referenceLength) - hits[pair];
}

const SHARED = { level: 'lexical', higherIsBetter: false, range: [0, null], cost: 15 } as const;
const WORD_OPTIONS = { tokenize: tokenizeOption('standard'), case: caseOption('lower') };

export const ERROR_RATE_METRICS: MetricDefinition[] = [
  {
    ...SHARED,
    id: 'wer',
    label: 'WER',
    description:
      'The words to insert, delete or replace to reach a reference, per 100 of its words.',
    options: WORD_OPTIONS,
    create: (settings) =>
      errorRate((batch) => batch.tokens(normalisingTokenizer(settings)), levenshteinErrors),
  },
  {
    ...SHARED,
    id: 'cer',
    label: 'CER',
    description:
      'The characters to insert, delete or replace to reach a reference, per 100 of its characters.',
    options: { case: caseOption('lower') },
    create: (settings) =>
      errorRate(
        (batch) =>
          batch.codePoints({
            cleaning: ['composed', 'trim', ...caseCleaning(settings)],
            passes: [],
          }),
        levenshteinErrors,
      ),
  },
  {
    ...SHARED,
    id: 'per',
    label: 'PER',
    description: 'The wrong or missing words per 100 reference words, whatever their order.',
    options: WORD_OPTIONS,
    create: (settings) =>
      errorRate((batch) => batch.tokens(normalisingTokenizer(settings)), unorderedErrors),
  },
];
