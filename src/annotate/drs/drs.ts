/**
 * A discourse representation structure: what a text says exists, what it says of those things,
 * and what falls under a negation, a condition or a question. It is plain data, and read-only
 * because nodes share their empty lists.
 */
export interface Drs {
  /** One `drs` box for a sentence; `smerge` joins the boxes of several. */
  root: DrsNode;
  /** Nodes name a referent by its index here. Each is declared by exactly one box. */
  referents: readonly Referent[];
}

export interface Referent {
  /** The words that introduce it, as indexes into the annotation. A dropped subject has none. */
  anchors: readonly number[];
}

/** Boxer's node kinds. `buildDrs` emits neither `merge` nor `alfa`. */
export const KINDS = [
  'drs',
  'merge',
  'smerge',
  'alfa',
  'pred',
  'named',
  'card',
  'timex',
  'rel',
  'eq',
  'not',
  'prop',
  'or',
  'imp',
  'whq',
] as const;

export type Kind = (typeof KINDS)[number];

export interface DrsNode {
  kind: Kind;
  /** In lower case: "n", "v" or "a" for a `pred`, and the entity's type for a `named`. */
  type?: string;
  /** In lower case: a lemma, a name, a number, a role or a preposition. */
  symbol?: string;
  /** The date or time of a `timex`, which is no part of its label. */
  value?: string;
  /** The words that gave this node, as indexes into the annotation. */
  anchors: readonly number[];
  /** One referent for `pred`, `named`, `card`, `timex` and `prop`; two for `rel` and `eq`. */
  arguments: readonly number[];
  /** The referents that a `drs` box introduces. */
  declares: readonly number[];
  /** A box's conditions, or an operator's one or two boxes. */
  children: readonly DrsNode[];
}

/** No path from the root of a built structure has more nodes, so recursion over one is safe. */
export const MAX_DEPTH = 200;

/** What the child at `index` adds to its kind and label: "-1" or "-2" under or, imp and whq. */
export function suffixOf(parent: DrsNode, index: number): string {
  const { kind } = parent;
  if (kind !== 'or' && kind !== 'imp' && kind !== 'whq') return '';
  return index === 0 ? '-1' : '-2';
}

/** "pred.v.sleep", "rel.agent" or "not": the kind, type and symbol, without the absent ones. */
export function labelOf({ kind, type, symbol }: DrsNode): string {
  const typed = type === undefined ? kind : `${kind}.${type}`;
  return symbol === undefined ? typed : `${typed}.${symbol}`;
}
