// What the DR metrics see of a text.
import { labelOf, suffixOf, type DrsNode } from '../../annotate/drs/drs.ts';
import { FORMS, TAGS, type Items, type View } from './view.ts';

// An item is a word's number and one of these marks: none, ".a", ".a1" or ".a2".
const MARKS = 4;
const SOLE_ARGUMENT = 1;
const FIRST_ARGUMENT = 2;

function byKind(items: Items, withValues: boolean): View {
  return (text, out, reading) => {
    const { drs, vocabulary } = text;
    const words = items(text, reading);
    if (!drs || words.length === 0) return;
    /** The distinct kinds on the path to the node. */
    const kinds: number[] = [];
    const add = (item: number): void => {
      for (const kind of kinds) out.pair(kind, item);
    };
    const visit = (node: DrsNode, suffix: string): void => {
      const kind = vocabulary.types.idOf(node.kind + suffix);
      const isNew = !kinds.includes(kind);
      if (isNew) kinds.push(kind);
      for (const anchor of node.anchors) add(words[anchor] * MARKS);
      for (let place = 0; place < node.arguments.length; place++) {
        const mark = node.arguments.length === 1 ? SOLE_ARGUMENT : FIRST_ARGUMENT + place;
        const { anchors } = drs.referents[node.arguments[place]];
        for (const anchor of anchors) add(words[anchor] * MARKS + mark);
      }
      if (withValues && node.value) add(vocabulary.word(node.value, false) * MARKS);
      for (let i = 0; i < node.children.length; i++) visit(node.children[i], suffixOf(node, i));
      if (isNew) kinds.pop();
    };
    visit(drs.root, '');
    const referents = vocabulary.types.idOf('dr');
    for (const { anchors } of drs.referents) {
      for (const anchor of anchors) out.pair(referents, words[anchor]);
    }
  };
}

const discourseTree: View = ({ drs, vocabulary }, out) => {
  const visit = (node: DrsNode, suffix: string, parent: number): void => {
    const place = out.pairs;
    out.pair(vocabulary.items.idOf(labelOf(node) + suffix), parent);
    for (let i = 0; i < node.children.length; i++) {
      visit(node.children[i], suffixOf(node, i), place);
    }
  };
  if (drs) visit(drs.root, '', -1);
};

export const DISCOURSE_VIEWS = {
  formsByKind: byKind(FORMS, true),
  tagsByKind: byKind(TAGS, false),
  discourseTree,
};
