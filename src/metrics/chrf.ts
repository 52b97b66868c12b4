import { ngramMatches } from '../runtime/kernels/comparisons.ts';
import type { SchemeName } from '../runtime/kernels/schemes.ts';
import type { Sequences } from '../runtime/kernels/sequences.ts';
import type { Batch } from './batch.ts';
import type { Metric, MetricDefinition } from './metric.ts';
import type { Settings } from './options.ts';
import {
  caseCleaning,
  caseOption,
  formCleaning,
  formResources,
  isSacrebleu,
  sacrebleuOption,
} from './tokenizers.ts';

const CHARACTER_ORDERS = 6;
const REFERENCE_CHARACTERS = 1;

/** Statistics are three for each order: the output's n-grams, the reference's, and the matches. */
function chrfScore(sums: Float64Array, beta: number): number {
  let precision = 0;
  let recall = 0;
  let orders = 0;
  for (let at = 0; at < sums.length; at += 3) {
    if (sums[at] === 0 || sums[at + 1] === 0) continue;
    precision += sums[at + 2] / sums[at];
    recall += sums[at + 2] / sums[at + 1];
    orders++;
  }
  if (precision === 0) return 0;
  precision /= orders;
  recall /= orders;
  return 100 * (((1 + beta ** 2) * precision * recall) / (beta ** 2 * precision + recall));
}

/** The mean of each order's F-score, as Popović's script and NLTK take it. */
function meanOfScores(sums: Float64Array, beta: number): number {
  const tiny = 1e-16;
  let total = 0;
  for (let at = 0; at < sums.length; at += 3) {
    const precision = sums[at] > 0 ? sums[at + 2] / sums[at] : tiny;
    const recall = sums[at + 1] > 0 ? sums[at + 2] / sums[at + 1] : tiny;
    const weighted = beta ** 2 * precision + recall;
    total += weighted > 0 ? ((1 + beta ** 2) * precision * recall) / weighted : tiny;
  }
  return (100 * total) / (sums.length / 3);
}

interface Counted {
  items: Sequences;
  orders: number;
  matches: Float64Array;
}

function countNgrams(
  batch: Batch,
  settings: Settings,
  characterOrders: number,
  wordOrders: number,
): Counted[] {
  const cleaning = [...formCleaning(settings), ...caseCleaning(settings)];
  const count = (items: Sequences, orders: number): Counted => ({
    items,
    orders,
    matches: ngramMatches(items, batch, orders),
  });
  const passes: SchemeName[] = settings.spaces === 'true' ? [] : ['noWhitespace'];
  const characters = batch.once(`chrf ${[characterOrders, ...cleaning, ...passes].join()}`, () =>
    count(batch.codePoints({ cleaning, passes }), characterOrders),
  );
  if (wordOrders === 0) return [characters];
  return [characters, count(batch.tokens({ cleaning, passes: ['peeledWords'] }), wordOrders)];
}

/** Plain loops without calls, since a short run ends before this is optimised. */
function fillCounts(
  counted: Counted[],
  output: number,
  reference: number,
  pair: number,
  into: Float64Array,
): void {
  for (let kind = 0, column = 0; kind < counted.length; kind++) {
    const { items, orders, matches } = counted[kind];
    const outputLength = items.length(output);
    const referenceLength = items.length(reference);
    for (let n = 0; n < orders; n++) {
      into[column++] = referenceLength > n && outputLength > n ? outputLength - n : 0;
      into[column++] = referenceLength > n ? referenceLength - n : 0;
      into[column++] = matches[pair * orders + n];
    }
  }
}

/** Only `cotejo sacrebleu` sets the orders, `spaces` and `epsilon`. */
function createChrf(usualWordOrders: number, settings: Settings): Metric {
  const beta = Number(settings.beta);
  const characterOrders = Number(settings.characterOrders ?? CHARACTER_ORDERS);
  const wordOrders = Number(settings.wordOrders ?? usualWordOrders);
  const scoreOf = settings.epsilon === 'true' ? meanOfScores : chrfScore;
  const width = 3 * (characterOrders + wordOrders);
  const sacrebleu = isSacrebleu(settings);
  return {
    width,
    scoredBy: REFERENCE_CHARACTERS,
    resources: formResources(settings),
    score: (sums) => (sacrebleu || sums[REFERENCE_CHARACTERS] > 0 ? scoreOf(sums, beta) : null),
    statistics(batch) {
      const counted = countNgrams(batch, settings, characterOrders, wordOrders);
      const candidate = new Float64Array(width);
      return batch.statistics(
        width,
        sacrebleu ? 'count' : 'ignore',
        (statistics, { text, row, first, references, at }) => {
          let best = -1;
          for (let i = 0; i < references.length; i++) {
            const r = references[i];
            fillCounts(counted, text, first + r, row * batch.references + r, candidate);
            const score = references.length > 1 ? scoreOf(candidate, beta) : 0;
            if (score <= best) continue;
            statistics.set(candidate, at);
            best = score;
          }
        },
      );
    },
  };
}

export const CHRF_METRICS = [0, 2].map((wordOrders): MetricDefinition => ({
  id: wordOrders ? 'chrf++' : 'chrf',
  label: wordOrders ? 'chrF++' : 'chrF',
  level: 'lexical',
  description: `How many runs of 1 to 6 characters${wordOrders ? ' and of 1 or 2 words' : ''} the output shares with its best reference.`,
  higherIsBetter: true,
  range: [0, 100],
  options: {
    compat: sacrebleuOption(),
    case: caseOption('keep'),
    beta: { help: 'How much recall outweighs precision', values: ['1', '2', '3'], default: '2' },
  },
  cost: 15,
  create: (settings) => createChrf(wordOrders, settings),
}));
