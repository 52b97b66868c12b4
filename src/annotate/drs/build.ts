import { type Annotation, ROOT, sentenceRanges } from '../annotation.ts';
import type { Drs, DrsNode, Referent } from './drs.ts';

/** The structure of a text, or `undefined` if it has no dependencies. */
export function buildDrs(annotation: Annotation, language: string | undefined): Drs | undefined {
  const { heads, relations, forms, upos, lemmas = forms } = annotation;
  if (!heads || !relations) return undefined;
  const negation = language === 'es' ? /^(no|nunca)$/ : /^(not|n't|never)$/;
  const referents: Referent[] = forms.map((_, word) => ({ anchors: [word] }));
  const empty = { anchors: [], arguments: [], declares: [], children: [] };
  const boxes = sentenceRanges(annotation).map(([start, end]): DrsNode => {
    const outer = {
      ...empty,
      kind: 'drs' as const,
      declares: [] as number[],
      children: [] as DrsNode[],
    };
    const cue = forms.findIndex((form, word) => word >= start && word < end && negation.test(form));
    const inner =
      cue < 0 ? outer : { ...outer, declares: [] as number[], children: [] as DrsNode[] };
    for (let word = start; word < end; word++) {
      const tag = upos?.[word] ?? 'NOUN';
      if (!/NOUN|PROPN|PRON|VERB/.test(tag)) continue;
      const box = relations[word] === 'nsubj' ? outer : inner;
      const leaf = {
        ...empty,
        symbol: lemmas[word].toLowerCase(),
        anchors: [word],
        arguments: [word],
      };
      box.declares.push(word);
      if (tag === 'PROPN') box.children.push({ ...leaf, kind: 'named', type: 'per' });
      else box.children.push({ ...leaf, kind: 'pred', type: tag === 'VERB' ? 'v' : 'n' });
    }
    for (let word = start; word < end; word++) {
      const symbol = { nsubj: 'agent', obj: 'patient' }[relations[word]];
      if (!symbol || heads[word] === ROOT) continue;
      inner.children.push({ ...empty, kind: 'rel', symbol, arguments: [heads[word], word] });
    }
    if (cue >= 0) outer.children.push({ ...empty, kind: 'not', anchors: [cue], children: [inner] });
    return outer;
  });
  const join = (parts: DrsNode[]): DrsNode => {
    if (parts.length < 2) return parts[0] ?? { ...empty, kind: 'drs' };
    const half = parts.length >> 1;
    return {
      ...empty,
      kind: 'smerge',
      children: [join(parts.slice(0, half)), join(parts.slice(half))],
    };
  };
  return { root: join(boxes), referents };
}
