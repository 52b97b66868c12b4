// The structures of an output and a reference, and the parts of each that the other lacks.
import { annotateTexts, type AnnotateWork } from '../../annotate/annotate-texts.ts';
import { buildDrs } from '../../annotate/drs/build.ts';
import { labelOf, type DrsNode } from '../../annotate/drs/drs.ts';
import { outlineDrs } from '../../annotate/drs/print.ts';
import { remember } from '../../base/memo.ts';
import { ROOT, type Annotation, type Span } from '../../model/annotation.ts';
import type { Column } from '../../model/testbed.ts';

export interface DiscourseLine {
  depth: number;
  text: string;
  node: DrsNode;
}

/** For each word's arc, phrase, entity, argument (frame by frame) and line of the discourse. */
export type Parts<T> = Record<'arcs' | 'phrases' | 'entities' | 'roles' | 'discourse', T[]>;

export interface Structure {
  annotation: Annotation;
  discourse?: DiscourseLine[];
  /** True where the other side has no such part. */
  unmatched: Parts<boolean>;
}

const SCOPES = ['not', 'imp', 'or', 'whq'];

/** What each referent is: its name, noun or verb or, for want of one, the first thing said of it. */
function referentNames(lines: DiscourseLine[]): Map<number, string> {
  const said = lines.map(({ node }) => node).filter((node) => node.arguments.length === 1);
  const isHead = ({ kind, type }: DrsNode): boolean =>
    kind === 'named' || (kind === 'pred' && type !== 'a');
  const names = new Map<number, string>();
  for (const node of [...said.filter(isHead), ...said]) {
    remember(names, node.arguments[0], () => labelOf(node));
  }
  return names;
}

/** A node is the same only of the same referents, and under the same negations, conditions and questions. */
function discourseKeys(lines: DiscourseLine[]): string[] {
  const scopes = [''];
  const names = referentNames(lines);
  return lines.map(({ depth, node }) => {
    scopes[depth + 1] = scopes[depth] + (SCOPES.includes(node.kind) ? `${node.kind} ` : '');
    const about = node.arguments.map((referent) => names.get(referent));
    return `${scopes[depth]}${labelOf(node)}(${about.join()})${node.value ?? ''}`;
  });
}

function keysOf(annotation: Annotation, discourse: DiscourseLine[] = []): Parts<string> {
  const { forms, lemmas = forms, heads = [], relations = [] } = annotation;
  const { constituents = [], entities = [], frames = [] } = annotation;
  const words = forms.map((form) => form.normalize().toLowerCase());
  const spanKey = ({ label, start, end }: Span): string =>
    `${label} ${words.slice(start, end).join(' ')}`;
  return {
    arcs: heads.map(
      (head, word) =>
        `${relations[word].split(':')[0]} ${words[word]} ${head === ROOT ? '' : words[head]}`,
    ),
    phrases: constituents.map(spanKey),
    entities: entities.map(spanKey),
    roles: frames.flatMap((frame) =>
      frame.arguments.map((span) => `${lemmas[frame.predicate].toLowerCase()} ${spanKey(span)}`),
    ),
    discourse: discourseKeys(discourse),
  };
}

/** Each of the other side's parts matches once. */
function unmatchedAmong(own: string[], others: string[]): boolean[] {
  const left = new Map<string, number>();
  for (const key of others) left.set(key, (left.get(key) ?? 0) + 1);
  return own.map((key) => {
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

export function compareStructures(pair: Annotation[], language: string | undefined): Structure[] {
  const outlines = pair.map((annotation) => {
    const drs = buildDrs(annotation, language);
    return drs ? outlineDrs(drs) : undefined;
  });
  const keys = pair.map((annotation, side) => keysOf(annotation, outlines[side]));
  return pair.map((annotation, side) => {
    const mark = (part: keyof Parts<string>): boolean[] =>
      unmatchedAmong(keys[side][part], keys[pair.length - 1 - side][part]);
    const unmatched = {
      arcs: mark('arcs'),
      phrases: mark('phrases'),
      entities: mark('entities'),
      roles: mark('roles'),
      discourse: mark('discourse'),
    };
    return { annotation, discourse: outlines[side], unmatched };
  });
}

/** One segment of two columns, or of one alone with nothing marked, from their imported analyses or else the annotator's. */
export async function segmentStructures(
  columns: Column<string | null>[],
  segment: number,
  language: string | undefined,
  work: AnnotateWork,
): Promise<Structure[]> {
  const pair: Annotation[] = [];
  for (const { lines, annotations } of columns) {
    const text = lines[segment] ?? '';
    const blank = { text, forms: [], starts: [], ends: [], sentenceEnds: [] };
    const given = annotations?.[segment] ?? (text.trim() === '' ? blank : undefined);
    pair.push(given ?? (await annotateTexts([text], language, work))[0]);
  }
  return compareStructures(pair, language);
}
