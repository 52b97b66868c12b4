// As training/cotejo_training/trees.py.
const MAX_LEVEL = 9;
const MAX_GAP = 4;

/** The words from `start` up to `end`, with a label's id. */
export interface NumberedSpan {
  start: number;
  end: number;
  label: number;
}

/** A bare word has label 0. */
export interface PhraseNode extends NumberedSpan {
  parent?: PhraseNode;
  children: PhraseNode[];
}

export interface RoleCandidate {
  phrase: PhraseNode;
  parent: PhraseNode;
  /** The parent's child that holds the verb. */
  beside: PhraseNode;
  /** Codes how far above the verb, how far from `beside`, and on which side. */
  place: number;
}

/** Links the spans of a sentence, given in preorder, and returns each word's own node. */
export function linkPhrases(spans: NumberedSpan[]): PhraseNode[] {
  const leaves: PhraseNode[] = [];
  let next = 0;
  const build = ({ start, end, label }: NumberedSpan, parent?: PhraseNode): PhraseNode => {
    const node: PhraseNode = { start, end, label, parent, children: [] };
    if (end - start === 1) leaves.push(node);
    for (let word = start; end - start > 1 && word < end;) {
      const child =
        spans[next]?.start === word ? spans[next++] : { start: word, end: word + 1, label: 0 };
      node.children.push(build(child, node));
      word = child.end;
    }
    return node;
  };
  build(spans[next++]);
  return leaves;
}

/** The sisters of the verb and of each phrase above it (Xue and Palmer, 2004). */
export function roleCandidates(verb: PhraseNode): RoleCandidate[] {
  const candidates: RoleCandidate[] = [];
  for (let beside = verb, level = 0; beside.parent; beside = beside.parent, level++) {
    const { parent } = beside;
    const index = parent.children.indexOf(beside);
    parent.children.forEach((phrase, position) => {
      if (position === index) return;
      const gap = Math.min(Math.abs(position - index) - 1, MAX_GAP);
      const place =
        (Math.min(level, MAX_LEVEL) * (MAX_GAP + 1) + gap) * 2 + (position > index ? 1 : 0);
      candidates.push({ phrase, parent, beside, place });
    });
  }
  return candidates;
}
