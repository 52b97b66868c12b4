import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathOverlap, typedOverlap } from '../../../src/runtime/kernels/bags.ts';
import { packLists } from '../../../src/runtime/kernels/sequences.ts';
import { countsByType, pathsOf, treeOfParents } from '../../oracles/linguistic.ts';
import { withKernels } from '../../support/kernels.ts';

const TYPES = 4;

function batchOf(text) {
  const upToThree = fc.integer({ min: 1, max: 3 });
  return (
    fc
      .record({ segments: upToThree, references: upToThree, systems: upToThree })
      .chain((layout) => {
        const count = layout.segments * (layout.references + layout.systems);
        return fc.tuple(
          fc.constant(layout),
          fc.array(text, { minLength: count, maxLength: count }),
          fc.boolean(),
        );
      })
      // Systems that agree share their rows.
      .map(([layout, texts, agree]) => [layout, agree ? texts.with(-1, texts.at(-2)) : texts])
  );
}

/** Checks the rows of every pair of output and reference. */
function expectRows({ starts, items }, { segments, references, systems }, bags) {
  let pair = 0;
  for (let first = 0; first < bags.length; first += references + systems) {
    for (let system = 0; system < systems; system++) {
      for (let r = 0; r < references; r++, pair++) {
        const rows = [];
        for (let at = starts[pair]; at < starts[pair + 1]; at += 4)
          rows.push([...items.subarray(at, at + 4)]);
        const expected = countsByType(bags[first + references + system], bags[first + r]);
        expect(rows.sort()).toEqual(expected.map(Object.values).sort());
      }
    }
  }
  expect(starts.length).toBe(segments * systems * references + 1);
}

test('typed overlap counts as a simple implementation does', async () => {
  const bag = fc.array(fc.tuple(fc.nat(TYPES - 1), fc.constantFrom(0, 1, 2, 3, 2 ** 31 - 1)), {
    maxLength: 30,
    size: 'max',
  });
  await withKernels((heap) =>
    fc.assert(
      fc.property(batchOf(bag), ([layout, bags]) => {
        const lists = packLists(
          bags.map((one) => one.flat()),
          TYPES,
        );
        expectRows(typedOverlap(heap, lists, layout), layout, bags);
      }),
    ),
  );
});

test('tree paths count as a simple implementation does', async () => {
  const forest = fc
    .array(fc.tuple(fc.nat(2), fc.nat(3)), { maxLength: 14, size: 'max' })
    .map((nodes) => nodes.map(([label, back], node) => [label, Math.max(-1, node - 1 - back)]));
  await withKernels((heap) =>
    fc.assert(
      fc.property(batchOf(forest), ([layout, forests]) => {
        const bags = forests.map((nodes) => {
          const tree = treeOfParents(
            nodes.map(([label]) => label),
            nodes.map(([, parent]) => parent),
          );
          return pathsOf(tree).map(([length, path]) => [length - 1, path]);
        });
        const lists = packLists(
          forests.map((nodes) => nodes.flat()),
          3,
        );
        expectRows(pathOverlap(heap, lists, layout, 4), layout, bags);
      }),
    ),
  );
});
