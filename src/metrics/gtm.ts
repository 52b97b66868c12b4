import { matchedRuns } from '../runtime/kernels/comparisons.ts';
import { meanReferenceLength } from './batch.ts';
import type { MetricDefinition } from './metric.ts';
import {
  caseOption,
  compatOption,
  isOriginal,
  normalisingTokenizer,
  tokenizeOption,
  verbatimTokenizer,
} from './tokenizers.ts';

const REWARDS = [
  'in any order',
  'with a reward for long runs',
  'with a strong reward for long runs',
];

export const GTM_METRICS = [1, 2, 3].map((exponent): MetricDefinition => ({
  id: `gtm-${exponent}`,
  label: `GTM-${exponent}`,
  level: 'lexical',
  description: `The share of words that output and references have in common, ${REWARDS[exponent - 1]}.`,
  higherIsBetter: true,
  range: [0, 100],
  options: {
    compat: compatOption('GTM 1.4'),
    tokenize: tokenizeOption('standard'),
    case: caseOption('lower', 'keep'),
  },
  cost: 25,
  create: (settings) => ({
    // The size of the matching, and the output's length plus the mean reference length.
    width: 2,
    score: (sums) => (sums[1] > 0 ? Math.min(100, (200 * sums[0]) / sums[1]) : null),
    statistics(batch) {
      const tokenizer = isOriginal(settings) ? verbatimTokenizer : normalisingTokenizer;
      const tokens = batch.tokens(tokenizer(settings));
      const runs = batch.compare(tokens, 'runs', matchedRuns);
      return batch.statistics(2, 'ignore', (statistics, output) => {
        const { at, row, text } = output;
        statistics[at] = runs[3 * row + exponent - 1] ** (1 / exponent);
        statistics[at + 1] = tokens.length(text) + meanReferenceLength(tokens, output);
      });
    },
  }),
}));
