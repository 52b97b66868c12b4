// The Spanish parser follows AnCora. Trees in standard UD pass through these repairs unchanged.
import { append, type Word } from './word.ts';

export function repairAncora(word: Word): void {
  const head = word.parent;
  if (!head) return;
  if (word.link === 'conjunct') repairObligation(word, head);
  else if (word.link === 'object') repairObject(word, head);
}

/** AnCora makes the infinitive of "tener que" and "hay que" a conjunct. */
function repairObligation(word: Word, head: Word): void {
  if (word.coordinator?.form !== 'que' || head.conjuncts[0] !== word) return;
  word.link = 'controlled';
  head.conjuncts = head.conjuncts.slice(1);
  head.dependents = append(head.dependents, word);
  if (!head.subject && word.subject) {
    head.subject = word.subject;
    head.subject.parent = head;
    word.subject = undefined;
  }
}

/** AnCora calls prepositional complements, passive agents and datives objects. */
function repairObject(word: Word, head: Word): void {
  const preposition = word.marker?.symbol;
  if (preposition === undefined) {
    if (word.form === 'le' || word.form === 'les') word.link = 'dative';
  } else if (preposition === 'a') {
    // Alone, it is the personal "a" of a direct object.
    const hasObject = head.dependents.some(
      ({ link, marker }) => link === 'complement' || (link === 'object' && !marker),
    );
    if (hasObject) word.link = 'dative';
  } else if (preposition === 'por' && (head.isPassive || head.hasAuxiliary)) {
    word.link = 'agent';
    head.isPassive = true;
  } else word.link = 'oblique';
}
