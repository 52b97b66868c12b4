// Plain names for the labels of relations, roles and entities.

function named(list: string): Map<string, string> {
  return new Map(list.split(/,\s+/).map((entry) => entry.split(': ') as [string, string]));
}

const NAMES = named(`root: whole sentence, nsubj: subject, obj: object, iobj: indirect object,
  csubj: clause as subject, ccomp: clause as object, xcomp: open complement, obl: oblique phrase,
  advcl: adverbial clause, advmod: adverb, aux: auxiliary, cop: copula, mark: subordinator,
  nmod: modifying noun phrase, appos: apposition, nummod: number, acl: clause on a noun,
  amod: adjective, det: determiner, case: preposition, conj: conjunct, cc: conjunction,
  compound: compound, flat: part of a name, fixed: fixed expression, parataxis: loose clause,
  punct: punctuation, expl: empty pronoun, discourse: interjection, vocative: form of address,
  A0: who acts, A1: what is acted on, A2: recipient or attribute, A3: starting point, A4: end point,
  AM-TMP: time, AM-LOC: place, AM-MNR: manner, AM-NEG: negation, AM-MOD: modal verb,
  AM-CAU: cause, AM-PRP: purpose, AM-DIR: direction, AM-EXT: extent, AM-DIS: connective,
  AM-ADV: other adverbial, AM-PRD: second predicate, AM-GOL: goal, AM-COM: companion,
  PER: person, LOC: place, ORG: organisation, DATE: date, TIME: time, MONEY: money,
  PERCENT: percentage, QUANTITY: quantity, CARDINAL: number`);

export function plainName(label: string): string | undefined {
  return NAMES.get(label);
}
