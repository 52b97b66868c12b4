// The same items, from a structure that `buildDrs` gave.
import type { Drs, DrsNode } from '../../src/annotate/drs/drs.ts';
import type { Annotation } from '../../src/model/annotation.ts';
import type { Items, Link, Stretch } from './items.ts';

const PRONOUN_TAG = /^(?:PRP|W|EX|DT)/;
const INDEFINITE = /^(?:some|any|no|every)(?:one|body|thing|where)$/;

export function readBuilt({ root, referents }: Drs, annotation: Annotation): Items {
  const { starts, ends, upos = [], xpos = [] } = annotation;
  const stretches = (words: readonly number[]): Stretch[] =>
    words.map((word) => [starts[word], ends[word]]);
  const isConcept = ({ kind, symbol = '', anchors: [word] }: DrsNode): boolean =>
    kind === 'pred' &&
    symbol !== 'be' &&
    upos[word] !== 'PRON' &&
    !PRONOUN_TAG.test(xpos[word]) &&
    !INDEFINITE.test(symbol);
  const nodes = descendants(root);
  const ofKind = (kind: string): DrsNode[] => nodes.filter((node) => node.kind === kind);
  const concepts = nodes.filter(isConcept);
  const events = new Set(
    concepts.filter(({ type }) => type === 'v').map((node) => node.arguments[0]),
  );
  // The PMB ties an event to its time as it does to its tense, and neither is compared.
  const times = new Set(ofKind('timex').map((node) => node.arguments[0]));

  // A role comes before the preposition that says the same thing.
  const links = new Map<string, Link>();
  for (const { symbol = '', arguments: pair } of ofKind('rel')) {
    const [verb, argument] = pair.map((referent) => stretches(referents[referent].anchors));
    if (!events.has(pair[0]) || times.has(pair[1]) || argument.length === 0) continue;
    if (!links.has(pair.join())) links.set(pair.join(), { verb, argument, role: symbol });
  }
  const cues = (kind: string): Stretch[][] =>
    ofKind(kind)
      .map(({ anchors }) => stretches(anchors))
      .filter((cue) => cue.length > 0);
  return {
    concepts: concepts.map(({ type, symbol }) => `${type}.${symbol}`),
    names: ofKind('named').map(({ symbol = '' }) => symbol),
    links: [...links.values()],
    negations: ofKind('not').map((not) => ({
      cue: stretches(not.anchors),
      scope: descendants(not)
        .filter(isConcept)
        .map(({ anchors }) => stretches(anchors)),
    })),
    implications: cues('imp'),
    questions: cues('whq'),
  };
}

function descendants(node: DrsNode): DrsNode[] {
  return [node, ...node.children.flatMap(descendants)];
}
