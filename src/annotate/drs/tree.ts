// A sentence's dependency tree, reduced to content words.
import { repairAncora } from './ancora.ts';
import type { Lexicon } from './cues.ts';
import { markQuestion, resolveWhWord } from './questions.ts';
import { isPartOf, nameUnit } from './units.ts';
import { append, type Word } from './word.ts';

/** A deeper word starts a tree of its own, which keeps the rules' recursion shallow. */
const MAX_LEVELS = 50;

/** Reduces the trees of one text. */
export class TreeReader {
  readonly #words: Word[];
  readonly #heads: number[];
  readonly #lexicon: Lexicon;
  readonly #firstChild: number[];
  readonly #nextSibling: number[];
  readonly #levels: number[];

  constructor(words: Word[], heads: number[], lexicon: Lexicon) {
    this.#words = words;
    this.#heads = heads;
    this.#lexicon = lexicon;
    this.#firstChild = words.map(() => -1);
    this.#nextSibling = this.#firstChild.slice();
    this.#levels = this.#firstChild.slice();
  }

  /** The content words that head the sentence from `start` up to `end`: usually one. */
  roots(start: number, end: number): Word[] {
    const units = this.#unitsFromTheTop(start, end);
    const roots: Word[] = [];
    for (const word of units) {
      nameUnit(word, this.#words, this.#lexicon);
      const head = (word.parent &&= contentWord(word.parent));
      if (head) attach(word, head);
      else if (word.link !== 'punctuation') {
        word.link = 'loose';
        markQuantifier(word);
        roots.push(word);
      }
    }
    for (const word of units) {
      if (word.link === 'punctuation') markQuestion(word);
      else if (this.#lexicon.followsAncora) repairAncora(word);
    }
    for (const word of units) {
      if (word.cue === 'wh' || word.cue === 'relative') resolveWhWord(word);
    }
    return roots;
  }

  /** Each unit after its parent. Words in a cycle are never reached, and so are left out. */
  #unitsFromTheTop(start: number, end: number): Word[] {
    const words = this.#words;
    const firstChild = this.#firstChild;
    const nextSibling = this.#nextSibling;
    const levels = this.#levels;
    const queue: Word[] = [];
    for (let index = end - 1; index >= start; index--) {
      const head = this.#heads[index];
      if (head >= start && head < end) {
        nextSibling[index] = firstChild[head];
        firstChild[head] = index;
      } else queue.push(words[index]);
    }
    const units = queue.reverse().slice();
    for (const word of queue) {
      const unit = word.link === 'part' && word.parent ? word.parent : word;
      for (let index = firstChild[word.index]; index >= 0; index = nextSibling[index]) {
        const child = words[index];
        queue.push(child);
        if (unit.link !== 'punctuation' && isPartOf(child, word)) {
          child.link = 'part';
          child.parent = unit;
          unit.anchors.push(index);
          continue;
        }
        if (child.link === 'part') child.link = 'compound';
        if (levels[unit.index] < MAX_LEVELS) {
          child.parent = unit;
          levels[index] = levels[unit.index] + 1;
        }
        units.push(child);
      }
    }
    return units;
  }
}

/** What depends on a function word goes to that word's head. */
function contentWord(word: Word): Word | undefined {
  switch (word.link) {
    case 'determiner':
    case 'marker':
    case 'coordinator':
    case 'copula':
    case 'auxiliary':
    case 'expletive':
    case 'punctuation':
      return word.parent;
    default:
      return word;
  }
}

function attach(word: Word, head: Word): void {
  if (word.cue && attachCue(word, head)) return;
  switch (word.link) {
    case 'determiner':
    case 'punctuation':
      return;
    case 'coordinator':
      head.coordinator ??= word;
      return;
    case 'marker':
      // The first says more, as in "para que", but "that it is in Lima" needs its preposition.
      if (!head.marker || (word.isPreposition && !head.marker.isPreposition && !head.marker.cue)) {
        head.marker = word;
      }
      return;
    case 'copula':
      head.hasCopula = true;
      return;
    case 'auxiliary':
      head.hasAuxiliary = true;
      return;
    case 'expletive':
      head.hasExpletive = true;
      return;
    case 'conjunct':
      head.conjuncts = append(head.conjuncts, word);
      return;
    case 'subject':
      if (!head.subject) {
        head.subject = word;
        return;
      }
      word.link = 'oblique';
  }
  head.dependents = append(head.dependents, word);
}

/** Whether the cue became a feature of its head. If not, it is an ordinary dependent. */
function attachCue(word: Word, head: Word): boolean {
  const { cue, link } = word;
  const isDeterminer = link === 'determiner';
  const isAdverb = link === 'modifier';
  if (cue === 'or' || cue === 'nor') {
    if (link === 'coordinator' || isAdverb) head.coordinator = word;
    else if (cue === 'nor' && isDeterminer) head.none = word;
    else return false;
  } else if (cue === 'if' || cue === 'unless' || cue === 'without') {
    if (link !== 'marker' && !isAdverb) return false;
    if (head.marker?.cue !== cue) head.marker = word;
  } else if (isDeterminer && (cue === 'none' || cue === 'all')) head[cue] = word;
  else if (cue === 'not' || (cue === 'none' && isAdverb)) {
    if (!isAdverb && contentWord(word) === word) return false;
    const denied = deniedWord(head);
    denied.negators = append(denied.negators, word);
  } else {
    if (isDeterminer && cue === 'possessive') word.link = 'possessor';
    if (isDeterminer && cue === 'quantity') {
      word.link = 'modifier';
      word.category = 'adjective';
    }
    if (!isAdverb) markQuantifier(word);
    return false;
  }
  word.link = 'determiner';
  return true;
}

/** "Not yet" denies the verb, and "no more than three pills" the pills. */
function deniedWord(word: Word): Word {
  const { parent } = word;
  if (word.link !== 'modifier' || !parent) return word;
  const passesUp =
    parent.category === 'verb' || parent.category === 'number' || word.category === 'number';
  return passesUp ? deniedWord(parent) : word;
}

function markQuantifier(word: Word): void {
  if (word.category === 'adjective') return;
  if (word.cue === 'none' || word.cue === 'all') word[word.cue] = word;
}
