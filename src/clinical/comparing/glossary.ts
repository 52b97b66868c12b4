// The user's required terms, in any inflection.
import { remember } from '../../base/memo.ts';
import type { GlossaryEntry, TextSpan } from '../../model/finding.ts';
import type { Reading } from '../reading/facts.ts';
import type { Reader } from '../reading/reader.ts';
import { fold, type Token } from '../reading/tokens.ts';
import type { FactComparison } from './sides.ts';

export type Stemmer = (word: string) => string;

/** No word is this long, and some stemmers take quadratic time. */
const MAX_WORD_LENGTH = 64;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Hangul}]/u;

interface Word extends TextSpan {
  /** Its stem, and any verb that it is a form of. */
  keys: string[];
}

interface Node {
  next: Map<string, Node>;
  /** The source terms that end here, or that this is a translation of. */
  terms: Set<string>;
}

/** "Walk" is no word of "walk-in". */
function isCut(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 3)];
  return /^[a-z]-$/i.test(before) || /^-[a-z]{2}/i.test(after);
}

/** The terms of one side of a glossary. */
class Terms {
  private readonly root: Node = { next: new Map(), terms: new Set() };
  private readonly keys = new Map<string, string[]>();

  constructor(
    private readonly reader: Reader,
    private readonly stem: Stemmer,
  ) {}

  private wordsOf(tokens: Token[]): Word[] {
    return tokens.flatMap(({ shape, raw, text, start, end }): Word[] => {
      if (shape === 'mark') return [];
      // Where words are not spaced, a term may begin at any letter.
      if (UNSPACED.test(raw))
        return raw
          .split('')
          .map((letter, i) => ({ keys: [letter], start: start + i, end: start + i + 1 }));
      const word = raw.normalize('NFC').toLowerCase();
      const keys = remember(this.keys, word, () => [
        ...this.reader.phrases
          .keysOf(text)
          .filter(
            (key, at) => key.endsWith('*') || (at > 0 && this.reader.language.morphology.lemmas),
          ),
        word.length > MAX_WORD_LENGTH ? text : fold(this.stem(word)),
      ]);
      return [{ keys, start, end }];
    });
  }

  /** Files a phrase under a name, and gives the name: by default, one for all its inflections. */
  add(phrase: string, name?: string): string {
    const words = this.wordsOf(this.reader.tokensOf(phrase));
    const own = name ?? words.map(({ keys }) => keys.at(-1)).join(' ');
    for (const choice of [0, -1]) {
      let node = this.root;
      for (const { keys } of words)
        node = remember(node.next, keys.at(choice) ?? '', () => ({
          next: new Map(),
          terms: new Set(),
        }));
      node.terms.add(own);
    }
    return own;
  }

  /** Every term in a text, by its start and then by its length. */
  find({ tokens, text }: Reading, isAsked: boolean): (TextSpan & { terms: Set<string> })[] {
    const words = this.wordsOf(tokens);
    return words.flatMap(({ start }, first) => {
      const found = [];
      let nodes = [this.root];
      for (let at = first; at < words.length && nodes.length > 0; at++) {
        nodes = nodes.flatMap(({ next }) => words[at].keys.flatMap((key) => next.get(key) ?? []));
        for (const { terms } of nodes)
          if (terms.size > 0 && !(isAsked && isCut(text, start, words[at].end)))
            found.push({ start, end: words[at].end, terms });
      }
      return found;
    });
  }
}

export class Glossary {
  private readonly sides: Terms[];
  private readonly kept = new Set<string>();
  private readonly required = new Map<string, Set<string>>();

  constructor(entries: readonly GlossaryEntry[], readers: Reader[], stemmers: Stemmer[]) {
    this.sides = readers.map((reader, side) => new Terms(reader, stemmers[side]));
    for (const { source, target } of entries) {
      const name = this.sides[0].add(source);
      for (const one of [target].flat()) {
        if (one === source) this.kept.add(one.trim().toLowerCase());
        this.sides[1].add(one, name);
        remember(this.required, name, () => new Set()).add(one);
      }
    }
  }

  /** Whether a text is a term that the glossary wants left as it is. */
  keeps(text: string): boolean {
    return this.kept.has(text.trim().toLowerCase());
  }

  compare(comparison: FactComparison): void {
    const [asked, given] = this.sides.map((terms, side) =>
      terms.find(comparison.readings[side], side === 0),
    );
    const answered = new Set(given.flatMap(({ terms }) => [...terms]));
    let covered = 0;
    // The longest term wins: "blood pressure" does not also ask for "blood".
    for (const { terms, ...span } of asked.sort((a, b) => a.start - b.start || b.end - a.end)) {
      if (span.end <= covered) continue;
      covered = span.end;
      if ([...terms].some((name) => answered.has(name))) continue;
      const targets = [...terms].flatMap((name) => [...(this.required.get(name) ?? [])]);
      const message = `Your glossary translates ${comparison.quote(0, span)} as ${targets.map((one) => `“${one}”`).join(' or ')}, which the translation does not use.`;
      comparison.add('glossary', 'warning', message, [span], []);
    }
  }
}
