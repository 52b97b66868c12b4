import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildDrs } from '../../../src/annotate/drs/build.ts';
import type { Annotation } from '../../../src/model/annotation.ts';
import { faultsOf, nodesOf } from './support.ts';

const FORMS = `not no never nothing every all if unless or neither nor who which how that without my
  ? , pill take red two hundred May 3 nada ni si o que qué sin cada le a por su constructor`.split(
  /\s+/,
);
const TAGS = 'NOUN NOUN VERB VERB PROPN PRON ADJ ADV NUM DET AUX ADP PUNCT X _'.split(' ');
const RELATIONS =
  `nsubj nsubj nsubj:pass csubj obj obj iobj obl obl:agent nmod nmod:poss compound appos
  amod advmod nummod conj conj ccomp xcomp advcl acl acl:relcl parataxis flat fixed det case mark cc
  cop aux expl punct root dep neg __proto__`.split(/\s+/);

function annotationOf(forms: string[], heads: number[], layers: Partial<Annotation>): Annotation {
  const starts = forms.map(() => 0);
  return { text: '', forms, starts, ends: starts, sentenceEnds: [forms.length], heads, ...layers };
}

const row = fc.record({
  form: fc.constantFrom(...FORMS),
  tag: fc.constantFrom(...TAGS),
  relation: fc.constantFrom(...RELATIONS),
  rank: fc.nat(),
  pick: fc.nat(),
  entity: fc.constantFrom('', '', '', '', '', '', 'PER', 'DATE', 'CARDINAL'),
  role: fc.constantFrom('A0', 'A1', 'A2', 'AM-TMP', 'AM-NEG'),
});

/** Any tree, crossing arcs included: each word depends on one of lower rank. */
const trees = fc
  .tuple(fc.array(row, { minLength: 1, maxLength: 24, size: 'max' }), fc.boolean(), fc.boolean())
  .map(([rows, hasTags, hasSemantics]) => {
    const order = [...rows.keys()].sort((a, b) => rows[a].rank - rows[b].rank);
    const heads = rows.map(({ pick }, word) => order[pick % order.indexOf(word)] ?? -1);
    const span = (start: number, label: string) => ({
      start,
      end: Math.min(start + 2, rows.length),
      label,
    });
    const entities = rows.flatMap(({ entity }, word) =>
      entity && word % 2 ? [span(word, entity)] : [],
    );
    const frames = rows.flatMap(({ tag, pick, role }, predicate) =>
      tag === 'VERB' ? [{ predicate, arguments: [span(pick % rows.length, role)] }] : [],
    );
    return annotationOf(
      rows.map(({ form }) => form),
      heads,
      {
        relations: rows.map(({ relation }) => relation),
        ...(hasTags && { upos: rows.map(({ tag }) => tag) }),
        ...(hasSemantics && { entities, frames }),
      },
    );
  });
const languages = fc.constantFrom('en', 'es', 'fr', undefined);
const numRuns = Number(process.env.RUNS ?? 3000);

test('any tree gives a well-formed structure', () => {
  fc.assert(
    fc.property(trees, languages, (annotation, language) => {
      expect(faultsOf(buildDrs(annotation, language)!, annotation.forms.length)).toEqual([]);
    }),
    { numRuns },
  );
});

test('the result is plain data, and the annotation is left as it was', () => {
  fc.assert(
    fc.property(trees, languages, (annotation, language) => {
      const before = structuredClone(annotation);
      const drs = buildDrs(annotation, language);
      expect(annotation).toEqual(before);
      expect(JSON.parse(JSON.stringify(buildDrs(annotation, language)))).toEqual(drs);
    }),
  );
});

test('without cues or function words, every noun and verb gives a concept', () => {
  const kept = /^(?:nsubj|obj|obl|nmod|appos|amod|conj|ccomp|xcomp|advcl|acl|parataxis)$/;
  fc.assert(
    fc.property(trees, ({ forms, heads, relations }) => {
      const annotation = annotationOf(forms, heads!, {
        relations: relations!.map((relation) => (kept.test(relation) ? relation : 'conj')),
        upos: forms.map((form) => (form.length % 2 ? 'NOUN' : 'VERB')),
      });
      const concepts = nodesOf(buildDrs(annotation, undefined)!.root).filter(
        ({ kind }) => kind === 'pred',
      );
      expect(concepts.flatMap(({ anchors }) => anchors).sort((a, b) => a - b)).toEqual([
        ...forms.keys(),
      ]);
    }),
    { numRuns: 500 },
  );
});

test('heads that form no tree do no harm', () => {
  fc.assert(
    fc.property(
      trees,
      fc.array(fc.integer({ min: -2, max: 30 }), { minLength: 24 }),
      (tree, heads) => {
        const annotation = { ...tree, heads: heads.slice(0, tree.forms.length) };
        expect(faultsOf(buildDrs(annotation, 'en')!, tree.forms.length)).toEqual([]);
      },
    ),
    { numRuns: 500 },
  );
});

describe('10,000 words', () => {
  const words = [...Array(10_000).keys()];
  const check = (annotation: Annotation) => {
    const drs = buildDrs(annotation, 'en')!;
    expect(faultsOf(drs, words.length)).toEqual([]);
    expect(nodesOf(drs.root).length).toBeLessThan(12 * words.length);
    return drs;
  };

  test.each([...new Set(RELATIONS)])('in a chain and in a fan of %s', (relation) => {
    const relations = words.map(() => relation);
    for (const [form, tag] of [
      ['not', 'VERB'],
      ['everything', 'PRON'],
      ['who', 'PRON'],
    ]) {
      const forms = words.map(() => form);
      const layers = { relations, upos: words.map((word) => (word ? tag : 'VERB')) };
      check(
        annotationOf(
          forms,
          words.map((word) => word - 1),
          layers,
        ),
      );
      check(
        annotationOf(
          forms,
          words.map((word) => (word ? 0 : -1)),
          layers,
        ),
      );
    }
  });

  test('in one list of alternatives', () => {
    const forms = words.map((word) => (word % 2 ? 'or' : 'pill'));
    const heads = words.map((word) => (word % 2 ? Math.min(word + 1, 9998) : word ? 0 : -1));
    const relations = words.map((word) => (word % 2 ? 'cc' : 'conj'));
    const { root } = check(annotationOf(forms, heads, { relations }));
    expect(nodesOf(root).filter(({ symbol }) => symbol === 'pill')).toHaveLength(5000);
  });

  test('each a sentence', () => {
    const layers = {
      relations: words.map(() => 'root'),
      sentenceEnds: words.map((word) => word + 1),
    };
    const { root } = check(
      annotationOf(
        words.map(() => 'rest'),
        words.map(() => -1),
        layers,
      ),
    );
    expect(nodesOf(root).filter(({ kind }) => kind === 'smerge')).toHaveLength(9999);
  });
});
