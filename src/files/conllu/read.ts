// Reads CoNLL-U. docs/annotation.md says where the layers that it has no column for are kept.
import { ROOT, type Annotation } from '../../model/annotation.ts';
import { parseTrees } from '../trees/read.ts';
import {
  addComment,
  emptyAnnotation,
  refuseLine,
  segmentsOf,
  type Comments,
  type ReadSentence,
} from './segments.ts';
import { framesOfTags, iobTags, spansOfTags } from './span-tags.ts';

const COLUMN_COUNT = 10;
const NONE = '_';

/** A word, or a written token of several words. An empty cell is undefined. */
interface Row {
  line: number;
  form: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  head?: string;
  relation?: string;
  entity?: string;
  chunk?: string;
  roles?: string;
  spaceAfter: string;
}

interface Block {
  line: number;
  comments: Comments;
  words: Row[];
  /** What is written, each with the word after its last. */
  tokens: { row: Row; end: number }[];
}

const SPACES: Readonly<Record<string, string | undefined>> = {
  s: ' ',
  t: '\t',
  r: '\r',
  n: '\n',
  p: '|',
};

function rowOf(cells: string[], line: number): Row {
  const cell = (column: number): string | undefined =>
    cells[column] === NONE || cells[column] === '' ? undefined : cells[column];
  const misc = new Map<string, string>();
  for (const entry of cell(9)?.split('|') ?? []) {
    const equals = entry.indexOf('=');
    if (equals > 0) misc.set(entry.slice(0, equals).toLowerCase(), entry.slice(equals + 1));
  }
  const spaces = misc
    .get('spacesafter')
    ?.replace(/\\(.)/g, (_, letter: string) => SPACES[letter] ?? letter);
  return {
    line,
    form: cells[1],
    lemma: cell(2),
    upos: cell(3),
    xpos: cell(4),
    head: cell(6),
    relation: cell(7),
    entity: misc.get('ne') ?? misc.get('ner'),
    chunk: misc.get('chunk'),
    roles: misc.get('role'),
    spaceAfter: spaces ?? (misc.get('spaceafter')?.toLowerCase() === 'no' ? '' : ' '),
  };
}

function cellsOf(text: string, path: string, line: number): string[] {
  // Editors and web pages turn tabs into spaces, and spreadsheets add empty columns.
  const cells = (text.includes('\t') ? text.split('\t') : text.trim().split(/ +/)).map((cell) =>
    cell.trim(),
  );
  while (cells.length > COLUMN_COUNT && cells.at(-1) === '') cells.pop();
  if (cells.length !== COLUMN_COUNT) {
    refuseLine(
      path,
      line,
      `CoNLL-U has ${COLUMN_COUNT} columns with tabs between them, and this line has ${cells.length}. Write _ for an empty one, and start comments with #.`,
    );
  }
  if (cells[1] === '')
    refuseLine(path, line, 'this word has no form. Give it in the second column.');
  return cells;
}

function addRow({ words, tokens }: Block, cells: string[], path: string, line: number): void {
  // Empty nodes belong to the enhanced graph, which no metric reads.
  if (/^\d+\.\d+$/.test(cells[0])) return;
  const [, first, last] = /^(\d+)(?:-(\d+))?$/.exec(cells[0]) ?? [];
  const next = words.length + 1;
  const isInToken = next <= (tokens.at(-1)?.end ?? 0);
  if (Number(first) !== next || (last !== undefined && (Number(last) < next || isInToken))) {
    refuseLine(
      path,
      line,
      `word ${next} should come here, not "${cells[0].slice(0, 40)}". Number each sentence's words from 1, with an empty line only between sentences.`,
    );
  }
  const row = rowOf(cells, line);
  if (!isInToken) tokens.push({ row, end: Number(last ?? first) });
  if (last === undefined) words.push(row);
}

function blocksOf(lines: readonly string[], path: string): Block[] {
  const blocks: Block[] = [];
  let block: Block | undefined;
  lines.forEach((text, index) => {
    // Comments that stand apart, such as a file's heading, go with the next sentence.
    if (text.trim() === '') {
      if (
        block &&
        (block.tokens.length > 0 ||
          block.comments.has('segment') ||
          block.comments.get('text') === '')
      )
        block = undefined;
      return;
    }
    if (!block)
      blocks.push((block = { line: index + 1, comments: new Map(), words: [], tokens: [] }));
    if (text.trimStart().startsWith('#')) addComment(block.comments, text);
    else addRow(block, cellsOf(text, path, index + 1), path, index + 1);
  });
  return blocks.filter(
    ({ tokens, comments }) =>
      tokens.length > 0 ||
      comments.get('text') === '' ||
      comments.has('segment') ||
      comments.has('empty_through'),
  );
}

/** The words and their places: in "# text" if it holds them all, and otherwise in a text made of them. */
function wordsOf(block: Block, path: string, text = block.comments.get('text')): Annotation {
  const { words, tokens } = block;
  const last = tokens[tokens.length - 1];
  if (last.end > words.length)
    refuseLine(path, last.row.line, 'this token has more words than follow it. Check its range.');
  const written =
    text ?? tokens.map(({ row }) => row.form + (row === last.row ? '' : row.spaceAfter)).join('');
  const annotation = {
    ...emptyAnnotation(),
    text: written,
    forms: words.map(({ form }) => form),
    sentenceEnds: [words.length],
  };
  for (const { row, end } of tokens) {
    const start = written.indexOf(row.form, annotation.ends.at(-1) ?? 0);
    if (start < 0) return wordsOf({ ...block, comments: new Map() }, path);
    while (annotation.starts.length < end) {
      annotation.starts.push(start);
      annotation.ends.push(start + row.form.length);
    }
  }
  return annotation;
}

function dependenciesOf({ words }: Block, path: string): Partial<Annotation> {
  if (words.every(({ head }) => head === undefined)) return {};
  const heads = words.map(({ head = NONE, line }) => {
    if (/^\d+$/.test(head) && Number(head) <= words.length)
      return head === '0' ? ROOT : Number(head) - 1;
    return refuseLine(
      path,
      line,
      `the head is "${head.slice(0, 40)}". Give a word of the sentence, from 1 to ${words.length}, or 0 for its root.`,
    );
  });
  return { heads, relations: words.map(({ relation = NONE }) => relation.toLowerCase()) };
}

function constituencyOf({ words, comments, line }: Block, path: string): Partial<Annotation> {
  const [tree, another] = parseTrees([comments.get('constituency') ?? ''], path, line);
  if (!tree?.forms.length) return {};
  if (another || tree.forms.length !== words.length) {
    refuseLine(
      path,
      line,
      `"# constituency" must be one tree with the sentence's ${words.length} words.`,
    );
  }
  const isTagged = tree.tags.some((tag) => tag !== NONE);
  return { constituents: tree.constituents, ...(isTagged && { xpos: tree.tags }) };
}

/** `has` tells whether any word of the file has a cell. If so, the others' are taken as empty. */
function sentenceOf(block: Block, has: ReadonlySet<keyof Row>, path: string): ReadSentence {
  const { line, comments, words, tokens } = block;
  if (tokens.length === 0) return { line, comments, annotation: emptyAnnotation(), spaceAfter: '' };
  const frames = framesOfTags(words.map(({ roles }) => roles));
  if (typeof frames === 'number') {
    refuseLine(
      path,
      words[frames].line,
      'write each role after the number of its verb, as in Role=3:B-A0.',
    );
  }
  const annotation: Annotation = {
    ...wordsOf(block, path),
    ...dependenciesOf(block, path),
    ...constituencyOf(block, path),
    ...(has.has('lemma') && { lemmas: words.map(({ lemma, form }) => lemma ?? form) }),
    ...(has.has('upos') && { upos: words.map(({ upos = NONE }) => upos) }),
    ...(has.has('xpos') && { xpos: words.map(({ xpos = NONE }) => xpos) }),
    ...(has.has('chunk') && {
      chunks: iobTags(spansOfTags(words.map(({ chunk }) => chunk)), words.length),
    }),
    ...(has.has('entity') && { entities: spansOfTags(entityTags(block)) }),
    ...(has.has('roles') && { frames }),
  };
  return { line, comments, annotation, spaceAfter: tokens[tokens.length - 1].row.spaceAfter };
}

/** Stanza marks a token of several words on the token's own line. */
function entityTags({ words, tokens }: Block): (string | undefined)[] {
  const tags = words.map(({ entity }) => entity);
  tokens.forEach(({ row, end }, index) => {
    const start = tokens[index - 1]?.end ?? 0;
    for (let word = start; word < end; word++) {
      tags[word] ??= word === start ? row.entity : row.entity?.replace(/^[BSU]-/, 'I-');
    }
  });
  return tags;
}

/** One annotation for each segment. */
export function readConllu(lines: readonly string[], path: string): Annotation[] {
  const blocks = blocksOf(lines, path);
  const cells = ['lemma', 'upos', 'xpos', 'chunk', 'entity', 'roles'] as const;
  const has = new Set(
    cells.filter((cell) => blocks.some(({ words }) => words.some((word) => word[cell]))),
  );
  return segmentsOf(
    blocks.map((block) => sentenceOf(block, has, path)),
    path,
  );
}
