import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { hasShared, sharedLines, sharedPath } from '../support/shared.ts';

function pearson(xs, ys) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [meanX, meanY] = [mean(xs), mean(ys)];
  const moment = (as, meanA, bs, meanB) => mean(as.map((a, i) => (a - meanA) * (bs[i] - meanB)));
  return (
    moment(xs, meanX, ys, meanY) /
    Math.sqrt(moment(xs, meanX, xs, meanX) * moment(ys, meanY, ys, meanY))
  );
}

const CORPUS_TOLERANCE = { exact: 1e-6, close: 0.1, approximate: 1 };

const files = hasShared
  ? readdirSync(sharedPath('expected')).filter((f) => f.endsWith('.json'))
  : [];

describe.skipIf(!hasShared)('agreement with the reference scorers', () => {
  test('there are expected scores', () => expect(files).not.toEqual([]));

  describe.each(files)('%s', (file) => {
    const expected = JSON.parse(readFileSync(sharedPath('expected', file), 'utf8'));
    const lines = (folder, name) => sharedLines('beds', expected.bed, folder, `${name}.txt`);
    const references = expected.references.map((name) => lines('refs', name));
    const records = lines('systems', expected.system).map((hypothesis, i) => ({
      hypothesis,
      references: references.map((reference) => reference[i]),
    }));

    test.each(Object.keys(expected.metrics))('%s', async (name) => {
      const wanted = expected.metrics[name];
      const isSacrebleu = /^(bleu|chrf|ter)/.test(name) && !name.includes('compat=');
      const metric = isSacrebleu
        ? `${name}${name.includes(':') ? ',' : ':'}compat=sacrebleu`
        : name;
      const result = await score(records, {
        metrics: [metric, name],
        lang: expected.lang,
        segments: true,
      });
      const got = result.systems[0].scores[metric];
      // The defaults depart only on decomposed accents, blank references and TER without spaces.
      const departs =
        expected.bed === 'edge-cases' || (/^ter/.test(name) && /^(zh|ja)/.test(expected.lang));
      if (!departs) expect(result.systems[0].scores[name].score).toBe(got.score);
      const defined = [...wanted.segments.keys()].filter((i) => wanted.segments[i] !== null);
      const ours = defined.map((i) => got.segments[i]);
      const theirs = defined.map((i) => wanted.segments[i]);
      const further = (limit) =>
        defined.filter((_, i) => !(Math.abs(ours[i] - theirs[i]) <= limit));

      expect(Math.abs(got.score - wanted.score)).toBeLessThan(CORPUS_TOLERANCE[wanted.agreement]);
      if (wanted.agreement === 'exact') expect(further(1e-6)).toEqual([]);
      if (wanted.agreement === 'close') {
        expect(further(0.01).length).toBeLessThanOrEqual(0.02 * defined.length);
      }
      if (wanted.agreement === 'approximate') expect(pearson(ours, theirs)).toBeGreaterThan(0.98);
    });
  });
});
