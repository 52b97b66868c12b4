import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { toAnnotation } from '../../../src/annotate/model/raw.ts';
import { type Annotation, ROOT, sentenceRanges, type Span } from '../../../src/model/annotation.ts';
import { isChecked } from '../../../src/runtime/cache/checksum.ts';
import { loadAnnotator, spell } from './support.ts';

const loaded = { en: await loadAnnotator('en'), es: await loadAnnotator('es') };

test('English: every layer of a plain sentence', () => {
  const result = loaded.en.analyse('Ana gave the red pill to the boy today.');
  expect(result).toMatchObject({
    lemmas: ['Ana', 'give', 'the', 'red', 'pill', 'to', 'the', 'boy', 'today', '.'],
    upos: ['PROPN', 'VERB', 'DET', 'ADJ', 'NOUN', 'ADP', 'DET', 'NOUN', 'NOUN', 'PUNCT'],
    xpos: ['NNP', 'VBD', 'DT', 'JJ', 'NN', 'IN', 'DT', 'NN', 'NN', '.'],
    chunks: ['B-NP', 'B-VP', 'B-NP', 'I-NP', 'I-NP', 'B-PP', 'B-NP', 'I-NP', 'B-NP', 'O'],
    heads: [1, ROOT, 4, 4, 1, 7, 7, 1, 1, 1],
  });
  expect(result.relations.map((relation) => relation.split(':')[0]).join(' ')).toBe(
    'nsubj root det amod obj case det obl obl punct',
  );
  expect(result.constituents.map(({ label }) => label).join(' ')).toBe('S NP VP NP PP NP NP');
  expect(spell(result, result.entities)).toEqual(['PER Ana', 'DATE today']);
  expect(
    result.frames.map(({ predicate, arguments: roles }) => [predicate, spell(result, roles)]),
  ).toEqual([[1, ['A0 Ana', 'A1 the red pill', 'A2 to the boy', 'AM-TMP today']]]);
});

test('Spanish: words that share a token, across sentences', () => {
  const result = loaded.es.analyse('María García llegó al hospital de Sevilla. Tómelo con agua.');
  expect(result.sentenceEnds).toEqual([9, 14]);
  expect(result.lemmas.join(' ')).toBe(
    'María García llegar a el hospital de Sevilla . tomar él con agua .',
  );
  expect([result.starts.slice(3, 5), result.ends.slice(3, 5)]).toEqual([
    [19, 19],
    [21, 21],
  ]);
  expect(result.heads.slice(9)).toEqual([ROOT, 9, 12, 9, 9]);
  expect(spell(result, result.entities)).toEqual(['PER María García', 'LOC Sevilla']);
  expect(result.frames.map(({ predicate }) => predicate)).toEqual([2, 9]);
});

test.each([
  ['en', 'Call your doctor if the pain returns', 'call'],
  ['es', 'Llame a su médico si tiene fiebre', 'llamar'],
  ['es', 'No beba alcohol durante el tratamiento', 'beber'],
  ['es', '¿Le duele el pecho?', 'doler'],
] as const)('%s: finds the verb of "%s", also in lower case', (language, text, verb) => {
  for (const variant of [text, text.toLowerCase().replace(/[¿?]/g, '')]) {
    const { heads, lemmas } = loaded[language].analyse(variant);
    expect(lemmas[heads.indexOf(ROOT)]).toBe(verb);
  }
});

function expectWellFormed(result: Required<Annotation>) {
  const { text, forms, starts, ends, heads } = result;
  for (const column of [result.lemmas, result.upos, result.xpos, result.chunks, result.relations]) {
    expect(column.filter((label) => label.length > 0)).toHaveLength(forms.length);
  }
  const visible = (part: string) => part.replace(/[\s\p{Cc}\p{Cf}]/gu, '');
  const written = starts.map((start, i) =>
    start === starts[i - 1] ? '' : text.slice(start, ends[i]),
  );
  expect(visible(written.join(''))).toBe(visible(text));
  expect(result.sentenceEnds.at(-1) ?? 0).toBe(forms.length);

  for (const [first, last] of sentenceRanges(result)) {
    expect(last - first).toBeLessThanOrEqual(120);
    const own = heads.slice(first, last);
    const root = first + own.indexOf(ROOT);
    const tops = own.map((_, word) =>
      own.reduce((at) => (at === root ? at : heads[at]), first + word),
    );
    expect(new Set(tops)).toEqual(new Set([root]));
    expect(result.constituents.find(({ start }) => start === first)?.end).toBe(last);
  }
  const open: Span[] = [];
  const crossing = result.constituents.filter((span) => {
    while (open.length > 0 && open.at(-1)!.end <= span.start) open.pop();
    const parent = open.at(-1) ?? span;
    open.push(span);
    return span.start < parent.start || span.end > parent.end;
  });
  expect(crossing).toEqual([]);
  for (const spans of [result.entities, ...result.frames.map((frame) => frame.arguments)]) {
    expect(spans.filter(({ start, end }, i) => end <= start || start < spans[i - 1]?.end)).toEqual(
      [],
    );
  }
}

const words = fc.constantFrom(
  ...`the The doctor gave took Ana don't 500mg 3 March . , ? " ( el del tómelo dárselo médico llamó no y ¿ 中文 😀 İ`.split(
    ' ',
  ),
);
const texts = fc.oneof(
  fc.array(words, { maxLength: 150, size: 'large' }).map((list) => list.join(' ')),
  fc.string({ unit: fc.oneof(words, fc.constantFrom(' ', '\n', '\u0301', '\ud800', '-', "'")) }),
  fc.string({ unit: 'binary' }),
);

describe.each(['en', 'es'] as const)('%s', (language) => {
  const { annotator, analyse } = loaded[language];

  test('any text gets a well-formed analysis', () => {
    fc.assert(fc.property(texts, (text) => expectWellFormed(analyse(text))));
  });

  test("a text's result does not depend on its batch", () => {
    fc.assert(
      fc.property(fc.array(texts, { minLength: 2, maxLength: 14 }), (batch) => {
        expect(annotator.annotate(batch)).toEqual(
          batch.map((text) => annotator.annotate([text])[0]),
        );
      }),
      { numRuns: 10 },
    );
  });

  test('blank text has empty layers, not absent ones', () => {
    expect(annotator.annotate([])).toEqual([]);
    expect(analyse(' \u00a0\n')).toMatchObject({
      forms: [],
      sentenceEnds: [],
      heads: [],
      entities: [],
      frames: [],
    });
  });

  test.each([
    ['x', 50_000],
    ['7', 50_000],
    ['\u0301', 50_000],
    ['a-', 600],
    ['incomprehensibilities ', 2_000],
  ])('%j, %i times over', (piece, times) => {
    expectWellFormed(analyse(piece.repeat(times)));
  });

  test('a raw result survives storage, and shows damage', () => {
    const text = 'Ana y Eva. Call us.';
    const stored = structuredClone(annotator.annotate([text])[0]);
    expect(isChecked(stored)).toBe(true);
    expect(toAnnotation(text, stored, structuredClone(annotator.model.labels))).toEqual(
      analyse(text),
    );
    const damaged = [stored.slice(0, -1), stored.with(3, 99), new Int32Array(8), [...stored], null];
    expect(damaged.filter(isChecked)).toEqual([]);
  });
});
