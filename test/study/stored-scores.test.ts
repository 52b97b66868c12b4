import { expect, test } from 'vitest';
import { emptyStudy, readSection } from '../../src/storage/study.ts';
import { HUMAN_SCORES, scoresFor } from '../../src/study/human-scores.ts';
import humanScores from '../fixtures/human/section-v1.json';

const bedOf = (names, lines) => ({
  systems: names.map((name) => ({ name, lines })),
  references: [],
});

test('stored scores of version 1 follow their systems by name', () => {
  const [stored] = readSection({ ...emptyStudy(), sections: { humanScores } }, HUMAN_SCORES);
  expect(scoresFor(stored, bedOf(['tuned', 'new'], ['a', 'b']))).toEqual([
    [3.5, 4],
    [null, null],
  ]);
  expect(scoresFor(stored, bedOf(['tuned'], ['a', 'b', 'c']))).toBeUndefined();
});

test('damaged ones are refused', () => {
  expect(() => HUMAN_SCORES.read({ systems: 1 }, 1)).toThrow('damaged');
});
