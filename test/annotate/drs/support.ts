import { buildDrs } from '../../../src/annotate/drs/build.ts';
import { type Drs, type DrsNode, MAX_DEPTH } from '../../../src/annotate/drs/drs.ts';
import type { Annotation } from '../../../src/model/annotation.ts';

/** A sentence written as "form[=lemma]/UPOS/head/relation ...", with heads counted from 1. */
export function parsed(sentence: string, layers: Partial<Annotation> = {}): Annotation {
  const rows = sentence.split(/\s+/).map((word) => word.split('/'));
  const forms = rows.map(([word]) => word.split('=')[0]);
  const starts = forms.map((_, index) => forms.slice(0, index).join('').length + index);
  return {
    text: forms.join(' '),
    forms,
    starts,
    ends: starts.map((start, index) => start + forms[index].length),
    sentenceEnds: [forms.length],
    lemmas: rows.map(([word]) => word.split('=').at(-1)!),
    upos: rows.map((row) => row[1]),
    heads: rows.map((row) => Number(row[2]) - 1),
    relations: rows.map((row) => row[3]),
    ...layers,
  };
}

/**
 * The structure in short: a concept is its symbol, a box is in brackets, and a referent is its
 * first word, or "_" if it has none.
 */
export function sketch(annotation: Annotation, language: string | undefined) {
  const { root, referents } = buildDrs(annotation, language)!;
  const name = (referent: number) =>
    annotation.forms[referents[referent].anchors[0]]?.toLowerCase() ?? '_';
  const draw = (node: DrsNode): string => {
    if (node.kind === 'drs') return `[${node.children.map(draw).join(' ')}]`;
    if (node.children.length > 0) return node.kind + node.children.map(draw).join('');
    if (node.arguments.length === 1) return node.symbol ?? node.value!;
    return `${node.symbol ?? node.kind}(${node.arguments.map(name).join(',')})`;
  };
  return draw(root);
}

export function nodesOf(node: DrsNode, nodes: DrsNode[] = []) {
  nodes.push(node);
  for (const child of node.children) nodesOf(child, nodes);
  return nodes;
}

/** Each kind's number of referents, and of boxes. */
const SHAPES: Record<string, string> = {
  pred: '1 0',
  named: '1 0',
  card: '1 0',
  timex: '1 0',
  rel: '2 0',
  eq: '2 0',
  not: '0 1',
  prop: '1 1',
  or: '0 2',
  imp: '0 2',
  whq: '0 2',
  smerge: '0 2',
};

/** What breaks the rules of a well-formed structure, among them that referents be accessible. */
export function faultsOf({ root, referents }: Drs, words: number) {
  const faults: string[] = [];
  const declared = new Set<number>();
  const accessible = new Set<number>();
  const visit = (node: DrsNode, depth: number) => {
    const { kind, children } = node;
    if (depth > MAX_DEPTH) faults.push('too deep');
    if (kind !== 'drs' && SHAPES[kind] !== `${node.arguments.length} ${children.length}`)
      faults.push(`misshapen ${kind}`);
    if (!node.anchors.every((word) => word >= 0 && word < words)) faults.push('stray anchor');
    if (!node.arguments.every((referent) => accessible.has(referent)))
      faults.push(`free referent in ${kind}`);
    for (const referent of node.declares) {
      if (declared.has(referent)) faults.push('declared twice');
      declared.add(referent);
      accessible.add(referent);
    }
    const inherited = kind === 'imp' || kind === 'whq' ? children[0].declares : [];
    children.forEach((child, index) => {
      if (index === 1) for (const referent of inherited) accessible.add(referent);
      visit(child, depth + 1);
    });
    for (const referent of [...node.declares, ...inherited]) accessible.delete(referent);
  };
  visit(root, 1);
  if (declared.size !== referents.length) faults.push('undeclared referent');
  return faults;
}
