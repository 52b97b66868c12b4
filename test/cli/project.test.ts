import { expect, test } from 'vitest';
import { writeProject } from '../../src/storage/project.ts';
import { emptyStudy } from '../../src/storage/study.ts';
import { cotejo, scratch } from '../support/cli.ts';

const column = (name, ...lines) => ({ name, lines });
const STUDY = {
  ...emptyStudy(),
  bed: {
    references: [column('ref', 'a b c d', 'e f g h')],
    systems: [column('base', 'a b c x', 'e f x x'), column('tuned', 'a b c d', 'e f g x')],
    outside: [
      {
        name: 'mine',
        higherIsBetter: false,
        systems: [column('base', 1, 3), column('tuned', 0, 2)],
      },
    ],
  },
  settings: { ...emptyStudy().settings, metrics: ['wer'], lang: 'de', baseline: 'tuned', seed: 7 },
  sections: {
    humanScores: {
      version: 1,
      data: {
        file: 'h.tsv',
        warnings: [],
        systems: [
          { name: 'base', scores: [3, 1] },
          { name: 'tuned', scores: [5, 4] },
        ],
      },
    },
  },
};

async function run(command, ...words) {
  const path = scratch({ 's.cotejo': writeProject(STUDY), 'new.txt': 'a b c d\ne f g h' });
  const { stdout, stderr, status } = await cotejo([
    command,
    path('s.cotejo'),
    '--format',
    'json',
    ...words.map((word) => (word === 'new.txt' ? path(word) : word)),
  ]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test('a project is scored with its own settings, and flags overrule them', async () => {
  expect((await run('score')).systems[0].scores).toMatchObject({
    wer: { score: 37.5, signature: expect.stringContaining('lang:de') },
    mine: { score: 2, signature: expect.stringContaining('better:lower') },
  });
  expect((await run('score', '-m', 'ter', '-i', 'new.txt')).systems).toMatchObject([
    { name: 'new', scores: { ter: { score: 0 } } },
  ]);
  expect(await run('compare')).toMatchObject({ seed: 7, baseline: 'tuned' });
});

test("correlate reads a project's human scores", async () => {
  expect((await run('correlate')).systems.map(({ human }) => human)).toEqual([2, 4.5]);
});
