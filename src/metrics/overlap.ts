import { ngramMatches } from '../runtime/kernels/comparisons.ts';
import { MEAN, type MetricDefinition } from './metric.ts';
import { caseOption, normalisingTokenizer, tokenizeOption } from './tokenizers.ts';

export const OVERLAP_METRIC: MetricDefinition = {
  id: 'ol',
  label: 'Ol',
  level: 'lexical',
  description: 'The words that output and reference share, as a share of the words in either.',
  higherIsBetter: true,
  range: [0, 100],
  options: { tokenize: tokenizeOption('standard'), case: caseOption('lower') },
  cost: 10,
  create: (settings) => ({
    ...MEAN,
    statistics(batch) {
      const tokens = batch.tokens(normalisingTokenizer(settings));
      const hits = ngramMatches(tokens, batch, 1);
      return batch.bestSimilarity((pair, output, reference) => {
        const total = tokens.length(output) + tokens.length(reference) - hits[pair];
        return tokens.length(reference) > 0 ? hits[pair] / total : null;
      });
    },
  }),
};
