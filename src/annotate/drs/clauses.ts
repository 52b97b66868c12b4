// The rules for clauses. From the outside in, a clause opens boxes for its conditions, its
// question, its subject's quantifier, its negation and its objects' quantifiers.
import type { Box } from './box.ts';
import {
  buildDependent,
  buildPhrase,
  describe,
  introduce,
  prepositionSymbol,
  quantify,
} from './phrases.ts';
import { framedRole, subjectRole } from './roles.ts';
import {
  conjunctBoxes,
  disjunctionOf,
  negate,
  openWithout,
  takeListNegatives,
  takeNegatives,
  takeNor,
} from './scope.ts';
import { NONE, Word } from './word.ts';

/** A subject that is already built, and where its word is. */
interface Subject {
  index: number;
  referents: readonly number[];
}

/** A subject's longer list is cut to this where other verbs share it, to keep the size linear. */
const MAX_SHARED = 8;

/** `understood` stands in for a subject that the clause lacks. */
export function buildClause(head: Word, box: Box, understood?: Subject): void {
  if (head.dependents.length > 0) box = openConditions(head, box);
  if (head.asks || head.isQuestion) box = openQuestion(head, box);
  box = openWithout(head, box);
  if (head.conjuncts.length === 0) return buildPredication(head, box, understood);

  const outer = box;
  const sharesSubject = head.conjuncts.some(({ subject }) => !subject);
  if (sharesSubject) {
    box = openSubject(head, box);
    understood = subjectOf(head) ?? understood ?? dropSubject(head, box);
    if (sharesNegation(head)) box = negate(box, takeListNegatives(head), head);
  }
  const boxes = conjunctBoxes(head, box);
  buildPredication(head, boxes[0], understood);
  head.conjuncts.forEach((conjunct, index) => {
    const inner = boxes[index + 1];
    // A noun after a verb is what is left of another clause, not a predicate.
    const isRemnant =
      head.category === 'verb' && !conjunct.isClause && conjunct.category !== 'adjective';
    if (conjunct.subject) buildClause(conjunct, inner === box ? outer : inner);
    else {
      conjunct.isPassive ||= head.isPassive && !conjunct.hasAuxiliary;
      buildClause(conjunct, inner, isRemnant ? undefined : understood);
    }
  });
}

/** "Do not crush or chew" and "no triture ni mastique" deny both verbs. */
function sharesNegation(head: Word): boolean {
  const { conjuncts } = head;
  if (conjuncts.some((word) => word.subject || word.hasAuxiliary || word.negators.length > 0)) {
    return false;
  }
  return !!disjunctionOf(head) || conjuncts.some((word) => word.coordinator?.cue === 'nor');
}

function isCondition({ marker, link }: Word): boolean {
  if (marker?.cue !== 'if' && marker?.cue !== 'unless') return false;
  // "I wonder if it works" sets no condition.
  if (link === 'complement' || link === 'controlled') {
    return marker.anchors.length > 1 || marker.cue === 'unless';
  }
  return link !== 'loose' && link !== 'object';
}

function openConditions(head: Word, box: Box): Box {
  if (!head.dependents.some(isCondition)) return box;
  const conditions = head.dependents.filter(isCondition);
  head.dependents = head.dependents.filter((word) => !isCondition(word));
  for (const word of conditions) {
    const anchors = word.marker?.anchors ?? NONE;
    const [condition, rest] = box.split('imp', anchors);
    const isNegative = word.marker?.cue === 'unless';
    word.marker = undefined;
    buildClause(word, isNegative ? condition.negate(anchors.slice()) : condition);
    box = rest;
  }
  return box;
}

/** A yes-or-no question asks for nothing, so its first box is empty. */
function openQuestion(head: Word, box: Box): Box {
  const [asked, rest] = box.split('whq', head.asks?.cue.anchors ?? NONE);
  const phrase = head.asks?.phrase;
  if (!phrase || phrase.referent !== undefined) return rest;
  // "Where" and "how" ask for a thing too: a place, a manner.
  if (phrase === head.asks?.cue && phrase.category === 'adjective') phrase.category = 'noun';
  if (phrase !== head) buildPhrase(phrase, asked);
  else if (head.category !== 'verb' && head.category !== 'adjective') introduce(head, asked);
  return rest;
}

/** Builds the subject, and gives the box for the rest of the clause. */
function openSubject(head: Word, box: Box): Box {
  const { subject } = head;
  if (!subject || subject.referents) return box;
  let cues = subject.isClause ? NONE : takeListNegatives(subject);
  // "No vino nadie" has one negation, and "there isn't a cure" presupposes no cure.
  const isExistential = head.hasExpletive && head.category === 'verb' && subject.index > head.index;
  const isNotAll = subject.all !== undefined && head.negators[0]?.index === subject.all.index - 1;
  if (cues.length > 0 ? box.discourse.lexicon.concord : isExistential || isNotAll) {
    cues = takeNegatives(head, cues);
  }
  box = quantify(subject, negate(box, cues, head));
  buildPhrase(subject, box);
  return box;
}

function subjectOf({ subject }: Word): Subject | undefined {
  return subject && asSubject(subject);
}

function asSubject({ index, referents }: Word): Subject | undefined {
  if (!referents?.length) return undefined;
  return {
    index,
    referents: referents.length > MAX_SHARED ? referents.slice(0, MAX_SHARED) : referents,
  };
}

function isArgument({ link, isClause, referents, marker }: Word): boolean {
  if (isClause || referents || marker?.cue === 'without') return false;
  return link === 'object' || link === 'dative' || link === 'oblique' || link === 'agent';
}

/**
 * Opens the predicate's negation and its arguments' quantifiers, and gives the innermost box.
 * `subjectNegation` holds the anchors of the negation that the subject opened, if it did.
 */
function openPredicate(head: Word, box: Box, subjectNegation: number[] | undefined): Box {
  const takesArguments = head.category === 'verb' || head.category === 'adjective';
  const dependents = takesArguments ? head.dependents : NONE;
  const ownCues = takeNor(head, takeNegatives(head));
  const { concord } = box.discourse.lexicon;
  let cues = concord ? ownCues : NONE;
  for (const word of dependents) if (isArgument(word)) cues = takeListNegatives(word, cues);
  if (!concord) for (const cue of ownCues) box = negate(box, [cue], head);
  // "Nadie nunca vino": these agree with the subject wherever they stand.
  if (concord && subjectNegation) for (const cue of cues) subjectNegation.push(cue.index);
  else box = negate(box, cues, head);
  for (const word of dependents) if (word.all && isArgument(word)) box = quantify(word, box);
  return box;
}

/** One clause, without its conjuncts. */
function buildPredication(head: Word, outermost: Box, understood?: Subject): void {
  const outer = openSubject(head, outermost);
  const subject = subjectOf(head) ?? understood ?? dropSubject(head, outer);
  const subjectNegation = outer.negation === outermost.negation ? undefined : outer.negation;
  const box = openPredicate(head, outer, subjectNegation);
  const referent = (head.category === 'verb' ? buildEvent : buildPredicate)(head, box, subject);
  const object = head.dependents.find(({ link }) => link === 'object' || link === 'dative');
  for (const word of head.dependents) {
    if (word.link === 'loose') buildClause(word, outermost);
    else if (word.link === 'adverbial') buildAdverbial(word, referent, box, outer, subject);
    else if (word.link === 'controlled') buildControlled(word, referent, box, subject, object);
    else buildDependent(word, head, referent, box);
  }
}

/** The unspoken subject of "duerme" or "take it", as a referent without words. */
function dropSubject(head: Word, box: Box): Subject | undefined {
  const { dropsSubjects, impersonal } = box.discourse.lexicon;
  if (head.category !== 'verb' && !(dropsSubjects && head.hasCopula)) return undefined;
  if (impersonal.includes(head.symbol) || (head.hasExpletive && !dropsSubjects)) return undefined;
  return { index: -1, referents: [box.declare(NONE)] };
}

function buildEvent(verb: Word, box: Box, subject: Subject | undefined): number {
  const event = introduce(verb, box);
  if (!subject) return event;
  const role = framedRole(verb, subject.index) ?? subjectRole(verb);
  for (const referent of verb.subject?.referents ?? subject.referents) {
    box.relate(role, NONE, event, referent);
  }
  return event;
}

/** What follows a copula. Gives the referent that the predicate's dependents describe. */
function buildPredicate(word: Word, box: Box, subject: Subject | undefined): number {
  if (!subject) return introduce(word, box);
  const subjects = word.subject?.referents ?? subject.referents;
  if (word.category === 'adjective') {
    for (const referent of subjects) describe(word, referent, box);
    return (word.referent = subjects[0]);
  }
  const own = introduce(word, box);
  const { marker } = word;
  const preposition = marker?.isPreposition ? marker : undefined;
  for (const referent of subjects) {
    if (!preposition) box.add('eq', NONE, [referent, own]);
    else box.relate(prepositionSymbol(preposition, box), preposition.anchors, referent, own);
  }
  return own;
}

/** "Because he was ill" is outside the negation of its main clause, in the `outer` box. */
function buildAdverbial(word: Word, owner: number, box: Box, outer: Box, subject?: Subject): void {
  const { marker } = word;
  const mayDiffer =
    box.discourse.lexicon.dropsSubjects && !(subject && framedRole(word, subject.index));
  const understood = mayDiffer ? undefined : subject;
  if (marker?.cue === 'without') return buildClause(word, box, understood);
  if (!marker) return buildClause(word, outer, understood);
  const proposition = outer.declare(NONE);
  buildClause(word, outer.propose(proposition), understood);
  box.relate(marker.symbol, marker.anchors, owner, proposition);
}

/** "Told him to rest" is about the object, and "wants to rest" about the subject. */
function buildControlled(
  word: Word,
  owner: number,
  box: Box,
  subject?: Subject,
  object?: Word,
): void {
  const isOfSubject = subject && framedRole(word, subject.index);
  const proposition = box.declare(NONE);
  const controller = (object && !isOfSubject ? asSubject(object) : undefined) ?? subject;
  buildClause(word, box.propose(proposition), controller);
  box.relate('theme', NONE, owner, proposition);
}

/** A clause as an argument. */
export function buildComplement(word: Word, owner: number, box: Box): void {
  const marker = word.link === 'complement' || word.link === 'controlled' ? undefined : word.marker;
  const proposition = box.declare(NONE);
  buildClause(word, box.propose(proposition));
  box.relate(marker?.symbol ?? 'theme', marker?.anchors ?? NONE, owner, proposition);
}

/** A clause that describes a noun, which is its pronoun, its subject or its missing object. */
export function buildRelative(word: Word, noun: Word, owner: number, box: Box): void {
  if (word.hasRelativePronoun) return buildClause(word, box);
  // "The fact that it works" and "a way to rest" have no gap.
  if (word.marker && !framedRole(word, noun.index)) return buildComplement(word, owner, box);
  const gap = { index: noun.index, referents: [owner] };
  if (!word.subject) return buildClause(word, box, gap);
  const lacksObject =
    word.category === 'verb' && !word.dependents.some(({ link }) => link === 'object');
  if (lacksObject || framedRole(word, noun.index)) {
    const object = new Word(noun.index, noun.form, noun.symbol, 'pronoun', 'object');
    object.referents = gap.referents;
    word.dependents = [...word.dependents, object];
  }
  buildClause(word, box);
}
