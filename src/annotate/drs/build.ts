import { type Annotation, sentenceRanges } from '../../model/annotation.ts';
import { Box, createNode, type Discourse } from './box.ts';
import { buildClause } from './clauses.ts';
import { lexiconOf } from './cues.ts';
import type { Drs, DrsNode } from './drs.ts';
import { TreeReader } from './tree.ts';
import { type Parsed, readWords } from './units.ts';
import { NONE } from './word.ts';

/**
 * The structure of a text, or `undefined` if it has no dependencies. Its other layers are used
 * where they exist. `language`, such as "es", selects the cue words.
 */
export function buildDrs(annotation: Annotation, language: string | undefined): Drs | undefined {
  if (!isParsed(annotation)) return undefined;
  const lexicon = lexiconOf(language);
  const discourse: Discourse = { lexicon, referents: [] };
  const trees = new TreeReader(readWords(annotation, lexicon), annotation.heads, lexicon);
  const sentences = sentenceRanges(annotation).map(([start, end]) => {
    const box = new Box(discourse);
    for (const root of trees.roots(start, end)) buildClause(root, box);
    return box.node;
  });
  return { root: join(sentences), referents: discourse.referents };
}

function isParsed(annotation: Annotation): annotation is Parsed {
  return annotation.heads !== undefined && annotation.relations !== undefined;
}

/** In halves, so that a long text stays shallow. */
function join(boxes: DrsNode[]): DrsNode {
  if (boxes.length < 2) return boxes[0] ?? createNode('drs', NONE, NONE);
  const half = boxes.length >> 1;
  return createNode('smerge', NONE, [join(boxes.slice(0, half)), join(boxes.slice(half))]);
}
