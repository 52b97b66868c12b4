import { describe, expect, it } from 'vitest';
import { NO_CORRECTIONS } from '../../src/study/corrections.ts';
import { previewOf } from '../../src/study/preview.ts';

const filesOf = (texts) =>
  Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));
const withoutOrigins = (bed) =>
  JSON.parse(JSON.stringify(bed, (key, value) => (key === 'origin' ? undefined : value)));

describe("a study's own texts in the preview", () => {
  const bed = {
    systems: ['reference', 'b.1'].map((name) => ({ name, lines: ['one\ntwo', '', name] })),
    references: [
      { name: 'output', lines: ['uno', null, 'tres'] },
      { name: 'other', lines: [null, 'dos', 'tres'] },
    ],
    source: { name: 'en', lines: ['a', 'b', 'c'] },
    documents: { name: 'doc', lines: ['d', 'd', 'e'] },
    ids: { name: 'id', lines: ['x', 'y', 'z'] },
    labels: [{ name: 'domain', lines: ['news', 'news', 'chat'] }],
    outside: [
      {
        name: 'my comet',
        higherIsBetter: false,
        systems: [{ name: 'b.1', lines: [1e-7, null, -2] }],
      },
    ],
  };

  it('come back unchanged, whatever their names suggest', async () => {
    const preview = await previewOf({ files: [], bed }, NO_CORRECTIONS);
    expect([preview.problem, preview.question]).toEqual([undefined, undefined]);
    expect(withoutOrigins(preview.bed)).toMatchObject(bed);
  });

  it("line up with a further file that still has the test set's marker", async () => {
    const files = filesOf({ 'new.txt': 'CANARY GUID 1\nfirst\nsecond\nthird\n' });
    const preview = await previewOf({ files, bed: { ...bed, skipped: 1 } }, NO_CORRECTIONS);
    const { systems, ...rest } = withoutOrigins(preview.bed);
    expect(systems).toEqual([...bed.systems, { name: 'new', lines: ['first', 'second', 'third'] }]);
    expect(rest).toMatchObject({ skipped: 1, references: bed.references, outside: bed.outside });
  });
});
