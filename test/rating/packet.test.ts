import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assignmentFor, plannedItems } from '../../src/rating/assignment.ts';
import { plannedSegments } from '../../src/rating/items.ts';
import { writePacket } from '../../src/rating/packet.ts';
import { checkPlan } from '../../src/rating/plan.ts';
import { BED, roundOf } from './support.ts';

function assigned(bed, plan = {}, name = 'rater-1') {
  const { round, items } = roundOf({ ranking: true, ...plan }, bed);
  return assignmentFor(items, round.plan, { name, group: '' });
}

function bedOf(outputs) {
  return {
    source: { name: 'source', lines: outputs.map((_, at) => `source ${at}`) },
    references: [],
    systems: outputs[0].map((_, system) => ({
      name: `engine-${system}`,
      lines: outputs.map((row) => row[system]),
    })),
  };
}

const packetOf = (assignment) => writePacket(assignment, { secret: 'secret' });

const LARGE = bedOf(Array.from({ length: 200 }, (_, at) => [`a ${at}`, `b ${at}`]));

test("a packet's bytes do not depend on which system gave which translation", () => {
  const row = fc.array(fc.constantFrom('uno', 'dos', 'tres', ''), { minLength: 3, maxLength: 3 });
  const rows = fc.array(fc.tuple(row, fc.nat(2)), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(rows, (all) => {
      const turned = all.map(([own, by]) => [...own.slice(by), ...own.slice(0, by)].reverse());
      const packet = packetOf(assigned(bedOf(all.map(([own]) => own))));
      expect(packet === packetOf(assigned(bedOf(turned)))).toBe(true);
      expect(packet.includes('engine-')).toBe(false);
    }),
    { numRuns: 40 },
  );
});

test('the same text is rated once, and is not ranked against itself', () => {
  const { tasks } = assigned(BED);
  expect(tasks.map(({ translations }) => translations.length)).toEqual([1, 1, 1, 1, 1, 2, 2]);
  expect(tasks.filter(({ source }) => source === 'Drink water.')).toHaveLength(1);
});

test('each rater has an order of their own, and either system comes first about as often', () => {
  const [first, second] = ['ana', 'bo'].map((name) => assigned(LARGE, {}, name).tasks);
  expect(first.filter(({ item }, at) => item === second[at].item).length).toBeLessThan(10);
  const leading = first.slice(400).filter(({ translations }) => translations[0][0] === 'a');
  expect(Math.abs(leading.length - 100)).toBeLessThan(25);
});

test('any text survives, and none ends its element', () => {
  const text = fc.string({
    unit: fc.constantFrom('</script>', '<!--', '<script>', '$&', '"', '\u2028'),
  });
  fc.assert(
    fc.property(text, (hostile) => {
      const assignment = assigned(bedOf([[hostile, 'b']]), { instructions: hostile }, hostile);
      const [, data] = /id="assignment">([^<]*)<\/script>/.exec(packetOf(assignment))!;
      expect(JSON.parse(data)).toEqual({ version: 2, key: expect.any(String), assignment });
    }),
    { numRuns: 30 },
  );
});

test('findings are in a packet only if the plan shows them', () => {
  const findingsOf = () => [{ severity: 'critical', message: 'A number changed.', segment: 1 }];
  const [hidden, shown] = [false, true].map((showFindings) => {
    const { round, items } = roundOf({ showFindings });
    return assignmentFor(items, round.plan, round.plan.raters[0], { findingsOf }).tasks[0];
  });
  expect(hidden).not.toHaveProperty('findings');
  expect(shown.findings).toEqual([{ severity: 'critical', message: 'A number changed.' }]);
});

test('a seed fixes a sample, and a larger sample holds it', () => {
  const sampled = (size, seed) => plannedSegments(LARGE, { sample: { size, seed } });
  expect(new Set(sampled(20, 7)).size).toBe(20);
  expect(sampled(50, 7)).toEqual(expect.arrayContaining(sampled(20, 7)));
  expect(sampled(20, 8)).not.toEqual(sampled(20, 7));
  expect(sampled(999, 7)).toHaveLength(200);
});

test('more items than the limit are refused', () => {
  const bed = bedOf(Array(100).fill(Array.from({ length: 40 }, (_, at) => `text ${at}`)));
  const { round, items } = roundOf({ ranking: true }, bed);
  expect(() => plannedItems(items, round.plan)).toThrow(/50,000 items.*Choose a sample/);
});

const scaleOf = (...labels) => labels.map((label) => ({ label }));

test.each([
  [{ scale: [] }, /Choose a scale/],
  [{ scale: scaleOf('good', 'Good') }, /"Good" twice/],
  [{ scale: scaleOf('3', '2', '1') }, /higher number/],
  [{ ranking: true, leftOut: ['aurora'] }, /needs two systems/],
  [{ raters: [{ name: 'Ana' }, { name: 'ana ' }] }, /Two raters/],
  [{ sample: { size: 0, seed: 1 } }, /whole number/],
])('refuses the plan %j', (plan, message) => {
  expect(() => checkPlan(roundOf(plan).round.plan, ['aurora', 'zephyr'])).toThrow(message);
});
