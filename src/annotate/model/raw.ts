// A text's analysis as numbers alone: what the cache stores, and what workers send.
import { wordsOfToken } from '../../language/es/clitics.ts';
import type { Token } from '../../language/tokens.ts';
import { type Annotation, type Frame, ROOT, type Span } from '../../model/annotation.ts';
import { withChecksum, type Checked } from '../../runtime/cache/checksum.ts';
import { AMOUNT_TYPES } from './amounts.ts';
import { CHUNK_TAGS } from './chunks.ts';
import { applyLemmaRule } from './lemmas.ts';
import type { ModelLabels } from './model-file.ts';
import type { NumberedSpan } from './phrase-tree.ts';

/**
 * Offsets and label ids, and no characters. It is a checksum and then the sentences, each as four
 * counted lists: words, phrases, entities, and frames with their arguments.
 */
export type RawAnnotation = Checked;

export const ENTITY_TYPES = ['PER', 'LOC', 'ORG', ...AMOUNT_TYPES];

export interface NumberedFrame {
  predicate: number;
  roles: NumberedSpan[];
}

/** Words are numbered within the sentence, and the root is its own head. */
export interface NumberedSentence {
  /** From `packWords`. */
  words: Int32Array;
  phrases: NumberedSpan[];
  entities: NumberedSpan[];
  frames: NumberedFrame[];
}

/** `labels` are the lemma rules, casings, universal tags, fine tags, chunks, heads and relations. */
export function packWords(tokens: Token[], labels: Uint32Array[]): Int32Array {
  const packed = new Int32Array(1 + tokens.length * (2 + labels.length));
  packed[0] = tokens.length;
  for (let word = 0, at = 1; word < tokens.length; word++) {
    packed[at++] = tokens[word].start;
    packed[at++] = tokens[word].end;
    for (const layer of labels) packed[at++] = layer[word];
  }
  return packed;
}

export function packSentence({ words, phrases, entities, frames }: NumberedSentence): Int32Array {
  const rest: number[] = [];
  addSpans(rest, phrases);
  addSpans(rest, entities);
  rest.push(frames.length);
  for (const { predicate, roles } of frames) {
    rest.push(predicate);
    addSpans(rest, roles);
  }
  const packed = new Int32Array(words.length + rest.length);
  packed.set(words);
  packed.set(rest, words.length);
  return packed;
}

function addSpans(numbers: number[], spans: NumberedSpan[]): void {
  numbers.push(spans.length);
  for (const { start, end, label } of spans) numbers.push(start, end, label);
}

export function packText(sentences: Int32Array[]): RawAnnotation {
  const raw = new Int32Array(sentences.reduce((size, { length }) => size + length, 1));
  let at = 1;
  for (const sentence of sentences) {
    raw.set(sentence, at);
    at += sentence.length;
  }
  return withChecksum(raw);
}

/** Joins a raw result to the text that it came from. It needs no WebAssembly and no weights. */
export function toAnnotation(
  text: string,
  raw: Int32Array,
  labels: ModelLabels,
): Required<Annotation> {
  // prettier-ignore
  const result: Required<Annotation> = {
    text, forms: [], starts: [], ends: [], sentenceEnds: [], lemmas: [], upos: [], xpos: [],
    chunks: [], heads: [], relations: [], constituents: [], entities: [], frames: [],
  };
  const lemmaEdits: number[] = [];
  let at = 1;
  let first = 0;
  const readSpans = (into: Span[], names: string[]): Span[] => {
    for (let left = raw[at++]; left > 0; left--) {
      const start = first + raw[at++];
      const end = first + raw[at++];
      const chain = names[raw[at++]];
      if (!chain.includes('+')) into.push({ start, end, label: chain });
      else for (const label of chain.split('+')) into.push({ start, end, label });
    }
    return into;
  };
  while (at < raw.length) {
    const length = raw[at++];
    for (let word = 0; word < length; word++) {
      result.starts.push(raw[at++]);
      result.ends.push(raw[at++]);
      lemmaEdits.push(raw[at++], raw[at++]);
      result.upos.push(labels.upos[raw[at++]]);
      result.xpos.push(labels.xpos[raw[at++]]);
      result.chunks.push(CHUNK_TAGS[raw[at++]]);
      const head = raw[at++];
      result.heads.push(head === word ? ROOT : first + head);
      result.relations.push(labels.relation[raw[at++]]);
    }
    readSpans(result.constituents, labels.phrase);
    readSpans(result.entities, ENTITY_TYPES);
    for (let left = raw[at++]; left > 0; left--) {
      const frame: Frame = { predicate: first + raw[at++], arguments: readSpans([], labels.role) };
      result.frames.push(frame);
    }
    result.sentenceEnds.push((first += length));
  }
  result.forms = readForms(result);
  result.lemmas = result.forms.map((form, word) =>
    applyLemmaRule(
      form,
      labels.rules[lemmaEdits[word * 2]],
      labels.casing[lemmaEdits[word * 2 + 1]],
    ),
  );
  return result;
}

function readForms({ text, starts, ends }: Annotation): string[] {
  const forms: string[] = [];
  for (let word = 0; word < starts.length; word = forms.length) {
    const written = text.slice(starts[word], ends[word]);
    let count = 1;
    while (starts[word + count] === starts[word]) count++;
    if (count === 1) forms.push(written);
    else forms.push(...wordsOfToken(written, count));
  }
  return forms;
}
