// The rules for noun phrases and modifiers.
import type { Box } from './box.ts';
import { buildClause, buildComplement, buildRelative } from './clauses.ts';
import { dependentRole } from './roles.ts';
import {
  conjunctBoxes,
  disjunctionOf,
  negate,
  openWithout,
  takeListNegatives,
  takeNegatives,
} from './scope.ts';
import { NONE, type Word } from './word.ts';

/** Builds a phrase, unless that is done, and gives a referent for each thing that it lists. */
export function buildPhrase(word: Word, box: Box): readonly number[] {
  if (word.referents) return word.referents;
  word.referent ??= word.antecedent?.referent;
  if (word.isClause) return (word.referents = [buildProposition(word, box)]);
  if (word.conjuncts.length === 0)
    return (word.referents = buildMeasured(word, box) ?? [buildNoun(word, box)]);
  // One thing is either this or that.
  const shared = disjunctionOf(word) && box.declare(word.anchors);
  const boxes = conjunctBoxes(word, box);
  const referents = [buildNoun(word, boxes[0], shared)];
  word.conjuncts.forEach((conjunct, index) => {
    let inner = negate(boxes[index + 1], takeNegatives(conjunct), word);
    if (!conjunct.isClause) inner = openWithout(conjunct, inner);
    if (shared !== undefined && !conjunct.isClause && conjunct.conjuncts.length === 0) {
      buildNoun(conjunct, inner, shared);
    } else if (inner === box && shared === undefined) {
      for (const referent of buildPhrase(conjunct, box)) referents.push(referent);
    } else buildPhrase(conjunct, inner);
  });
  return (word.referents = referents);
}

/** "A lot of pills" are pills. */
function buildMeasured(word: Word, box: Box): readonly number[] | undefined {
  if (word.cue !== 'measure' || word.dependents.length !== 1) return undefined;
  const [measured] = word.dependents;
  if (measured.link !== 'oblique' || !/^(?:of|de)$/.test(measured.marker?.form ?? ''))
    return undefined;
  const referents = buildPhrase(measured, box);
  word.category = 'adjective';
  describe(word, referents[0], box);
  return referents;
}

function buildProposition(word: Word, box: Box): number {
  const referent = box.declare(NONE);
  buildClause(word, box.propose(referent));
  return referent;
}

/** A noun and its dependents, without its conjuncts. */
function buildNoun(word: Word, box: Box, shared?: number): number {
  const referent = introduce(word, box, shared);
  for (const dependent of word.dependents) buildDependent(dependent, word, referent, box);
  return referent;
}

/** A word's own referent and concept. A name or a personal pronoun is outside every scope. */
export function introduce(word: Word, box: Box, shared?: number): number {
  if (word.referent !== undefined) return word.referent;
  const { category, cue } = word;
  const isPersonal = category === 'pronoun' && (!cue || cue === 'possessive' || cue === 'relative');
  const home = shared === undefined && (category === 'name' || isPersonal) ? box.top : box;
  word.referent = shared ?? home.declare(word.anchors);
  describe(word, word.referent, home);
  return word.referent;
}

/** The leaf that says what a word says of a referent. */
export function describe(word: Word, referent: number, box: Box): void {
  const { category, anchors, symbol } = word;
  if (category === 'time') box.add('timex', anchors, [referent]).value = symbol;
  else if (category === 'number') box.add('card', anchors, [referent]).symbol = symbol;
  else {
    const node = box.add(category === 'name' ? 'named' : 'pred', anchors, [referent]);
    node.symbol = symbol;
    if (category === 'name') node.type = word.entity?.label.toLowerCase() ?? 'nam';
    else node.type = category === 'verb' ? 'v' : category === 'adjective' ? 'a' : 'n';
  }
}

/** Builds a dependent, and ties it to `owner`, the referent that its head describes. */
export function buildDependent(word: Word, head: Word, owner: number, box: Box): void {
  switch (word.link) {
    case 'loose':
      return buildClause(word, box);
    case 'complement':
    case 'controlled':
    case 'adverbial':
      return buildComplement(word, owner, box);
    case 'relative':
      return buildRelative(word, head, owner, box);
    case 'modifier':
    case 'compound': {
      const isProperty = word.category === 'adjective' || word.category === 'number';
      if (word.category === 'verb') return buildRelative(word, head, owner, box);
      if (isProperty && !word.isClause && !word.referents && !word.antecedent) {
        return buildModifier(word, head, owner, box);
      }
    }
  }
  buildArgument(word, head, owner, box);
}

function buildModifier(word: Word, head: Word, owner: number, box: Box): void {
  const boxes = conjunctBoxes(word, openWithout(word, box));
  const inner = negate(boxes[0], takeNegatives(word), word);
  word.referent = owner;
  describe(word, owner, inner);
  for (const dependent of word.dependents) buildDependent(dependent, word, owner, inner);
  word.conjuncts.forEach((conjunct, index) => {
    conjunct.link = 'modifier';
    buildDependent(conjunct, head, owner, boxes[index + 1]);
  });
}

function buildArgument(word: Word, head: Word, owner: number, box: Box): void {
  const outer = box;
  const { lexicon } = box.discourse;
  const { link, marker } = word;
  const preposition = marker && prepositionSymbol(marker, box);
  if (!word.isClause) box = openWithout(word, box);
  if (!word.referents && !word.isClause) {
    box = quantify(word, negate(box, takeListNegatives(word), head));
  }
  const role = dependentRole(head, word);
  const onlyMarksRole =
    role && (preposition === lexicon.dative || preposition === lexicon.agentive);
  for (const referent of buildPhrase(word, box)) {
    if (role) box.relate(role, NONE, owner, referent);
    if (link === 'possessor') box.relate('of', NONE, owner, referent);
    else if (marker && preposition) {
      if (!onlyMarksRole) box.relate(preposition, marker.anchors, owner, referent);
    } else if (link === 'apposition') box.add('eq', NONE, [owner, referent]);
    else if (!role) box.relate(link === 'compound' ? 'nn' : 'rel', NONE, owner, referent);
  }
  // Nothing outside a box can name its referents.
  if (box !== outer) word.referents = NONE;
}

/** "Without" is "with" inside a negation. */
export function prepositionSymbol({ cue, symbol }: Word, box: Box): string {
  return cue === 'without' ? (box.discourse.lexicon.with ?? 'with') : symbol;
}

/** For a phrase with "every": builds it as a condition, and gives the box of the consequence. */
export function quantify(word: Word, box: Box): Box {
  if (!word.all || word.referents || word.isClause) return box;
  const [condition, rest] = box.split('imp', word.all.anchors);
  word.all = undefined;
  buildPhrase(word, condition);
  return rest;
}
