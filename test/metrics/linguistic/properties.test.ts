import fc from 'fast-check';
import { expect, test } from 'vitest';
import { metrics, score } from '../../../src/index.ts';
import { BAGS, SEQUENCES, segmentScore } from '../../oracles/linguistic.ts';
import {
  LINGUISTIC_IDS,
  annotatedBed,
  anyAnnotation,
  resultsOf,
} from '../../support/annotations.ts';

const SEGMENTS = 3;
const column = fc.array(anyAnnotation, { minLength: SEGMENTS, maxLength: SEGMENTS });
const columns = fc.array(column, { minLength: 1, maxLength: 2 });
const near = (value) => (value === null ? null : expect.closeTo(value, 9));
const ENGLISH = { lang: 'en', segments: true, workers: 0, asIs: true };

test('the registry has the 27 metrics', () => {
  const linguistic = metrics().filter(({ id }) => /^(sp|cp|dp|ne|sr|dr)-/.test(id));
  expect(linguistic.map(({ id }) => id)).toEqual(LINGUISTIC_IDS);
});

test('overlap and path metrics equal a simple implementation, and stay within 0 and 100', async () => {
  await fc.assert(
    fc.asyncProperty(columns, columns, async (outputs, references) => {
      const ids = Object.keys(BAGS);
      const { systems } = await score(annotatedBed(outputs, references), {
        ...ENGLISH,
        metrics: ids,
      });
      systems.forEach(({ scores }, system) => {
        for (const id of ids) {
          const expected = outputs[system].map((output, segment) =>
            segmentScore(
              id,
              output,
              references.map((reference) => reference[segment]),
            ),
          );
          expect(scores[id].segments, id).toEqual(expected.map(near));
          expect(scores[id].segments.every((value) => value >= 0 && value <= 100)).toBe(true);
        }
      });
    }),
    { numRuns: 60 },
  );
});

test('the NIST metrics equal nist over the same sequences as text', async () => {
  await fc.assert(
    fc.asyncProperty(column, columns, async (outputs, references) => {
      const results = await resultsOf(annotatedBed([outputs], references), Object.keys(SEQUENCES), {
        asIs: true,
      });
      for (const [id, tokensOf] of Object.entries(SEQUENCES)) {
        const records = outputs.map((output, segment) => ({
          hypothesis: tokensOf(output).join(' '),
          references: references.map((reference) => tokensOf(reference[segment]).join(' ')),
        }));
        const [plain] = Object.values(
          await resultsOf(records, ['nist:tokenize=none,case=keep'], { asIs: true }),
        );
        expect(results[id].segments, id).toEqual(plain.segments.map(near));
        expect(results[id].score, id).toEqual(near(plain.score));
      }
    }),
    { numRuns: 30 },
  );
});

test('a text against itself has the top score or none', async () => {
  await fc.assert(
    fc.asyncProperty(column, async (texts) => {
      const ids = LINGUISTIC_IDS.map((id) => (id in SEQUENCES ? `ulc:members=${id}` : id));
      const results = await resultsOf(
        annotatedBed([texts], [structuredClone(texts)]),
        ids,
        ENGLISH,
      );
      for (const id of ids) {
        for (const value of results[id].segments) expect(value ?? 100, id).toBeCloseTo(100, 9);
      }
    }),
    { numRuns: 40 },
  );
});

test('each row of a breakdown is the score with that type', async () => {
  await fc.assert(
    fc.asyncProperty(
      column,
      columns,
      fc.constantFrom(...Object.keys(BAGS)),
      async (outputs, references, id) => {
        const bed = annotatedBed([outputs], references);
        const { breakdown } = (await resultsOf(bed, [id], { ...ENGLISH, breakdown: true }))[id];
        for (const row of breakdown) {
          const [alone] = Object.values(await resultsOf(bed, [`${id}:type=${row.type}`], ENGLISH));
          expect([row.score, row.scored]).toEqual([near(alone.score), alone.scored]);
        }
      },
    ),
    { numRuns: 60 },
  );
});
