import type { Lexicon } from './cues.ts';
import type { DrsNode, Kind, Referent } from './drs.ts';
import { NONE } from './word.ts';

/** With two nodes to a box, and the joins of sentences above, this keeps within `MAX_DEPTH`. */
const MAX_BOXES = 80;

/** What the boxes of one text share. */
export interface Discourse {
  lexicon: Lexicon;
  referents: Referent[];
}

type Indexes = readonly number[];

/** Every node has every field, so that code which reads them meets one shape. */
export function createNode(kind: Kind, anchors: Indexes, children: readonly DrsNode[]): DrsNode {
  return {
    kind,
    type: undefined,
    symbol: undefined,
    value: undefined,
    anchors,
    arguments: NONE,
    declares: NONE,
    children,
  };
}

/** A `drs` node being filled. Past the deepest level, an operator's box is this box itself. */
export class Box {
  readonly node: DrsNode;
  readonly discourse: Discourse;
  /** The sentence's outermost box. */
  readonly top: Box;
  /** The anchors of the nearest `not` around this box. */
  readonly negation: number[] | undefined;
  readonly #declares: number[] = [];
  readonly #conditions: DrsNode[] = [];
  readonly #level: number;

  constructor(discourse: Discourse, outer?: Box, negation = outer?.negation) {
    this.node = createNode('drs', NONE, this.#conditions);
    this.node.declares = this.#declares;
    this.discourse = discourse;
    this.top = outer?.top ?? this;
    this.negation = negation;
    this.#level = outer ? outer.#level + 1 : 1;
  }

  declare(anchors: Indexes): number {
    const referent = this.discourse.referents.push({ anchors }) - 1;
    this.#declares.push(referent);
    return referent;
  }

  /** Adds a leaf, for the caller to label. */
  add(kind: Kind, anchors: Indexes, referents: Indexes): DrsNode {
    const node = createNode(kind, anchors, NONE);
    node.arguments = referents;
    this.#conditions.push(node);
    return node;
  }

  relate(symbol: string, anchors: Indexes, from: number, to: number): void {
    this.add('rel', anchors, [from, to]).symbol = symbol;
  }

  /** Adds a `not`, and gives its box. */
  negate(anchors: number[]): Box {
    if (this.#level === MAX_BOXES) return this;
    const inner = new Box(this.discourse, this, anchors);
    this.add('not', anchors, NONE).children = [inner.node];
    return inner;
  }

  /** Adds a `prop` that the referent names, and gives its box. */
  propose(referent: number): Box {
    if (this.#level === MAX_BOXES) return this;
    const inner = new Box(this.discourse, this);
    this.add('prop', NONE, [referent]).children = [inner.node];
    return inner;
  }

  /** Adds an operator, and gives its two boxes. */
  split(kind: 'or' | 'imp' | 'whq', anchors: Indexes): [Box, Box] {
    if (this.#level === MAX_BOXES) return [this, this];
    const first = new Box(this.discourse, this);
    const second = new Box(this.discourse, this);
    this.add(kind, anchors, NONE).children = [first.node, second.node];
    return [first, second];
  }
}
