// Pairs the sentences of two texts: Gale and Church's (1993) model of lengths, with shared words
// and paragraph breaks as further evidence. Every cost is a negative log of odds.
import { anchorsOf, landmarks, type Anchors } from './anchors.ts';
import type { Sentence } from '../sentences.ts';
import type { Pair } from '../pairs.ts';

/** How many sentences each side gives to a pair, and how often that happens. */
const SHAPES = [
  [1, 1, 0.88],
  [1, 0, 0.025],
  [0, 1, 0.015],
  [1, 2, 0.035],
  [2, 1, 0.035],
  [1, 3, 0.002],
  [3, 1, 0.002],
].map(([sources, targets, share]) => ({ sources, targets, cost: -Math.log(share) }));

/** How often a translation keeps a key that both texts use equally. */
const KEPT = 0.85;
/** A pair that runs over a paragraph break, and one that ends a paragraph on one side alone. */
const CROSSING_COST = 2.5;
const UNEVEN_END_COST = 1.2;
/** Where both documents have styles, their paragraphs are real ones, and their kinds should agree. */
const STYLED_CROSSING_COST = 6;
const OTHER_KIND_COST = 1.5;
/** After one sentence without a partner the next is likelier, as when a section was left out. */
const FURTHER_GAP_COST = 1.2;
const MARGIN = 12;
/** A long stretch without landmarks gets a narrower band, so that the work stays linear. */
const CELLS_FOR_STRETCH = 100_000;
const NARROWED_MARGIN = 50;
const CELLS_BETWEEN_PAUSES = 10_000;

interface Side extends Anchors {
  sentences: readonly Sentence[];
  /** The characters before each sentence. */
  offsets: number[];
  /** By the other side's count of sentences, then by key: what finding it there is worth. */
  found: Float64Array[];
  missed: Float64Array[];
  marks: Int32Array;
}

function sideOf(sentences: readonly Sentence[], own: Anchors, other: Anchors): Side {
  const offsets = [0];
  for (const { text } of sentences) offsets.push((offsets.at(-1) as number) + text.length);
  const weights = (weigh: (kept: number, chance: number) => number): Float64Array[] =>
    [0, 1, 2, 3].map((size) =>
      Float64Array.from(own.counts, (count, key) => {
        const chance = 1 - (1 - other.counts[key] / (other.keys.length + 10)) ** size;
        const kept = KEPT * Math.min(1, other.counts[key] / count);
        return weigh(kept + (1 - kept) * chance, chance) / 2;
      }),
    );
  return {
    ...own,
    sentences,
    offsets,
    found: weights((kept, chance) => Math.log(kept / chance)),
    missed: weights((kept, chance) => Math.log((1 - kept) / (1 - chance))),
    marks: new Int32Array(own.counts.length),
  };
}

/** Each side's sentences end before `i` and `j`. */
function evidence(
  own: Side,
  i: number,
  size: number,
  other: Side,
  j: number,
  count: number,
): number {
  const { marks } = other;
  for (let at = j - count; at < j; at++) for (const key of other.keys[at]) marks[key] = 1;
  let sum = 0;
  for (let at = i - size; at < i; at++) {
    for (const key of own.keys[at]) {
      // A key that was found is spent, and cannot vouch for a second sentence.
      sum += (marks[key] ? own.found : own.missed)[count][key];
      marks[key] = 0;
    }
    if (at > i - size && endsParagraph(own, at))
      sum -=
        own.sentences[at].kind && other.sentences[0].kind ? STYLED_CROSSING_COST : CROSSING_COST;
  }
  for (let at = j - count; at < j; at++) for (const key of other.keys[at]) marks[key] = 0;
  return sum;
}

function endsParagraph({ sentences }: Side, end: number): boolean {
  return sentences[end - 1].block !== sentences[end]?.block;
}

function kindCost({ kind }: Sentence, other: Sentence): number {
  return kind && other.kind && kind !== other.kind ? OTHER_KIND_COST : 0;
}

/** Against the lengths of two unrelated sentences. Its tails are heavy, since clauses get lost. */
function lengthCost(first: number, second: number): number {
  const mean = (first + second) / 2;
  const spread = Math.sqrt(0.012 + 1.2 / mean);
  const deviation = Math.log((first + 3) / (second + 3)) / spread;
  return 2.5 * Math.log(1 + deviation ** 2 / 4) + Math.log(spread / 0.75);
}

/** For each count of source sentences, the counts of target sentences that are worth trying. */
function bandOf(guide: [number, number][], rows: number, columns: number): [number, number][] {
  const points = [[0, 0], ...guide.filter(([i]) => i > 0), [rows, columns]];
  const band: [number, number][] = [];
  for (let k = 1; k < points.length; k++) {
    const [[i0, j0], [i1, j1]] = [points[k - 1], points[k]];
    const widest = Math.max(NARROWED_MARGIN, CELLS_FOR_STRETCH / (i1 - i0));
    const margin = Math.min(MARGIN + Math.abs(j1 - j0 - (i1 - i0)) + (i1 - i0) / 10, widest);
    const slope = (j1 - j0) / (i1 - i0);
    for (let i = i0; i <= i1; i++) {
      const low = Math.floor(j0 + slope * Math.max(0, i - i0 - 1) - margin);
      const high = Math.ceil(j0 + slope * Math.min(i1 - i0, i - i0 + 1) + margin);
      band[i] = [Math.min(low, band[i]?.[0] ?? low), Math.max(high, band[i]?.[1] ?? high)];
    }
  }
  // A landmark may be a coincidence, so each row also takes in its neighbours' reach.
  return band.map((_, i) => [
    Math.max(0, Math.min(band[i][0], band[Math.max(0, i - 3)][0])),
    Math.min(columns, Math.max(band[i][1], band[Math.min(rows, i + 3)][1])),
  ]);
}

/** Characters of translation for each of the source. Totals mislead where a section is missing. */
function lengthRatio(source: Side, target: Side): number {
  const mean = ({ offsets, sentences }: Side): number =>
    (offsets.at(-1) as number) / sentences.length;
  const [rows, columns] = [source.sentences.length, target.sentences.length];
  const ratio = Math.sqrt(columns / rows) * (mean(target) / mean(source));
  // A few sentences say little, so they lean to equal lengths.
  return ratio ** (rows / (rows + 3));
}

/** `pause` is awaited now and then, so that a page can draw and cancel. */
export async function alignSentences(
  sources: readonly Sentence[],
  targets: readonly Sentence[],
  pause: (done: number, total: number) => Promise<void> | void = () => {},
): Promise<Pair[]> {
  if (sources.length === 0 || targets.length === 0) {
    return [
      ...sources.map((one) => ({ source: [one], target: [] })),
      ...targets.map((one) => ({ source: [], target: [one] })),
    ];
  }
  const texts = (sentences: readonly Sentence[]): string[] => sentences.map(({ text }) => text);
  const [first, second] = anchorsOf(texts(sources), texts(targets));
  const [source, target] = [sideOf(sources, first, second), sideOf(targets, second, first)];
  const ratio = lengthRatio(source, target);
  const band = bandOf(landmarks(first, second), sources.length, targets.length);
  const costs = band.map(([low, high]) => new Float64Array(high - low + 1).fill(Infinity));
  const steps = band.map(([low, high]) => new Uint8Array(high - low + 1));
  const pairCost = (i: number, a: number, j: number, b: number): number =>
    lengthCost(
      (source.offsets[i] - source.offsets[i - a]) * ratio,
      target.offsets[j] - target.offsets[j - b],
    ) +
    (endsParagraph(source, i) === endsParagraph(target, j) ? 0 : UNEVEN_END_COST) +
    kindCost(sources[i - 1], targets[j - 1]) -
    evidence(source, i, a, target, j, b) -
    evidence(target, j, b, source, i, a);

  costs[0][0] = 0;
  let cells = 0;
  for (const [i, [low, high]] of band.entries()) {
    for (let j = low; j <= high; j++) {
      for (let step = 0; step < SHAPES.length; step++) {
        const { sources: a, targets: b, cost } = SHAPES[step];
        const from = i < a ? -1 : j - b - band[i - a][0];
        if (from < 0 || from >= costs[i - a].length) continue;
        const gapCost = steps[i - a][from] === step ? FURTHER_GAP_COST : cost;
        const total = costs[i - a][from] + (a && b ? cost + pairCost(i, a, j, b) : gapCost);
        if (total >= costs[i][j - low]) continue;
        costs[i][j - low] = total;
        steps[i][j - low] = step;
      }
    }
    if ((cells += high - low) < CELLS_BETWEEN_PAUSES) continue;
    cells = 0;
    await pause(i, sources.length);
  }
  const pairs: Pair[] = [];
  for (let [i, j] = [sources.length, targets.length]; i + j > 0;) {
    const { sources: a, targets: b } = SHAPES[steps[i][j - band[i][0]]];
    pairs.push({ source: sources.slice(i - a, i), target: targets.slice(j - b, j) });
    [i, j] = [i - a, j - b];
  }
  return pairs.reverse();
}
