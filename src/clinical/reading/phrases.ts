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
// "_" is a comma, and square brackets are round ones.
import { interned } from '../../base/interned.ts';
import { remember } from '../../base/memo.ts';
import type { Morphology, Piece } from '../../language/clinical-language.ts';
import { languagesOf } from '../../language/guess.ts';
import { remembered } from './remembered.ts';
import { skeleton } from './spelling.ts';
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
  /** What it is alone, and the phrases that begin with it. */
  alone: Step;
  /** Whether any phrase goes on with it. */
  mayFollow: boolean;
  skeleton: string;
  /** How a cognate would begin. */
  cognate?: string;
}

/** A word as it is written. */
interface Written {
  text: string;
  words: Word[];
  /** Where it is one word, as most are. */
  whole: Word | undefined;
  /** Whether it is spelled as only other languages spell. */
  isStranger: boolean;
}

export interface Match {
  length: number;
  tags: Tag[];
}

interface Step {
  tags: Tag[];
  /** The phrases that may go on. */
  nodes?: Node[];
}

const COGNATE_LETTERS = 5;
const NO_TAGS: Tag[] = [];
const DEAD_END: Step = { tags: NO_TAGS, nodes: undefined };

const sharedTags = new Map<string, Tag>();

/** Tags are read far more often than anything else, so each is made once. */
function sharedTag({ type, value }: Omit<Tag, 'faint'>, faint: boolean): Tag {
  return remember(sharedTags, `${type}/${value}/${faint}`, () => ({
    type: interned(type),
    value: interned(value),
    faint,
  }));
}

export class Phrases {
  private readonly root: Node = {};
  /** From an inflected form to the words of the lists that it may be. */
  private readonly lemmas = new Map<string, string[]>();
  private readonly listed = new Set<string>();
  /** The words that stand in a phrase after its first. */
  private readonly following = new Set<string>();
  private readonly inflected = new Set<string>();

  readonly fold = (written: string): string => {
    // The micro sign and wide letters are read as any others, whatever the language.
    const word = written.normalize('NFKC');
    const { accented, fold: own = fold } = this.morphology;
    const lower = accented && word.toLowerCase().normalize('NFC');
    return lower && accented.includes(lower) ? lower : own(word);
  };

  /** The word that a folded text, a numeral or a mark is. */
  readonly wordOf = remembered((text): Word => {
    const keys = this.keysOf(text);
    const alone = step([this.root], keys, true);
    const bare = skeleton(text);
    const cognate = bare.length > 2 ? `~${bare.slice(0, COGNATE_LETTERS)}` : undefined;
    const mayFollow = keys.some((key) => this.following.has(key));
    return {
      text: interned(text),
      length: text.length,
      isUnsure: false,
      keys,
      alone,
      mayFollow,
      skeleton: interned(bare),
      cognate: cognate && interned(cognate),
    };
  });

  readonly written = remembered((raw): Written => {
    const text = this.fold(raw);
    const pieces = this.morphology
      .split?.(text, this.isListed)
      ?.map(({ text, length, isUnsure = false }) => ({ ...this.wordOf(text), length, isUnsure }));
    const words = pieces ?? [this.wordOf(text)];
    const languages = languagesOf(raw.toLowerCase());
    return {
      text,
      words,
      whole: words.length === 1 && words[0].text ? words[0] : undefined,
      isStranger: languages.length > 0 && !languages.includes(this.code),
    };
  });

  private readonly isListed = (word: string): boolean =>
    this.listed.has(word) || this.keysOf(word).length > 1;

  constructor(
    lists: readonly string[],
    private readonly morphology: Morphology,
    private readonly code: string,
  ) {
    for (const [form, word] of Object.entries(morphology.contractions ?? {}))
      this.lemmas.set(form, [word]);
    for (const { tags, phrases } of lists.flatMap(entriesOf)) {
      for (const phrase of phrases) this.add(phrase, tags);
    }
  }

  private add(phrase: string, tags: Entry['tags']): void {
    const faint = phrase.endsWith('?');
    let node = this.root;
    for (const word of phrase
      .replace('?', '')
      .replace('_', ',')
      .replace(/\[(.*)\]/, '( $1 )')
      .trim()
      .split(/ +/)
      .map((one) => (/\p{L}/u.test(one) ? this.fold(one) : one))) {
      this.listed.add(word);
      if (node !== this.root) this.following.add(word);
      if (word.endsWith('*') || (word.length > 2 && !UNINFLECTED.has(tags[0].type)))
        this.inflect(word);
      node = remember((node.next ??= new Map()), word, () => ({}));
    }
    (node.tags ??= []).push(...tags.map((tag) => sharedTag(tag, faint)));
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

  /** The longest phrase of several words that starts at one. */
  match(words: readonly { word: Word }[], start: number): Match | undefined {
    let { nodes } = words[start].word.alone;
    let best: Match | undefined;
    for (let at = start + 1; nodes && words[at]?.word.mayFollow; at++) {
      const next = step(nodes, words[at].word.keys, false);
      if (next.tags.length > 0) best = { length: at - start + 1, tags: next.tags };
      nodes = next.nodes;
    }
    return best;
  }

  /** Whether other languages are known to spell a word the same. */
  isLoan(word: string): boolean {
    return this.root.next?.get(word)?.tags?.some(({ type }) => type === 'loan') ?? false;
  }

  knows(word: string): boolean {
    return this.wordOf(word).alone.tags.length > 0;
  }
}

function step(from: Node[], keys: string[], isFirst: boolean): Step {
  let tags = NO_TAGS;
  let nodes: Node[] | undefined;
  let settled = NO_TAGS;
  for (const node of from) {
    for (const key of keys) {
      const next = node.next?.get(key);
      if (next?.next) (nodes ??= []).push(next);
      // A listed noun is not also a verb: "nada" is nothing, and never "swims".
      if (!next?.tags || (isFirst && isSettled(settled, key))) continue;
      tags = tags.length > 0 ? [...tags, ...next.tags] : next.tags;
      if (!key.endsWith('*')) settled = tags;
    }
  }
  return tags === NO_TAGS && !nodes ? DEAD_END : { tags, nodes };
}

/** A cue on a plural does not hide what its singular means. */
function isSettled(tags: Tag[], key: string): boolean {
  return tags.some(
    ({ type, faint }) =>
      !faint && type !== 'loan' && type !== 'word' && (type !== 'cue' || key.endsWith('*')),
  );
}
