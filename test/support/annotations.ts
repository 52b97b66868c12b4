import fc from 'fast-check';
import { score } from '../../src/index.ts';

export const LINGUISTIC_IDS = `sp-op-all sp-oc-all sp-nist-l sp-nist-p sp-nist-iob sp-nist-c
  cp-op-all cp-oc-all cp-stm dp-ol-all dp-oc-all dp-or-all dp-hwc-w dp-hwc-c dp-hwc-r
  ne-me-all ne-oe-all ne-oe-all-o sr-mr-all sr-or-all sr-or sr-mrv-all sr-orv-all sr-orv
  dr-or-all dr-orp-all dr-stm`.split(/\s+/);

/** An annotation of one sentence, whose words have spaces between them. */
export function sentence(text: string, layers = {}) {
  const words = [...text.matchAll(/\S+/g)];
  return {
    text,
    forms: words.map(([form]) => form),
    starts: words.map(({ index }) => index),
    ends: words.map((word) => word.index + word[0].length),
    sentenceEnds: words.length > 0 ? [words.length] : [],
    ...layers,
  };
}

export const span = (start: number, end: number, label: string) => ({ start, end, label });

/** A test bed from columns of annotations. */
export function annotatedBed(systems, references) {
  const column = (prefix: string) => (annotations, index: number) => ({
    name: `${prefix}${index + 1}`,
    lines: annotations.map((annotation) => annotation?.text ?? null),
    annotations,
  });
  return { systems: systems.map(column('out')), references: references.map(column('ref')) };
}

/** The first system's results, by metric. */
export async function resultsOf(bed, metrics: string[], options = {}) {
  const { systems } = await score(bed, { metrics, segments: true, workers: 0, ...options });
  return systems[0].scores;
}

/** Draws every layer from few labels, so that two annotations have much in common. */
function drawAnnotation(draw: (below: number) => number, lengths: number[]) {
  const pick = (choices: string) => choices.split(' ')[draw(choices.split(' ').length)];
  const count = lengths.reduce((sum, length) => sum + length, 0);
  const column = (choices: string) => Array.from({ length: count }, () => pick(choices));
  const layers = {
    sentenceEnds: [],
    heads: [],
    constituents: [],
    entities: [],
    frames: [],
    chunks: [],
  };
  const spansIn = (first: number, last: number, labels: string) => {
    const spans = [];
    for (let start = first + draw(3); start < last; start = spans.at(-1).end + draw(3)) {
      spans.push(span(start, Math.min(last, start + 1 + draw(3)), pick(labels)));
    }
    return spans;
  };
  const addPhrases = (start: number, end: number) => {
    while (draw(5) < 3) layers.constituents.push(span(start, end, pick('S NP VP')));
    if (end - start < 2) return;
    const middle = start + 1 + draw(end - start - 1);
    addPhrases(start, middle);
    addPhrases(middle, end);
  };
  for (const length of lengths) {
    const first = layers.heads.length;
    const last = first + length;
    const unattached = Array.from({ length }, (_, word) => first + word);
    const attached = [];
    while (unattached.length > 0) {
      const [word] = unattached.splice(draw(unattached.length), 1);
      layers.heads[word] = attached.length > 0 ? attached[draw(attached.length)] : -1;
      attached.push(word);
    }
    addPhrases(first, last);
    layers.entities.push(...spansIn(first, last, 'PER DATE'));
    layers.chunks.push(...Array(length).fill('O'));
    for (const { start, end, label } of spansIn(first, last, 'NP VP')) {
      layers.chunks.fill(`I-${label}`, start, end)[start] = `B-${label}`;
    }
    for (let predicate = first + draw(5); predicate < last; predicate += 1 + draw(5)) {
      layers.frames.push({ predicate, arguments: spansIn(first, last, 'A0 A1 AM-TMP') });
    }
    layers.sentenceEnds.push(last);
  }
  return sentence(column('pill Pill not rest if ( é').join(' '), {
    ...layers,
    lemmas: column('pill rest Rest not if'),
    upos: column('NOUN VERB ADV PROPN SCONJ'),
    xpos: column('NN VB RB ,'),
    relations: layers.heads.map((head) =>
      head < 0 ? 'root' : pick('nsubj nsubj:pass obj advmod advcl mark'),
    ),
  });
}

export const anyAnnotation = fc
  .tuple(
    fc.integer({ min: 1, max: 2 ** 30 }),
    fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 3, size: 'max' }),
  )
  .map(([seed, lengths]) =>
    drawAnnotation((below) => ((seed = (seed * 48271) % 0x7fffffff) >> 4) % below, lengths),
  );
