// Typed calls to the kernels that compare outputs with references.
// Results run by segment, then system, then (unless said otherwise) reference.
import { Sequences, type PackedLists } from './sequences.ts';

/** Texts come segment by segment: each one's references, and then its systems' outputs. */
export interface Layout {
  readonly segments: number;
  readonly references: number;
  readonly systems: number;
}

type Comparer = (texts: number, references: number, systems: number) => number;

function run(texts: Sequences, layout: Layout, width: number, kernel: Comparer): Float64Array {
  const { heap, address } = texts;
  const { segments, references, systems } = layout;
  return heap.scoped(() =>
    heap.floats(kernel(address, references, systems), segments * systems * width),
  );
}

/** `orders` counts for each reference. */
export function ngramMatches(texts: Sequences, layout: Layout, orders: number): Float64Array {
  return run(texts, layout, layout.references * orders, (...head) =>
    texts.heap.kernels.ngramMatches(...head, orders, 0),
  );
}

/** `orders` counts for each output, each n-gram clipped to its highest count in one reference. */
export function pooledNgramMatches(texts: Sequences, layout: Layout, orders: number): Float64Array {
  return run(texts, layout, orders, (...head) =>
    texts.heap.kernels.ngramMatches(...head, orders, 1),
  );
}

/** For each token of all the references of a test set, the weights of the n-grams starting there. */
export function informationWeights(
  references: Sequences,
  orders: number,
  falseToken: number,
): Float64Array {
  const { heap, address, starts, count } = references;
  const weights = heap.kernels.informationWeights(address, orders, falseToken);
  return heap.floats(weights, starts[count] * orders);
}

/** `orders` sums for every text, references included. */
export function ngramInformation(
  texts: Sequences,
  { references, systems }: Layout,
  orders: number,
  weights: Float64Array,
): Float64Array {
  const { heap, address, count } = texts;
  return heap.scoped(() => {
    const sums = heap.kernels.ngramInformation(
      address,
      references,
      systems,
      orders,
      heap.put(weights),
    );
    return heap.floats(sums, count * orders);
  });
}

export function editDistances(texts: Sequences, layout: Layout): Float64Array {
  return run(texts, layout, layout.references, texts.heap.kernels.editDistances);
}

export function shiftedEdits(texts: Sequences, layout: Layout): Float64Array {
  return run(texts, layout, layout.references, texts.heap.kernels.shiftedEdits);
}

export function commonSubsequences(texts: Sequences, layout: Layout): Float64Array {
  return run(texts, layout, layout.references, texts.heap.kernels.commonSubsequences);
}

/** With `recount`, runs are counted along the reference only, as ROUGE-1.5.5 does. */
export function weightedSubsequences(
  texts: Sequences,
  layout: Layout,
  exponent: number,
  recount: boolean,
): Float64Array {
  let longest = 0;
  for (let text = 0; text < texts.count; text++) longest = Math.max(longest, texts.length(text));
  const powers = Float64Array.from({ length: longest + 1 }, (_, run) => run ** exponent);
  return run(texts, layout, layout.references, (...head) =>
    texts.heap.kernels.weightedSubsequences(...head, texts.heap.put(powers), Number(recount)),
  );
}

/** Two counts for each reference: matching pairs, and matching unigrams but for the last tokens. */
export function skipBigrams(texts: Sequences, layout: Layout): Float64Array {
  return run(texts, layout, layout.references * 2, texts.heap.kernels.skipBigrams);
}

/** Three sums for each output: its run lengths to the powers 1, 2 and 3. */
export function matchedRuns(texts: Sequences, layout: Layout): Float64Array {
  return run(texts, layout, 3, texts.heap.kernels.matchedRuns);
}

/** Matches and chunks for each reference. A stage lists the keys of every token id. */
export function meteorAlignments(
  texts: Sequences,
  layout: Layout,
  stages: readonly PackedLists[],
): Float64Array {
  const { heap } = texts;
  return run(texts, layout, layout.references * 2, (...head) => {
    const addresses = Int32Array.from(stages, (keys) => Sequences.ofLists(heap, keys).address);
    return heap.kernels.meteorAlignments(...head, heap.put(addresses), stages.length);
  });
}

export interface AlignedWord {
  /** Its place in the output as written. */
  position: number;
  shifted: boolean;
  /** The reference word that it matches or replaces, or -1 if it is dropped. */
  partner: number;
}

/** TER's edits from the second of two texts to the first. Words are in their order after shifts. */
export function alignWithShifts(pair: Sequences): { edits: number; words: AlignedWord[] } {
  const length = pair.length(1);
  const result = pair.heap.integers(
    pair.heap.kernels.alignWithShifts(pair.address),
    1 + 3 * length,
  );
  const words = Array.from({ length }, (_, i) => ({
    position: result[1 + 3 * i],
    shifted: result[2 + 3 * i] === 1,
    partner: result[3 + 3 * i],
  }));
  return { edits: result[0], words };
}
