// Reads bracketed trees, as the Penn Treebank and constituency parsers write them.
import type { Annotation, Span } from '../../model/annotation.ts';
import {
  addComment,
  emptyAnnotation,
  refuseLine,
  segmentsOf,
  type Comments,
  type ReadSentence,
} from '../conllu/segments.ts';

export interface Tree {
  line: number;
  comments: Comments;
  forms: string[];
  tags: string[];
  constituents: Span[];
}

interface OpenNode {
  span: Span;
  /** It is the outermost node, or has only wrappers above it. */
  isOutermost: boolean;
  hasChildren: boolean;
  word?: string;
}

const WRAPPER = /^(|ROOT|VROOT|TOP|S1)$/i;
const TRACE = '-NONE-';
const BRACKETS: Readonly<Record<string, string>> = {
  LRB: '(',
  RRB: ')',
  LSB: '[',
  RSB: ']',
  LCB: '{',
  RCB: '}',
};

function unescaped(word: string): string {
  return word
    .replace(/-([LR][RSC]B)-/g, (_, name: string) => BRACKETS[name])
    .replace(/\\([/*])/g, '$1');
}

/** "NP" for "NP-SBJ-1" and "NP=2". */
function withoutFunctions(label: string): string {
  return /^[^-=]+/.exec(label)?.[0] ?? label;
}

function isWrapper({ span, isOutermost }: OpenNode): boolean {
  return span.label === '' || (isOutermost && WRAPPER.test(span.label));
}

/** Wrappers and traces leave their spans empty, and phrases of traces alone stay so. */
function close(node: OpenNode, tree: Tree): void {
  const { span, word } = node;
  if (word !== undefined && span.label !== TRACE) {
    tree.forms.push(unescaped(word));
    tree.tags.push(span.label);
  } else if (node.hasChildren && !isWrapper(node)) {
    span.end = tree.forms.length;
    span.label = withoutFunctions(span.label);
  }
}

/** A tree may take any number of lines. `firstLine` is the number of the first, for messages. */
export function parseTrees(lines: readonly string[], path: string, firstLine = 1): Tree[] {
  const trees: Tree[] = [];
  const open: OpenNode[] = [];
  let comments: Comments = new Map();
  lines.forEach((text, index) => {
    const line = firstLine + index;
    if (open.length === 0 && text.trimStart().startsWith('#')) return addComment(comments, text);
    for (const token of text.match(/[()]|[^ \t\r()]+/g) ?? []) {
      const node = open.at(-1);
      if (!node && token === '(') {
        trees.push({ line, comments, forms: [], tags: [], constituents: [] });
        comments = new Map();
      } else if (!node) {
        refuseLine(
          path,
          line,
          `"${token.slice(0, 40)}" is outside any tree. Check the brackets, and start comments with #.`,
        );
      }
      const tree = trees[trees.length - 1];
      if (node && token === ')') {
        close(node, tree);
        open.pop();
      } else if (node?.word !== undefined || (node?.hasChildren && token !== '(')) {
        refuseLine(
          path,
          line,
          'each word needs brackets and a tag of its own, as in (NN pill). Write a bracket that is a word as -LRB- or -RRB-.',
        );
      } else if (token === '(') {
        const span = { start: tree.forms.length, end: tree.forms.length, label: '' };
        tree.constituents.push(span);
        open.push({
          span,
          hasChildren: false,
          isOutermost: !node || (node.isOutermost && isWrapper(node)),
        });
        if (node) node.hasChildren = true;
      } else if (node?.span.label === '') node.span.label = token;
      else if (node) node.word = token;
    }
  });
  if (open.length > 0)
    refuseLine(
      path,
      trees[trees.length - 1].line,
      'the tree that starts here is never closed. Check its brackets.',
    );
  for (const tree of trees)
    tree.constituents = tree.constituents.filter(({ start, end }) => end > start);
  return trees;
}

function sentenceOf({ line, comments, forms, tags, constituents }: Tree): ReadSentence {
  const annotation: Annotation = { ...emptyAnnotation(), text: forms.join(' '), forms };
  for (const form of forms) {
    const start = (annotation.ends.at(-1) ?? -1) + 1;
    annotation.starts.push(start);
    annotation.ends.push(start + form.length);
  }
  if (forms.length > 0)
    Object.assign(annotation, { sentenceEnds: [forms.length], xpos: tags, constituents });
  return { line, comments, annotation, spaceAfter: ' ' };
}

/** One annotation for each segment. An empty tree, as parsers write for an empty line, has no words. */
export function readTrees(lines: readonly string[], path: string): Annotation[] {
  return segmentsOf(parseTrees(lines, path).map(sentenceOf), path);
}
