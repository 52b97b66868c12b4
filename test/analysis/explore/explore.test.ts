import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { phraseDifferences, segmentDiffs } from '../../../src/analysis/explore/differences.ts';
import { distributions } from '../../../src/analysis/explore/distribution.ts';
import { searchPattern, selectSegments } from '../../../src/analysis/explore/filter.ts';
import { scoresByColumn, scoresByLength } from '../../../src/analysis/explore/groups.ts';
import { listSegments } from '../../../src/analysis/explore/order.ts';
import { pacer } from '../../../src/base/pacing.ts';
import { measure } from '../../../src/metrics/engine/measure.ts';
import { meanStatistics } from '../../../src/metrics/measurements.ts';
import { MEAN } from '../../../src/metrics/metric.ts';

const pause = pacer(undefined);
const columns = (all) => all.map((lines, i) => ({ name: `c${i}`, lines }));
const bedOf = (systems, ...references) => ({
  systems: columns(systems),
  references: columns(references),
});
const metricOf = (scores, higherIsBetter = true, range = [0, null]) => ({
  key: 'm',
  formula: MEAN,
  statistics: scores.map(meanStatistics),
  higherIsBetter,
  range,
});
const sentence = fc
  .array(fc.constantFrom('a', 'b', 'c', 'd', 'e'), { maxLength: 12 })
  .map((words) => words.join(' '));

describe('filters', () => {
  const bed = {
    ...bedOf(
      [
        ['one', 'Two, then', 'three'],
        ['uno', 'dos', 'cápsula'.normalize('NFD')],
      ],
      ['a', 'a b', 'a b c'],
    ),
    documents: { name: 'docs', lines: ['x', 'y', 'x'] },
  };
  const measurements = {
    segments: 3,
    metrics: [
      metricOf(
        [
          [10, 50, null],
          [20, 50, 5],
        ],
        false,
      ),
    ],
  };

  it.each([
    [{ text: '  ', length: {} }, undefined],
    [{ text: 'two then' }, [1]],
    [{ text: 'CÁPSULA' }, [2]],
    [{ text: 'o', within: 1 }, [0, 1]],
    [{ text: '.*' }, []],
    [{ document: 'x', length: { min: 2 } }, [2]],
    [{ score: { metric: 'm', system: 0, max: 50 } }, [0, 1]],
    // Lower is better here, and neither a tie nor a missing score is a win.
    [{ wins: { metric: 'm', system: 0, rival: 1 } }, [0]],
    [{ wins: { metric: 'm', system: 1, rival: 0 } }, []],
  ])('%j', async (filter, expected) => {
    const found = await selectSegments(bed, measurements, filter);
    expect(found && [...found]).toEqual(expected);
  });

  it('finds any text as it is typed', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (a, b) =>
        [a.normalize(), b].every((text) => searchPattern(text).test(`x ${text} y`)),
      ),
    );
  });

  it('can be cancelled', async () => {
    await expect(
      selectSegments(bed, measurements, { text: 'a' }, AbortSignal.abort()),
    ).rejects.toMatchObject({ code: 'aborted' });
  });
});

it('sorts as a plain stable sort does, with missing scores last', async () => {
  const scores = fc.array(fc.option(fc.integer({ min: 0, max: 5 })), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(
      scores,
      fc.boolean(),
      fc.constantFrom('best', 'worst'),
      async (values, higher, order) => {
        const segments = [...values.keys()].filter((i) => i % 3 !== 1);
        const sign = higher === (order === 'best') ? -1 : 1;
        const key = (i) => (values[i] === null ? 99 : sign * values[i]);
        const focus = { metric: metricOf([values], higher), system: 0, rival: 0 };
        const listing = await listSegments(
          { bed: {}, segments: Int32Array.from(segments) },
          focus,
          order,
        );
        expect([...listing.segments]).toEqual(segments.sort((a, b) => key(a) - key(b)));
      },
    ),
  );
});

it('gives quartiles and bins that make room for error rates above 100', async () => {
  const { edges, systems } = await distributions(
    metricOf([[0, 10, 20, 400, null], Array(5).fill(null)]),
    undefined,
    pause,
  );
  expect([edges[0], edges.at(-1)]).toEqual([0, 400]);
  expect(systems[0].quartiles).toEqual([7.5, 15, 115]);
  expect(systems[0].bins).toEqual([2, 1, ...Array(17).fill(0), 1]);
  expect(systems[1]).toMatchObject({ count: 0, quartiles: null });
});

it('scores groups by length and by document, within the filter', async () => {
  const bed = {
    ...bedOf([['', '', '', '']], ['a', 'b', '每天服用', 'a b']),
    documents: { name: 'docs', lines: ['x', 'y', 'x', 'z'] },
  };
  const metric = metricOf([[10, 20, 60, 99]]);
  const segments = Int32Array.of(0, 1, 2);
  expect(await scoresByLength(bed, metric, segments, pause)).toEqual([
    { label: '1', count: 2, scores: [15] },
    { label: '2–4', count: 1, scores: [60] },
  ]);
  expect(await scoresByColumn(bed.documents, metric, segments, pause)).toEqual([
    { label: 'x', count: 2, scores: [35] },
    { label: 'y', count: 1, scores: [20] },
  ]);
});

describe('word differences', () => {
  it('marks each kind of edit against the closest reference', async () => {
    const bed = bedOf(
      [['Please take 0.5 pills, today']],
      ['nothing like it at all'],
      [null],
      ['take 0.5 tablets, today.'],
    );
    const [diff] = await segmentDiffs(bed, 0, { splitPunctuation: true });
    expect(diff).toMatchObject({ reference: 2, edits: 3 });
    expect(diff.words.filter(({ edit }) => edit)).toMatchObject([
      { text: 'Please', edit: 'extra' },
      { text: 'pills', edit: 'replaced', wanted: 'tablets' },
      { text: '.', edit: 'missing' },
    ]);
  });

  it("keeps the output as written, accounts for the reference's words, and counts TER's edits", async () => {
    await fc.assert(
      fc.asyncProperty(sentence, sentence, async (output, reference) => {
        const bed = bedOf([[output]], [reference]);
        const [{ words, edits }] = await segmentDiffs(bed, 0);
        const own = words.filter(({ edit }) => edit !== 'missing');
        expect(own.map(({ gap, text }) => gap + text).join('')).toBe(output);
        const mended = words
          .filter(({ edit }) => edit !== 'extra')
          .map(({ text, wanted }) => wanted ?? text);
        expect(mended.sort()).toEqual(reference.split(' ').filter(Boolean).sort());
        expect(edits).toBe((await measure(bed, { metrics: ['ter'] })).metrics[0].statistics[0][0]);
      }),
    );
  });
});

describe('phrases', () => {
  const bed = bedOf(
    [
      ['The fever, the fever!', 'no fever', 'rest'],
      ['a cough', 'the fever', 'rest now'],
    ],
    ['the fever is back', 'no fever', 'rest now'],
    ['a cough', null, 'sleep'],
  );
  const options = { system: 0, rival: 1, limit: 10 };

  it.each([0, 1])(
    'clips matches to a reference of the same segment (%i workers)',
    async (workers) => {
      expect(await phraseDifferences(bed, { ...options, order: 2, workers })).toEqual([
        [
          { phrase: 'no fever', matches: [1, 0] },
          { phrase: 'the fever', matches: [1, 0] },
        ],
        [
          { phrase: 'a cough', matches: [0, 1] },
          { phrase: 'rest now', matches: [0, 1] },
        ],
      ]);
    },
  );

  it('follows the filter, and lists no phrase on which a system is level or behind', async () => {
    expect(
      await phraseDifferences(bed, { ...options, order: 1, segments: Int32Array.of(2) }),
    ).toEqual([[], [{ phrase: 'now', matches: [0, 1] }]]);
  });
});
