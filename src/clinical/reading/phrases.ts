// Compiles word lists, and finds their phrases in a text. A list looks like this:
//
//   [symptom]                      the type of the entries below
//   pain: dolor, doler*; rash: …   a value and its phrases; a line or ";" ends an entry
//   pain site/head: cefalea        several values, of this type or another
//   fever, febrile                 without a colon, the first phrase names the value
//
// In a phrase, "doler*" is any form of the word, "hinchad@" ends in -o or -a, "(a|b|)" is a choice,
// and a last "?" marks a reading that is only possible. Plurals need no entry. What stands before
// "*" is the language's affair: an infinitive or a stem. The value "count/2" makes a unit two of it,
// and "_" is a comma.
import { remember } from '../../base/memo.ts';
import type { Morphology, Piece } from '../../language/clinical-language.ts';
import { fold } from './tokens.ts';

export interface Tag {
  type: string;
  value: string;
  /** Only a possible reading: it can answer a fact of the other side, but never demands one. */
  faint: boolean;
}

export interface Entry {
  tags: Omit<Tag, 'faint'>[];
  phrases: string[];
}

interface Node {
  next?: Map<string, Node>;
  tags?: Tag[];
}

/** Types whose words are listed in every form that they have. */
const UNINFLECTED = new Set(['function', 'cue', 'break', 'number', 'negation', 'limit', 'light']);

function choices(phrase: string): string[] {
  const choice = /\(([^()]*)\)|@/.exec(phrase);
  if (!choice) return [phrase];
  const [before, after] = [
    phrase.slice(0, choice.index),
    phrase.slice(choice.index + choice[0].length),
  ];
  return (choice[1] ?? 'o|a').split('|').flatMap((one) => choices(before + one + after));
}

export function entriesOf(list: string): Entry[] {
  let type = '';
  return list.split(/(?<!,)\n|;/).flatMap((line) => {
    const entry = line.trim();
    if (entry.startsWith('[')) type = entry.slice(1, -1);
    if (entry === '' || entry.startsWith('[')) return [];
    const colon = entry.indexOf(':');
    const phrases = entry
      .slice(colon + 1)
      .split(',')
      .flatMap((phrase) => choices(phrase.trim()));
    const values =
      colon < 0 ? phrases[0].replace(/[*?]/g, '').replaceAll(' ', '-') : entry.slice(0, colon);
    const tags = values.split(' ').map((value) => {
      const slash = value.indexOf('/');
      return { type: slash < 0 ? type : value.slice(0, slash), value: value.slice(slash + 1) };
    });
    return { tags, phrases };
  });
}

/** A word of a text, or a piece of one. */
export interface Word extends Piece {
  /** Itself, and then the listed words that it is a form of. */
  keys: string[];
}

interface Match {
  length: number;
  tags: Tag[];
}

/** Words recur, so each is worked out once. This bounds what is kept. */
const MAX_REMEMBERED = 100_000;
const NO_MATCH: Match = { length: 1, tags: [] };

export function remembered<T>(make: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size > MAX_REMEMBERED) known.clear();
      known.set(word, (value = make(word)));
    }
    return value;
  };
}

export class Phrases {
  /** Every value that the lists have a word for. */
  readonly values = new Set<string>();
  private readonly root: Node = {};
  /** From an inflected form to the words of the lists that it may be. */
  private readonly lemmas = new Map<string, string[]>();
  private readonly listed = new Set<string>();
  private readonly inflected = new Set<string>();

  readonly fold = remembered((word) => {
    const lower = word.toLowerCase().normalize('NFC');
    return this.morphology.accented?.includes(lower) ? lower : (this.morphology.fold ?? fold)(word);
  });

  /** The pieces of a folded word: mostly one. */
  readonly wordsOf = remembered((text): Word[] => {
    const isListed = (word: string): boolean =>
      this.keysOf(word).some((key) => this.listed.has(key));
    const pieces = this.morphology.split?.(text, isListed) ?? [{ text, length: text.length }];
    return pieces.map(({ text, length, isUnsure }) => ({
      text,
      length,
      isUnsure,
      keys: this.keysOf(text),
    }));
  });

  constructor(
    lists: readonly string[],
    private readonly morphology: Morphology,
  ) {
    for (const [form, word] of Object.entries(morphology.contractions ?? {}))
      this.lemmas.set(form, [word]);
    for (const { tags, phrases } of lists.flatMap(entriesOf)) {
      for (const { value } of tags) this.values.add(value);
      for (const phrase of phrases) this.add(phrase, tags);
    }
  }

  private add(phrase: string, tags: Entry['tags']): void {
    const faint = phrase.endsWith('?');
    let node = this.root;
    for (const word of phrase
      .replace('?', '')
      .replace('_', ',')
      .trim()
      .split(/ +/)
      .map(this.fold)) {
      this.listed.add(word);
      if (word.endsWith('*') || (word.length > 2 && !UNINFLECTED.has(tags[0].type)))
        this.inflect(word);
      node = remember((node.next ??= new Map()), word, () => ({}));
    }
    (node.tags ??= []).push(...tags.map(({ type, value }) => ({ type, value, faint })));
  }

  private inflect(word: string): void {
    if (this.inflected.has(word)) return;
    this.inflected.add(word);
    const { verbForms, plurals } = this.morphology;
    for (const form of (word.endsWith('*') ? verbForms?.(word.slice(0, -1)) : plurals?.(word)) ??
      []) {
      const lemmas = this.lemmas.get(form);
      if (!lemmas) this.lemmas.set(form, [word]);
      else if (!lemmas.includes(word)) lemmas.push(word);
    }
  }

  /** The word itself, and then the listed words that it is a form of. */
  keysOf(word: string): string[] {
    const { lemmas, withoutClitics } = this.morphology;
    const found =
      this.lemmas.get(word) ??
      lemmas?.(word).filter((lemma) => lemma !== word && this.listed.has(lemma)) ??
      (this.root.next?.has(word) ? undefined : withoutClitics?.(word))
        ?.flatMap((bare) => this.lemmas.get(bare) ?? [])
        .filter((lemma) => lemma.endsWith('*'));
    return found ? [word, ...new Set(found)] : [word];
  }

  /** The longest phrase that starts at a token. `keys` holds `keysOf` each token. */
  match(keys: readonly string[][], start: number): Match {
    let best = NO_MATCH;
    let nodes: Node[] | undefined = [this.root];
    for (let at = start; at < keys.length && nodes; at++) {
      let reached: Node[] | undefined;
      let tags: Tag[] | undefined;
      let settled: Tag[] | undefined;
      for (const node of nodes) {
        for (const key of keys[at]) {
          const next: Node | undefined = node.next?.get(key);
          if (next?.next) (reached ??= []).push(next);
          // A listed noun is not also a verb: "nada" is nothing, and never "swims".
          if (!next?.tags || (at === start && settled && isSettled(settled, key))) continue;
          tags = tags ? [...tags, ...next.tags] : next.tags;
          if (!key.endsWith('*')) settled = tags;
        }
      }
      if (tags) best = { length: at - start + 1, tags };
      nodes = reached;
    }
    return best;
  }

  /** Whether other languages are known to spell a word the same. */
  isLoan(word: string): boolean {
    return this.root.next?.get(word)?.tags?.some(({ type }) => type === 'loan') ?? false;
  }

  knows(word: string): boolean {
    return this.match([this.keysOf(word)], 0).tags.length > 0;
  }
}

/** A cue on a plural does not hide what its singular means. */
function isSettled(tags: Tag[], key: string): boolean {
  return tags.some(
    ({ type, faint }) =>
      !faint && type !== 'loan' && type !== 'word' && (type !== 'cue' || key.endsWith('*')),
  );
}
