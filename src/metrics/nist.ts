import { ngramInformation } from '../runtime/kernels/comparisons.ts';
import { meanReferenceLength, ngramCount } from './batch.ts';
import type { Metric, MetricDefinition } from './metric.ts';
import {
  caseOption,
  compatOption,
  isOriginal,
  mtevalTokenizer,
  normalisingTokenizer,
  tokenizeOption,
} from './tokenizers.ts';

export const NIST_ORDERS = 5;

// Statistics: the information and the n-grams of each order, and then these two.
const REFERENCE_LENGTH = 2 * NIST_ORDERS;
/** The best score that one of the segment's references gets. Combinations divide by it. */
export const NIST_CEILING = REFERENCE_LENGTH + 1;
const WIDTH = NIST_CEILING + 1;

/** Halves the score of an output two thirds as long as its references. */
const BREVITY = Math.LN2 / Math.log(1.5) ** 2;

function nistScore(sums: Float64Array): number | null {
  if (sums[REFERENCE_LENGTH] === 0) return null;
  let score = 0;
  for (let n = 0; n < NIST_ORDERS; n++) score += sums[2 * n] / Math.max(1, sums[2 * n + 1]);
  const ratio = Math.min(1, sums[1] / sums[REFERENCE_LENGTH]);
  return score * Math.exp(-BREVITY * Math.log(ratio) ** 2);
}

/** NIST over any sequences: words, lemmas or tags. */
export function createNist(weighted: NonNullable<Metric['weighted']>): Metric {
  return {
    width: WIDTH,
    score: nistScore,
    weighted,
    statistics(batch) {
      const tokens = weighted.tokens(batch);
      const weights = batch.weights.get(weighted);
      if (!weights) throw new Error('NIST needs the information weights of the test set first.');
      const information = ngramInformation(tokens, batch, NIST_ORDERS, weights);
      const row = new Float64Array(WIDTH);
      const fillRow = (text: number): void => {
        for (let n = 0; n < NIST_ORDERS; n++) {
          row[2 * n] = information[text * NIST_ORDERS + n];
          row[2 * n + 1] = ngramCount(tokens.length(text), n + 1);
        }
      };
      return batch.statistics(WIDTH, 'ignore', (statistics, output) => {
        row[REFERENCE_LENGTH] = meanReferenceLength(tokens, output);
        row[NIST_CEILING] = 0;
        for (const r of output.references) {
          fillRow(output.first + r);
          row[NIST_CEILING] = Math.max(row[NIST_CEILING], nistScore(row) ?? 0);
        }
        fillRow(output.text);
        statistics.set(row, output.at);
      });
    },
  };
}

export const NIST_METRIC: MetricDefinition = {
  id: 'nist',
  label: 'NIST',
  level: 'lexical',
  description: 'Like BLEU, but a match counts for more the rarer it is in the references.',
  higherIsBetter: true,
  range: [0, null],
  options: {
    compat: compatOption('mteval-v11b'),
    tokenize: tokenizeOption('standard'),
    case: caseOption('lower'),
  },
  cost: 30,
  create: (settings) =>
    createNist(
      isOriginal(settings)
        ? { tokens: (batch) => batch.tokens(mtevalTokenizer(settings)), falseToken: '0' }
        : { tokens: (batch) => batch.tokens(normalisingTokenizer(settings)) },
    ),
};
