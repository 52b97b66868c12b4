// From the overlap of each type to a segment's score.
import { HITS, IN_OUTPUT, IN_REFERENCE, ROW, TYPE } from '../../runtime/kernels/bags.ts';
import { ANALYSED_SCORE, BACKED_OFF, BACK_OFF_WIDTH, WORD_OVERLAP } from '../back-off.ts';
import type { Batch } from '../batch.ts';
import type { Overlaps, TypedComparison } from './comparison.ts';
import type { NumberedText } from './numbered.ts';

interface Compared {
  batch: Batch;
  texts: readonly (NumberedText | undefined)[];
  overlaps(comparison: Pick<TypedComparison, 'view' | 'reading' | 'kind'>): Overlaps;
}

/** From 0 to 1 for a pair, or null where there is nothing to compare. */
type Similarity = (pair: number) => number | null;

function similarityOf(
  { starts, items, types }: Overlaps,
  { kind, type }: Pick<TypedComparison, 'kind' | 'type'>,
  countsIn: 'reference' | 'either',
): Similarity {
  const wanted = types.map((name) => !type || name.toLowerCase() === type.toLowerCase());
  return (pair) => {
    let sum = 0;
    let count = 0;
    let inReference = 0;
    for (let at = starts[pair]; at < starts[pair + 1]; at += ROW) {
      if (!wanted[items[at + TYPE]]) continue;
      const hits = items[at + HITS];
      const total = items[at + IN_OUTPUT] + items[at + IN_REFERENCE] - hits;
      inReference += items[at + IN_REFERENCE];
      sum += kind === 'macro' ? hits / total : hits;
      count += kind === 'macro' ? 1 : total;
    }
    return (countsIn === 'reference' ? inReference : count) > 0 ? sum / count : null;
  };
}

function backOffStatistics(
  structures: Compared,
  similarity: Similarity,
  { reading, backOff }: TypedComparison,
): Float64Array {
  const { batch, texts } = structures;
  const words = { view: 'forms', reading, kind: 'micro' } as const;
  const wordOverlap = similarityOf(structures.overlaps(words), words, 'either');
  const isAnalysed = (text: number): boolean =>
    Boolean(backOff === 'drs' ? texts[text]?.drs : texts[text]?.annotation.frames);
  return batch.statistics(BACK_OFF_WIDTH, 'ignore', (statistics, output) => {
    const { text, row, first, references, at } = output;
    let analysed = -1;
    let lexical = -1;
    for (const r of batch.isBlank(text) ? [] : references) {
      const pair = row * batch.references + r;
      const value = isAnalysed(text) && isAnalysed(first + r) ? similarity(pair) : null;
      if (value !== null) analysed = Math.max(analysed, 100 * value);
      else lexical = Math.max(lexical, 100 * (wordOverlap(pair) ?? 0));
    }
    statistics[at] = Math.max(0, analysed, lexical);
    statistics[at + 1] = 1;
    statistics[at + BACKED_OFF] = Number(lexical > analysed);
    statistics[at + ANALYSED_SCORE] = analysed;
    statistics[at + WORD_OVERLAP] = lexical;
  });
}

export function typedStatistics(structures: Compared, comparison: TypedComparison): Float64Array {
  const overlaps = structures.overlaps(comparison);
  if (comparison.backOff && !comparison.type)
    return backOffStatistics(structures, similarityOf(overlaps, comparison, 'either'), comparison);
  return structures.batch.bestSimilarity(similarityOf(overlaps, comparison, 'reference'));
}
