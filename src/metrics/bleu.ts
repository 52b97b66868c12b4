import { pooledNgramMatches } from '../runtime/kernels/comparisons.ts';
import type { Sequences } from '../runtime/kernels/sequences.ts';
import { ngramCount, type Output } from './batch.ts';
import type { Formula, Metric, MetricDefinition } from './metric.ts';
import type { Settings } from './options.ts';
import {
  BLEU_TOKENIZE_OPTION,
  caseOption,
  compatOption,
  formResources,
  isOriginal,
  isSacrebleu,
  mtevalTokenizer,
  normalisingTokenizer,
  sacrebleuOption,
  verbatimTokenizer,
} from './tokenizers.ts';

const MAX_ORDER = 4;

// Statistics: the two lengths, and then matches and n-grams for each order.
const OUTPUT_LENGTH = 0;
const REFERENCE_LENGTH = 1;
const COUNTS = 2;

/** What each way of smoothing adds or counts, unless `cotejo sacrebleu` sets `smoothValue`. */
export const SMOOTH_VALUES: Readonly<Record<string, number | undefined>> = {
  floor: 0.1,
  'add-k': 1,
};

interface Smoothing {
  method: string;
  value: number;
}

/** Fills in a percentage for each order, and gives how many orders have n-grams to count. */
function fillPrecisions(
  sums: Float64Array,
  { method, value }: Smoothing,
  into: Float64Array,
): number {
  into.fill(0);
  if (sums[COUNTS] === 0) return 0;
  let halvings = 1;
  for (let order = 0; order < into.length; order++) {
    const added = method === 'add-k' && order > 0 ? value : 0;
    const matches = sums[COUNTS + 2 * order] + added;
    const ngrams = sums[COUNTS + 2 * order + 1] + added;
    if (ngrams === 0) return order;
    if (matches > 0) into[order] = (100 * matches) / ngrams;
    else if (method === 'floor') into[order] = (100 * value) / ngrams;
    else if (method === 'exp') into[order] = 100 / ((halvings *= 2) * ngrams);
  }
  return into.length;
}

function brevityPenalty(sums: Float64Array): number {
  const isShort = sums[OUTPUT_LENGTH] < sums[REFERENCE_LENGTH];
  return isShort ? Math.exp(1 - sums[REFERENCE_LENGTH] / sums[OUTPUT_LENGTH]) : 1;
}

function bleuFormula(orders: number, settings: Settings): Omit<Formula, 'width'> {
  const method = settings.smooth;
  const smoothing = { method, value: Number(settings.smoothValue ?? SMOOTH_VALUES[method]) };
  const sacrebleu = isSacrebleu(settings);
  const precisions = new Float64Array(orders);
  const scoreWith =
    (effectiveOrder: boolean) =>
    (sums: Float64Array): number | null => {
      if (!sacrebleu && sums[REFERENCE_LENGTH] === 0) return null;
      const counted = fillPrecisions(sums, smoothing, precisions);
      if (counted < (effectiveOrder ? 1 : orders)) return 0;
      // Logs of percentages, as sacreBLEU takes them, so that the last digits agree.
      let logs = 0;
      for (let order = 0; order < counted; order++) logs += Math.log(precisions[order]);
      const score = brevityPenalty(sums) * Math.exp(logs / counted);
      // Rounding puts a perfect score at 100.00000000000004.
      return settings.smoothValue ? score : Math.min(100, score);
    };
  return {
    scoredBy: REFERENCE_LENGTH,
    score: scoreWith(false),
    segmentScore: scoreWith(!isOriginal(settings)),
    parts(sums) {
      fillPrecisions(sums, smoothing, precisions);
      return {
        precisions: [...precisions],
        brevityPenalty: brevityPenalty(sums),
        outputLength: sums[OUTPUT_LENGTH],
        referenceLength: sums[REFERENCE_LENGTH],
      };
    },
  };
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
  return {
    ...bleuFormula(orders, settings),
    width,
    resources: formResources(settings),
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
    tokenize: BLEU_TOKENIZE_OPTION,
    case: caseOption('keep', 'lower'),
    smooth: {
      help: 'What an order without matches counts, as in sacreBLEU',
      values: ['exp', 'floor', 'add-k', 'none'],
      default: (_, settings) => (isOriginal(settings) ? 'none' : 'exp'),
    },
  },
  cost: 10,
  create: (settings) => createBleu(orders, settings),
}));
