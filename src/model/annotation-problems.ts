// What keeps a value from being an annotation.
import { ROOT, sentenceRanges, type Annotation, type Span } from './annotation.ts';

/** Several metrics take time and memory for each word and each node above it. */
const MAX_TREE_DEPTH = 250;

const WORD_COLUMNS = ['forms', 'lemmas', 'upos', 'xpos', 'chunks', 'relations'] as const;

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

function areSpans(spans: Span[] | undefined, words: number): boolean {
  return (
    Array.isArray(spans) &&
    spans.every(
      (span) =>
        typeof span?.label === 'string' &&
        isWithin(span.start, 0, words) &&
        isWithin(span.end, span.start + 1, words),
    )
  );
}

function columnProblem(annotation: Annotation): string | undefined {
  const { text, forms, starts, ends, sentenceEnds } = annotation;
  if (typeof text !== 'string' || !Array.isArray(forms)) return 'it needs `text` and `forms`';
  const fits = (column: unknown): column is unknown[] =>
    Array.isArray(column) && column.length === forms.length;
  for (const name of WORD_COLUMNS) {
    const column = annotation[name];
    if (
      column !== undefined &&
      !(fits(column) && column.every((cell) => typeof cell === 'string'))
    ) {
      return `\`${name}\` must have a string for each word`;
    }
  }
  if (![starts, ends].every((at) => fits(at) && at.every((one) => isWithin(one, 0, text.length)))) {
    return '`starts` and `ends` must give the place of each word in the text';
  }
  const areSentences =
    Array.isArray(sentenceEnds) &&
    (sentenceEnds.at(-1) ?? 0) === forms.length &&
    sentenceEnds.every((end, i) => isWithin(end, (sentenceEnds[i - 1] ?? 0) + 1, forms.length));
  return areSentences ? undefined : '`sentenceEnds` must rise to the number of words';
}

function dependencyProblem(annotation: Annotation): string | undefined {
  const { heads, relations, forms } = annotation;
  if (!heads && !relations) return undefined;
  if (!Array.isArray(heads) || heads.length !== forms.length || !relations) {
    return 'every word needs both a head and a relation';
  }
  for (const [start, end] of sentenceRanges(annotation)) {
    for (let word = start; word < end; word++) {
      if (heads[word] === ROOT || isWithin(heads[word], start, end - 1)) continue;
      return `the head of "${forms[word]}" is not a word of its sentence`;
    }
    for (let word = start; word < end; word++) {
      for (let above = word, depth = 1; above !== ROOT; above = heads[above], depth++) {
        if (depth > end - start) return `the heads above "${forms[word]}" run in a circle`;
        if (depth > MAX_TREE_DEPTH) return `its tree is more than ${MAX_TREE_DEPTH} levels deep`;
      }
    }
  }
  return undefined;
}

function spanProblem({
  forms,
  constituents = [],
  entities = [],
  frames = [],
}: Annotation): string | undefined {
  const words = forms.length;
  if (!areSpans(entities, words) || entities.some(({ start }, i) => start < entities[i - 1]?.end)) {
    return '`entities` must be spans of words, in order and not overlapping';
  }
  const areFrames =
    Array.isArray(frames) &&
    frames.every((one) => isWithin(one?.predicate, 0, words - 1) && areSpans(one.arguments, words));
  if (!areFrames) return 'each of `frames` must have a word as its predicate, and spans of words';
  if (!areSpans(constituents, words)) return '`constituents` must be spans of words';
  const open: number[] = [];
  for (const [index, { start, end }] of constituents.entries()) {
    while (open[open.length - 1] <= start) open.pop();
    if (start < constituents[index - 1]?.start || end > open[open.length - 1]) {
      return '`constituents` must nest, with each parent before its children';
    }
    if (open.push(end) > MAX_TREE_DEPTH)
      return `its tree is more than ${MAX_TREE_DEPTH} levels deep`;
  }
  return undefined;
}

/** What keeps a value from being an annotation, as the end of a sentence. */
export function problemOf(annotation: Annotation): string | undefined {
  return columnProblem(annotation) ?? dependencyProblem(annotation) ?? spanProblem(annotation);
}
