// Base chunks, read off the constituency tree in the manner of the CoNLL-2000 shared task.
import type { PhraseNode } from './phrase-tree.ts';

const TYPES = ['NP', 'VP', 'PP', 'ADJP', 'ADVP', 'SBAR', 'PRT', 'CONJP', 'INTJ', 'LST'];
export const CHUNK_TAGS = ['O', ...TYPES.flatMap((type) => [`B-${type}`, `I-${type}`])];

/** The Penn and AnCora phrases that are chunks under another name. */
// prettier-ignore
const TYPE_OF: Record<string, string> = {
  WHNP: 'NP', NML: 'NP', NX: 'NP', QP: 'NP', WHPP: 'PP', WHADJP: 'ADJP', WHADVP: 'ADVP',
  sn: 'NP', 'grup.nom': 'NP', relatiu: 'NP', 'grup.verb': 'VP', infinitiu: 'VP', gerundi: 'VP',
  participi: 'VP', 'morfema.verbal': 'NP', 'morfema.pronominal': 'NP', sp: 'PP', prep: 'PP',
  sa: 'ADJP', 's.a': 'ADJP', 'grup.a': 'ADJP', sadv: 'ADVP', 'grup.adv': 'ADVP', neg: 'ADVP',
  interjeccio: 'INTJ',
};

/** The phrases that join their parent's chunk, by the parent's label. */
const ABSORBED: Record<string, string[]> = {
  NP: ['NML', 'NX', 'QP', 'ADJP'],
  WHNP: ['NML', 'QP', 'ADJP', 'WHADJP'],
  NML: ['NML', 'QP', 'ADJP'],
  ADJP: ['ADVP', 'QP', 'NML'],
  ADVP: ['ADVP'],
  VP: ['VP'],
  sn: ['spec', 'grup.nom'],
  'grup.nom': ['s.a'],
  's.a': ['spec', 'grup.a'],
  sa: ['spec', 'grup.a'],
  sadv: ['spec', 'grup.adv'],
  sp: ['prep'],
  'grup.verb': ['infinitiu', 'gerundi'],
  infinitiu: ['infinitiu', 'gerundi'],
};

/** For words that sit directly in a clause. */
// prettier-ignore
const TYPE_BY_TAG: Record<string, string> = {
  VERB: 'VP', AUX: 'VP', SCONJ: 'SBAR', NOUN: 'NP', PROPN: 'NP', PRON: 'NP', NUM: 'NP',
};

/** An id in `CHUNK_TAGS` for each word. `chains` lists the phrases behind each label's id. */
export function findChunks(leaves: PhraseNode[], upos: string[], chains: string[][]): Uint32Array {
  const owners = Array.from(leaves, (leaf) => findOwner(leaf, chains));
  // AnCora counts the article of "del" and "al" as part of the preposition.
  owners.forEach(({ label }, word) => {
    if (label === 'sp' && upos[word] === 'DET') owners[word] = owners[word + 1] ?? owners[word];
  });
  // Punctuation and "and" belong to a chunk only between two of its words.
  const isLink = (word: number): boolean => upos[word] === 'PUNCT' || upos[word] === 'CCONJ';
  const tags = new Uint32Array(leaves.length);
  let previous = -1;
  owners.forEach(({ node, label }, word) => {
    const type = TYPES.indexOf(
      TYPE_OF[label] ?? (TYPES.includes(label) ? label : TYPE_BY_TAG[upos[word]]),
    );
    if (type < 0 || (isLink(word) && label !== 'CONJP')) return;
    const inside = 2 + type * 2;
    const continues =
      previous >= 0 &&
      (tags[previous] === inside || tags[previous] === inside - 1) &&
      owners.slice(previous, word).every((owner) => owner.node === node);
    if (continues) tags.fill(inside, previous + 1, word + 1);
    else tags[word] = inside - 1;
    previous = word;
  });
  return tags;
}

/** The phrase whose chunk a word is in: the lowest above it that no parent absorbs. */
function findOwner(leaf: PhraseNode, chains: string[][]): { node: PhraseNode; label: string } {
  let owner = { node: leaf, label: '' };
  for (let node: PhraseNode | undefined = leaf; node; node = node.parent) {
    const chain = chains[node.label];
    for (let depth = chain.length - 1; depth >= 0; depth--) {
      const label = chain[depth];
      if (owner.label && !absorbs(node, label, owner.node, owner.label, chains)) return owner;
      owner = { node, label };
    }
  }
  return owner;
}

function absorbs(
  parent: PhraseNode,
  parentLabel: string,
  child: PhraseNode,
  label: string,
  chains: string[][],
): boolean {
  const next = parent.children.find((sister) => sister.start === child.end);
  // "The pills [left]" ends its chunk at the noun, and "has [already] taken" is one verb group.
  if (label === 'ADJP' && child !== parent && !next) return false;
  if (label === 'ADVP' && parentLabel === 'VP')
    return next !== undefined && chains[next.label][0] === 'VP';
  return ABSORBED[parentLabel]?.includes(label) ?? false;
}
