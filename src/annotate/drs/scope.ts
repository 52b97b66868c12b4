// The boxes that negative words and disjunctions open.
import type { Box } from './box.ts';
import { append, NONE, type Word } from './word.ts';

/** A phrase's negative words: "no", "not", "neither ... nor". They are given only once. */
export function takeNegatives(word: Word, cues: readonly Word[] = NONE): readonly Word[] {
  if (word.none) cues = append(cues, word.none);
  for (const negator of word.negators) cues = append(cues, negator);
  word.none = undefined;
  word.negators = NONE;
  return cues;
}

/** Like `takeNegatives`, with each "neither" and "nor" of a list, which becomes a disjunction. */
export function takeListNegatives(word: Word, cues: readonly Word[] = NONE): readonly Word[] {
  cues = takeNor(word, takeNegatives(word, cues));
  for (const conjunct of word.conjuncts) {
    // "No fever and no cough" is "no fever or cough".
    if (conjunct.none && cues.length > 0) {
      cues = takeNegatives(conjunct, cues);
      if (conjunct.coordinator) conjunct.coordinator.cue ??= 'or';
    }
    cues = takeNor(conjunct, cues);
  }
  return cues;
}

export function takeNor({ coordinator }: Word, cues: readonly Word[]): readonly Word[] {
  if (coordinator?.cue !== 'nor') return cues;
  coordinator.cue = 'or';
  return append(cues, coordinator);
}

/**
 * The box inside one negation by all the cues. Under negative concord, cues after their head only
 * agree with a negation that is already open: "no quiere tomar nada".
 */
export function negate(box: Box, cues: readonly Word[], head: Word): Box {
  if (cues.length === 0) return box;
  const agrees = box.discourse.lexicon.concord && cues.every(({ index }) => index >= head.index);
  const open = agrees ? box.negation : undefined;
  const anchors = open ?? [];
  for (const cue of cues) for (const anchor of cue.anchors) anchors.push(anchor);
  return open ? box : box.negate(anchors.sort((a, b) => a - b));
}

/** The box inside the word's "without", if it has one. */
export function openWithout({ marker, conjuncts }: Word, box: Box): Box {
  if (marker?.cue !== 'without') return box;
  const anchors = marker.anchors.slice();
  for (const conjunct of conjuncts) {
    if (conjunct.marker?.cue !== 'without') continue;
    // "Sin fiebre y sin tos" is "sin fiebre o tos".
    anchors.push(conjunct.marker.index);
    conjunct.marker = undefined;
    if (conjunct.coordinator) conjunct.coordinator.cue ??= 'or';
  }
  return box.negate(anchors);
}

/** The "or" that makes a word and its conjuncts alternatives. */
export function disjunctionOf(word: Word): Word | undefined {
  for (const { coordinator } of word.conjuncts) if (coordinator?.cue === 'or') return coordinator;
  // Version 1 of Universal Dependencies attaches it to the first conjunct.
  const { coordinator } = word;
  const follows = coordinator?.cue === 'or' && coordinator.index > word.index;
  return follows && word.conjuncts.length > 0 ? coordinator : undefined;
}

/** A box for the word and one for each conjunct: or(a, or(b, c)), or the same box for "and". */
export function conjunctBoxes(word: Word, box: Box): Box[] {
  const or = disjunctionOf(word);
  const boxes = [box];
  for (let left = word.conjuncts.length; left > 0; left--) {
    if (or) boxes.push(...(boxes.pop() ?? box).split('or', left === 1 ? or.anchors : NONE));
    else boxes.push(box);
  }
  return boxes;
}
