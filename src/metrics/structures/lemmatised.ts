// Gives METEOR's words the lemmas that the annotator found for them in their context.
import { Numbering, remember } from '../../base/memo.ts';
import type { Annotation } from '../../model/annotation.ts';
import { Sequences } from '../../runtime/kernels/sequences.ts';
import { composed } from '../inspect.ts';

/** Words numbered so that one spelling with two lemmas has two ids, and what each id stands for. */
export interface Lemmatised {
  words: Sequences;
  /** The id that the word had before. */
  forms: number[];
  lemmas: string[];
}

/** For each spelling in a text, its lemmas from last to first. "Dámelo" takes that of "da". */
function lemmasBySpelling(
  { text, starts, ends, lemmas = [] }: Annotation,
  fold: (word: string) => string,
): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (let word = lemmas.length - 1; word >= 0; word--) {
    if (starts[word] === starts[word - 1]) continue;
    remember(found, fold(text.slice(starts[word], ends[word])), () => []).push(fold(lemmas[word]));
  }
  return found;
}

/** A word that the annotator split in another way is its own lemma. */
export function lemmatised(
  words: Sequences,
  annotations: readonly (Annotation | undefined)[],
  keepCase: boolean,
): Lemmatised {
  const fold = (word: string): string => (keepCase ? composed(word) : composed(word).toLowerCase());
  const spellings = words.vocabulary();
  const items = words.items().slice();
  const numbering = new Numbering();
  const forms: number[] = [];
  const lemmas: string[] = [];
  annotations.forEach((annotation, text) => {
    const found = annotation && lemmasBySpelling(annotation, fold);
    for (let at = words.starts[text]; at < words.starts[text + 1]; at++) {
      const form = items[at];
      const lemma = found?.get(spellings[form])?.pop() ?? spellings[form];
      items[at] = numbering.idOf(`${form} ${lemma}`);
      forms[items[at]] = form;
      lemmas[items[at]] = lemma;
    }
  });
  const lists = { starts: words.starts, items, alphabet: numbering.size };
  return { words: Sequences.ofLists(words.heap, lists), forms, lemmas };
}
