import { type Drs, type DrsNode, labelOf } from './drs.ts';

/** On one line: `drs{x1 x2}[named.per.ana(x1), pred.v.sleep(x2), rel.agent(x2,x1)]`. */
export function printDrs({ root }: Drs): string {
  const print = (node: DrsNode): string =>
    heading(node) +
    (node.kind === 'drs' || node.children.length > 0
      ? `[${node.children.map(print).join(', ')}]`
      : '');
  return print(root);
}

/** A line for each node, in preorder, for showing the structure as an indented list. */
export function outlineDrs({ root }: Drs): { depth: number; text: string; node: DrsNode }[] {
  const outline = (node: DrsNode, depth: number): ReturnType<typeof outlineDrs> => [
    { depth, text: heading(node), node },
    ...node.children.flatMap((child) => outline(child, depth + 1)),
  ];
  return outline(root, 0);
}

function heading(node: DrsNode): string {
  const name = (referent: number): string => `x${referent + 1}`;
  const declared = node.declares.length > 0 ? `{${node.declares.map(name).join(' ')}}` : '';
  const applied = node.arguments.length > 0 ? `(${node.arguments.map(name).join(',')})` : '';
  return labelOf(node) + declared + applied + (node.value === undefined ? '' : `=${node.value}`);
}
