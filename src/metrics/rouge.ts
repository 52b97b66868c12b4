import { hasStemmer } from '../language/packs.ts';
import {
  commonSubsequences,
  ngramMatches,
  skipBigrams,
  weightedSubsequences,
} from '../runtime/kernels/comparisons.ts';
import type { Sequences } from '../runtime/kernels/sequences.ts';
import { ngramCount, type Batch } from './batch.ts';
import { MEAN, harmonicMean, type MetricDefinition } from './metric.ts';
import type { Settings } from './options.ts';
import {
  WORD_TOKENIZE_OPTION,
  caseOption,
  compatOption,
  isOriginal,
  wordTokenizer,
} from './tokenizers.ts';

const MAX_ORDER = 4;
const RUN_WEIGHT = 1.2;

/** What one kind of ROUGE counts. Precision and recall are (hits / size) to the power 1 / exponent. */
interface Counting {
  hits(pair: number): number;
  size(length: number): number;
  /** Where a reference is sized differently from an output. */
  referenceSize?(length: number): number;
  exponent?: number;
}

type Counter = (tokens: Sequences, batch: Batch, original: boolean) => Counting;

function ngrams(order: number): Counter {
  return (tokens, batch) => {
    const matches = batch.compare(tokens, 'rouge', () => ngramMatches(tokens, batch, MAX_ORDER));
    return {
      hits: (pair) => matches[pair * MAX_ORDER + order - 1],
      size: (length) => ngramCount(length, order),
    };
  };
}

const subsequence: Counter = (tokens, batch) => {
  const lengths = commonSubsequences(tokens, batch);
  return { hits: (pair) => lengths[pair], size: (length) => length };
};

const weightedSubsequence: Counter = (tokens, batch, original) => {
  const weights = weightedSubsequences(tokens, batch, RUN_WEIGHT, original);
  const size = (length: number): number => length ** RUN_WEIGHT;
  return {
    hits: (pair) => weights[pair],
    size,
    referenceSize: original ? (length) => size(size(length)) : size,
    exponent: RUN_WEIGHT,
  };
};

const pairs: Counter = (tokens, batch) => {
  const counts = batch.compare(tokens, 'pairs', skipBigrams);
  return { hits: (pair) => counts[2 * pair], size: (length) => (length * (length - 1)) / 2 };
};

const pairsAndWords: Counter = (tokens, batch, original) => {
  const counts = batch.compare(tokens, 'pairs', skipBigrams);
  const skipping = pairs(tokens, batch, original);
  // The original leaves out each side's last word.
  const words: Counting = original
    ? { hits: (pair) => counts[2 * pair + 1], size: (length) => ngramCount(length, 2) }
    : ngrams(1)(tokens, batch, original);
  return {
    hits: (pair) => skipping.hits(pair) + words.hits(pair),
    size: (length) => skipping.size(length) + words.size(length),
  };
};

async function rougeTokens(batch: Batch, settings: Settings): Promise<Sequences> {
  const original = isOriginal(settings);
  const tokenizer = wordTokenizer(settings);
  const words = batch.tokens(
    original
      ? { cleaning: settings.case === 'lower' ? ['lowerAscii'] : [], passes: ['asciiWords'] }
      : tokenizer,
  );
  if (settings.stem === 'false') return words;
  const kind = original ? 'rouge-original' : 'rouge';
  const { items, alphabet } = await batch.keys(words, kind);
  return batch.compare(words, `stemmed ${kind}`, () => words.renamed(items, alphabet));
}

async function rougeStatistics(
  batch: Batch,
  settings: Settings,
  counter: Counter,
): Promise<Float64Array> {
  const tokens = await rougeTokens(batch, settings);
  const original = isOriginal(settings);
  const { hits, size, referenceSize = size, exponent = 1 } = counter(tokens, batch, original);
  const share = (part: number, whole: number): number =>
    whole > 0 ? Math.min(1, exponent === 1 ? part / whole : (part / whole) ** (1 / exponent)) : 0;
  const measure = (matched: number, outputSize: number, wantedSize: number): number => {
    const precision = share(matched, outputSize);
    const recall = share(matched, wantedSize);
    if (settings.measure === 'f') return harmonicMean(precision, recall);
    return settings.measure === 'precision' ? precision : recall;
  };

  if (!original) {
    return batch.bestSimilarity((pair, output, reference) => {
      const outputSize = size(tokens.length(output));
      const wantedSize = referenceSize(tokens.length(reference));
      return wantedSize > 0 ? measure(hits(pair), outputSize, wantedSize) : null;
    });
  }
  return batch.statistics(2, 'ignore', (statistics, { text, row, first, references, at }) => {
    let matched = 0;
    let wantedSize = 0;
    for (const r of references) {
      matched += hits(row * batch.references + r);
      wantedSize += referenceSize(tokens.length(first + r));
    }
    const outputSize = size(tokens.length(text)) * references.length;
    statistics[at] = 100 * measure(matched, outputSize, wantedSize);
    statistics[at + 1] = 1;
  });
}

function rouge(suffix: string, label: string, shared: string, counter: Counter): MetricDefinition {
  return {
    id: `rouge-${suffix}`,
    label: `ROUGE-${label}`,
    level: 'lexical',
    description: `The balance of precision and recall over ${shared}, without punctuation.`,
    higherIsBetter: true,
    range: [0, 100],
    options: {
      compat: compatOption('ROUGE-1.5.5'),
      measure: { help: 'What to report', values: ['f', 'precision', 'recall'], default: 'f' },
      stem: {
        help: 'Whether words of over three letters are stemmed',
        values: ['true', 'false'],
        default: ({ language }, settings) => String(isOriginal(settings) || hasStemmer(language)),
      },
      tokenize: WORD_TOKENIZE_OPTION,
      case: caseOption('lower'),
    },
    cost: 15,
    create: (settings) => ({
      ...MEAN,
      statistics: (batch) => rougeStatistics(batch, settings, counter),
    }),
  };
}

export const ROUGE_METRICS: MetricDefinition[] = [
  rouge('1', '1', 'single words', ngrams(1)),
  ...[2, 3, 4].map((n) => rouge(`${n}`, `${n}`, `runs of ${n} words`, ngrams(n))),
  rouge('l', 'L', 'the longest sequence of words in the same order', subsequence),
  rouge('w', 'W', 'words in the same order, unbroken runs counting more', weightedSubsequence),
  rouge('s', 'S*', 'ordered pairs of words at any distance', pairs),
  rouge('su', 'SU*', 'single words and ordered pairs at any distance', pairsAndWords),
];
