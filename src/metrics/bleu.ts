import { pooledNgramMatches } from '../runtime/kernels/comparisons.ts';
import type { Sequences } from '../runtime/kernels/sequences.ts';
import { ngramCount, type Output } from './batch.ts';
import type { Metric, MetricDefinition } from './metric.ts';
import type { Settings } from './options.ts';
import {
  caseOption,
  compatOption,
  formResources,
  isOriginal,
  isSacrebleu,
  mtevalTokenizer,
  normalisingTokenizer,
  sacrebleuOption,
  tokenizeOption,
  verbatimTokenizer,
} from './tokenizers.ts';

const MAX_ORDER = 4;

// Statistics: the two lengths, and then matches and n-grams for each order.
const OUTPUT_LENGTH = 0;
const REFERENCE_LENGTH = 1;
const COUNTS = 2;

function bleuScore(sums: Float64Array, smoothing: string, effectiveOrder: boolean): number {
  if (sums[COUNTS] === 0) return 0;
  let logs = 0;
  let orders = 0;
  let halvings = 1;
  for (let at = COUNTS; at < sums.length; at += 2, orders++) {
    const added = smoothing === 'add-k' && orders > 0 ? 1 : 0;
    const matches = sums[at] + added;
    const ngrams = sums[at + 1] + added;
    if (ngrams === 0 && effectiveOrder) break;
    if (ngrams === 0 || (matches === 0 && smoothing === 'none')) return 0;
    // Logs of percentages, as sacreBLEU takes them, so that the last digits agree.
    if (matches > 0) logs += Math.log((100 * matches) / ngrams);
    else if (smoothing === 'floor') logs += Math.log(10 / ngrams);
    else logs += Math.log(100 / ((halvings *= 2) * ngrams));
  }
  const brevity = Math.exp(Math.min(0, 1 - sums[REFERENCE_LENGTH] / sums[OUTPUT_LENGTH]));
  // Rounding puts a perfect score at 100.00000000000004.
  return Math.min(100, brevity * Math.exp(logs / orders));
}

/** The reference length closest to `goal`, the shorter on ties. */
function closestLength(tokens: Sequences, { first, references }: Output, goal: number): number {
  let best = Infinity;
  for (const r of references) {
    const length = tokens.length(first + r);
    const gap = Math.abs(length - goal) - Math.abs(best - goal);
    if (gap < 0 || (gap === 0 && length < best)) best = length;
  }
  return best;
}

function createBleu(orders: number, settings: Settings): Metric {
  const original = isOriginal(settings);
  const sacrebleu = isSacrebleu(settings);
  const asScorer = original ? mtevalTokenizer : verbatimTokenizer;
  const tokenizer = (original || sacrebleu ? asScorer : normalisingTokenizer)(settings);
  const width = COUNTS + 2 * orders;
  const scoreWith =
    (effectiveOrder: boolean): Metric['score'] =>
    (sums) =>
      !sacrebleu && sums[REFERENCE_LENGTH] === 0
        ? null
        : bleuScore(sums, settings.smooth, effectiveOrder);
  return {
    width,
    scoredBy: REFERENCE_LENGTH,
    resources: formResources(settings),
    score: scoreWith(false),
    segmentScore: scoreWith(!original),
    statistics(batch) {
      const tokens = batch.tokens(tokenizer);
      const matches = batch.compare(tokens, 'bleu', () =>
        pooledNgramMatches(tokens, batch, MAX_ORDER),
      );
      return batch.statistics(width, sacrebleu ? 'count' : 'ignore', (statistics, output) => {
        const { at, row } = output;
        const length = tokens.length(output.text);
        statistics[at + OUTPUT_LENGTH] = length;
        statistics[at + REFERENCE_LENGTH] = closestLength(tokens, output, original ? 0 : length);
        for (let n = 0; n < orders; n++) {
          statistics[at + COUNTS + 2 * n] = matches[row * MAX_ORDER + n];
          statistics[at + COUNTS + 2 * n + 1] = ngramCount(length, n + 1);
        }
      });
    },
  };
}

/** Whether BLEU is 0 only because some order has nothing to count or to match. */
export function lacksLongNgrams(sums: Float64Array): boolean {
  return sums[COUNTS] > 0 && sums[sums.length - 2] === 0;
}

export const BLEU_METRICS = [MAX_ORDER, 1, 2, 3].map((orders): MetricDefinition => ({
  id: orders === MAX_ORDER ? 'bleu' : `bleu-${orders}`,
  label: orders === MAX_ORDER ? 'BLEU' : `BLEU-${orders}`,
  level: 'lexical',
  description: `How many of the output's ${orders > 1 ? `runs of 1 to ${orders} words` : 'words'} are in a reference, with a penalty for being short.`,
  higherIsBetter: true,
  range: [0, 100],
  options: {
    compat: sacrebleuOption(compatOption('mteval-v11b')),
    tokenize: tokenizeOption('13a', ['13a', 'intl', 'zh', 'char', 'none']),
    case: caseOption('keep', 'lower'),
    smooth: {
      help: 'What an order without matches counts, as in sacreBLEU',
      values: ['exp', 'floor', 'add-k', 'none'],
      default: (_, settings) => (isOriginal(settings) ? 'none' : 'exp'),
    },
  },
  cost: 15,
  create: (settings) => createBleu(orders, settings),
}));
