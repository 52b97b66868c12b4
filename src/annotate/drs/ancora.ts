// The Spanish parser follows AnCora. The repairs also suit trees in standard UD.
import { append, type Word } from './word.ts';

export function repairAncora(word: Word): void {
  const head = word.parent;
  if (!head) return;
  if (word.link === 'conjunct') repairObligation(word, head);
  else if (word.link === 'auxiliary') head.isPassive ||= word.symbol === 'ser';
  else if (isPassiveAgent(word, head)) word.link = 'agent';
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

function isPassiveAgent({ link, marker }: Word, head: Word): boolean {
  const isArgument = link === 'object' || link === 'oblique';
  return isArgument && marker?.symbol === 'por' && head.isPassive && !head.hasExpletive;
}

/** AnCora calls prepositional complements and datives objects. */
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
  } else word.link = 'oblique';
}
