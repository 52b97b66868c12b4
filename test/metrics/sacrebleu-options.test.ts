import { expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import fixture from '../fixtures/sacrebleu.json';

test.each(Object.entries(fixture.metrics))(
  '%s equals sacreBLEU on awkward text',
  async (name, wanted) => {
    const metric = `${name}${name.includes(':') ? ',' : ':'}compat=sacrebleu`;
    const { systems } = await score(fixture.records, { metrics: [metric], segments: true });
    expect(systems[0].scores[metric]).toMatchObject({
      score: expect.closeTo(wanted.score, 10),
      segments: wanted.segments.map((value) => expect.closeTo(value, 8)),
    });
  },
);
