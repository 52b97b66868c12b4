import { expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { CORE } from '../../src/metrics/engine/core.ts';
import { Runner } from '../../src/runtime/runner.ts';
import coreScript from '../../src/workers/generated/core-worker.ts';

const WORDS =
  'take two tablets pills with water food every each morning night and call the nurse'.split(' ');
const sentence = (seed) =>
  Array.from({ length: 12 }, (_, i) => WORDS[(seed * (i + 3) + i * i) % 15]).join(' ');
const RECORDS = Array.from({ length: 3000 }, (_, i) => ({
  hypotheses: { a: `${sentence(i)} ${i}`, b: sentence(i).slice(9) },
  references: [`${sentence(i).replace('take', 'swallow')} ${i % 97}`],
}));

test('results do not depend on the number of workers', async () => {
  const scoreWith = (workers) =>
    score(RECORDS, { metrics: ['lexical'], lang: 'en', segments: true, workers });
  const [none, one, three] = await Promise.all([0, 1, 3].map(scoreWith));
  expect(one).toEqual(none);
  expect(three).toEqual(none);
});

test.each([0, 2])('progress rises to the total, with %i workers', async (workers) => {
  const done = [];
  await score(RECORDS, {
    workers,
    onProgress: (progress) => done.push(progress.done / progress.total),
  });
  expect(done.length).toBeGreaterThan(3);
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect([done[0], done.at(-1)]).toEqual([0, 1]);
});

test.each([0, 2])(
  'cancelling stops one call and spares another, with %i workers',
  async (workers) => {
    const controller = new AbortController();
    const onProgress = ({ done }) => done > 0 && controller.abort();
    const [cancelled, spared] = await Promise.allSettled([
      score(RECORDS, { workers, signal: controller.signal, onProgress }),
      score(RECORDS, { workers }),
    ]);
    expect(cancelled.reason).toMatchObject({ name: 'AbortError', code: 'aborted' });
    expect(spared.value).toEqual(await score(RECORDS, { workers: 0 }));
  },
);

/** Scores one pair in a pool whose workers run the given scripts, and then the real one. */
function editsWith(scripts, signal?) {
  const script = async () => ({ default: scripts.shift() ?? coreScript });
  const texts = { segments: 1, references: 1, systems: 1, texts: ['a b c', 'a b'] };
  const request = { id: 'ter', settings: {}, context: { synonyms: [] } };
  return new Runner({ ...CORE, script }, { workers: 1, signal }, 0).run(
    'measureBatch',
    texts,
    [request],
    null,
  );
}

const onFirstJob = (action) => `{
  let messages = 0;
  require('node:worker_threads').parentPort.on('message', () => { if (++messages === 2) ${action}; });
} ${coreScript}`;

const ONE_EDIT_IN_THREE = [Float64Array.of(1, 3)];

test('a job whose worker dies is tried again', async () => {
  expect(await editsWith([onFirstJob('process.exit(1)')])).toEqual(ONE_EDIT_IN_THREE);
});

test('a job that kills two workers is an error', () =>
  expect(
    editsWith([onFirstJob('process.exit(1)'), onFirstJob('throw new Error("boom")')]),
  ).rejects.toMatchObject({
    code: 'worker-failed',
    message: expect.stringContaining('boom'),
  }));

test('where a worker cannot start, the job runs without one', async () => {
  expect(await editsWith(['throw new Error("forbidden")'])).toEqual(ONE_EDIT_IN_THREE);
});

test('cancelling ends a job that is under way', () =>
  expect(editsWith([onFirstJob('for (;;)')], AbortSignal.timeout(500))).rejects.toMatchObject({
    code: 'aborted',
  }));
