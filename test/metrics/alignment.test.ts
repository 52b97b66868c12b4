import { describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { checkAlignment } from '../../src/metrics/alignment.ts';
import { seeded, sharedBed } from '../support/measurements.ts';
import { hasShared } from '../support/shared.ts';

const LINES = [
  'Take one tablet every eight hours with food.',
  'Do not drive for the first two days.',
  'Call the nurse if your fever comes back.',
  'Keep the wound clean and dry.',
  'Drink plenty of water in hot weather.',
  'Bring all your medicines to each visit.',
];
const bedOf = (output, reference = LINES) => ({
  systems: [{ name: 'out', lines: output }],
  references: [{ name: 'ref', lines: reference }],
});
const dropped = (lines, at) => [...lines.toSpliced(at, 1), ''];
const added = (lines, at) => lines.toSpliced(at, 0, '').slice(0, -1);

test.each([
  [dropped(LINES, 1), /from line 2 on: that line matches their line 3.*`asIs`/],
  [added(LINES, 0), /from line 2 on: that line matches their line 1/],
  [LINES.map(() => ' '), /has no text/],
])('%j stops, unless it is taken as it is', async (output, message) => {
  await expect(score(bedOf(output))).rejects.toThrow(message);
  expect((await score(bedOf(output), { asIs: true })).systems).toHaveLength(1);
});

test('one empty segment, or two exchanged lines, are only bad translations', () => {
  expect(checkAlignment(bedOf([''], ['Rest.']))).toEqual([]);
  expect(checkAlignment(bedOf([LINES[1], LINES[0], ...LINES.slice(2)]))).toEqual([]);
});

test('unrelated lines never pass for a slip', () => {
  const random = seeded(3);
  const below = (limit) => Math.floor(random() * limit);
  const words = LINES.join(' ').split(' ');
  for (let run = 0; run < 400; run++) {
    const [count, vocabulary] = [4 + below(40), 3 + below(words.length - 3)];
    const line = () =>
      Array.from({ length: 1 + below(8) }, () => words[below(vocabulary)]).join(' ');
    const lines = () => Array.from({ length: count }, line);
    expect(checkAlignment(bedOf(lines(), lines()))).toEqual([]);
  }
});

describe.skipIf(!hasShared)('on public beds', () => {
  test.each(['wmt21-en-de-mqm', 'wmt24-en-zh-esa', 'wmt24-en-ja', 'wmt12-es-en-rank'])(
    '%s',
    (name) => {
      const bed = sharedBed(name);
      expect(checkAlignment(bed)).toEqual([]);
      const [{ lines }] = bed.systems;
      for (const at of [100, lines.length - 12]) {
        const slipped = { ...bed, systems: [{ name: 'out', lines: dropped(lines, at) }] };
        expect(() => checkAlignment(slipped)).toThrow(
          new RegExp(`from line (${at}|${at + 1}|${at + 2}) on`),
        );
      }
    },
  );

  test('a system that soon recovers is scored', () => {
    expect(checkAlignment(sharedBed('ted-zh-en-mqm'))).toEqual([
      { code: 'short-slip', message: expect.stringMatching(/metricsystem5.*lines 183 to/) },
    ]);
  });
});
