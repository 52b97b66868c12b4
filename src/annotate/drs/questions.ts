// Finds which clauses ask, and what each question word or relative pronoun belongs to.
import type { Word } from './word.ts';

const QUESTION_MARK = /[?¿？؟]/;

export function markQuestion(mark: Word): void {
  if (!QUESTION_MARK.test(mark.form)) return;
  let clause = mark.parent;
  while (clause?.parent && clause.link !== 'loose' && clause.link !== 'complement') {
    clause = clause.parent;
  }
  if (clause) clause.isQuestion = true;
}

export function resolveWhWord(cue: Word): void {
  if (cue.link === 'marker') return;
  // From "how" up to "how many books", and from there to its clause.
  let phrase = cue;
  while (!phrase.isClause && phrase.parent && !phrase.parent.isClause && isInsidePhrase(phrase)) {
    phrase = phrase.parent;
  }
  let clause = phrase.isClause || !isInsidePhrase(phrase) ? phrase : (phrase.parent ?? phrase);
  if (phrase === cue && cue.link === 'subject' && cue.parent) clause = cue.parent;
  // "What do you want to take?" asks from the top.
  while (clause.parent && isFrontedFrom(clause, cue)) clause = clause.parent;

  // "What he did" is a phrase of its own, wherever it stands.
  const isFree =
    cue.isClause ||
    cue.conjuncts.length > 0 ||
    cue.dependents.some(({ link }) => link === 'relative');
  if (clause.link === 'relative' && clause !== cue && !isFree && !clause.hasRelativePronoun) {
    clause.hasRelativePronoun = true;
    cue.antecedent = clause.parent;
  } else if (cue.cue === 'wh' && (clause.isQuestion || isIndirectQuestion(clause, cue))) {
    clause.asks ??= { cue, phrase: askedPhrase(cue, phrase, clause) };
  }
}

/** What goes in the question's first box: "which pills", but of "how tall" only "how". */
function askedPhrase(cue: Word, phrase: Word, clause: Word): Word | undefined {
  // In "which book is this?" the question word's head is the clause itself.
  if (phrase === cue && cue.link === 'determiner')
    return cue.parent === clause ? clause : undefined;
  const asked = phrase.category === 'adjective' || phrase.category === 'verb' ? cue : phrase;
  if (asked === clause) return asked;
  const isWhole = isInsidePhrase(asked) && asked.link !== 'controlled' && asked.link !== 'conjunct';
  return isWhole && !asked.isClause ? asked : undefined;
}

function isInsidePhrase({ link }: Word): boolean {
  return link !== 'loose' && link !== 'complement' && link !== 'adverbial' && link !== 'relative';
}

function isFrontedFrom(clause: Word, cue: Word): boolean {
  if (clause.isQuestion || (clause.link !== 'controlled' && clause.link !== 'complement'))
    return false;
  return clause.parent !== undefined && cue.index < clause.parent.index;
}

function isIndirectQuestion(clause: Word, cue: Word): boolean {
  return (
    (clause.link === 'complement' || clause.link === 'controlled') && cue.index <= clause.index
  );
}
