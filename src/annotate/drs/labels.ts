// Universal Dependencies' labels, in versions 1 and 2, as the rules' own.
import type { Category, Link } from './word.ts';

function table<T extends string>(lists: Partial<Record<T, string>>): Map<string, T> {
  const entries = Object.entries(lists) as [T, string][];
  return new Map(entries.flatMap(([value, list]) => list.split(' ').map((key) => [key, value])));
}

const LINKS = table<Link>({
  subject: 'nsubj nsubj:pass nsubjpass csubj csubjpass',
  object: 'obj dobj',
  dative: 'iobj',
  agent: 'obl:agent nmod:agent',
  oblique: 'obl nmod',
  possessor: 'nmod:poss det:poss poss',
  compound: 'compound',
  apposition: 'appos',
  modifier: 'amod advmod nummod neg',
  conjunct: 'conj',
  complement: 'ccomp',
  controlled: 'xcomp',
  adverbial: 'advcl',
  relative: 'acl acl:relcl',
  loose: 'root parataxis',
  part: 'flat fixed goeswith compound:prt name mwe',
  determiner: 'det clf',
  marker: 'case mark',
  coordinator: 'cc',
  copula: 'cop',
  auxiliary: 'aux auxpass',
  expletive: 'expl',
  punctuation: 'punct',
});

const CATEGORIES = table<Category>({
  noun: 'NOUN SYM X',
  name: 'PROPN',
  pronoun: 'PRON DET',
  verb: 'VERB AUX',
  adjective: 'ADJ ADV ADP PART INTJ CCONJ CONJ SCONJ',
  number: 'NUM',
});

export function linkOf(relation: string): Link {
  return LINKS.get(relation) ?? LINKS.get(relation.split(':', 1)[0].toLowerCase()) ?? 'loose';
}

/** Without a universal tag, the relation is the best guess. */
export function categoryOf(tag: string | undefined, relation: string, link: Link): Category {
  const category = tag === undefined ? undefined : CATEGORIES.get(tag);
  if (category) return category;
  switch (link) {
    case 'modifier':
      return relation.startsWith('nummod') ? 'number' : 'adjective';
    case 'loose':
    case 'complement':
    case 'controlled':
    case 'adverbial':
    case 'relative':
      return 'verb';
    default:
      return 'noun';
  }
}
