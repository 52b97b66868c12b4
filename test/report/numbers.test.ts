import { expect, test } from 'vitest';
import { formatNumber } from '../../src/report/numbers.ts';

// As Python's format() prints them, but for the sign of zero.
test.each([
  [0.125, 2, '0.12'],
  [0.375, 2, '0.38'],
  [2.675, 2, '2.67'],
  [12.5, 0, '12'],
  [13.5, 0, '14'],
  [-0.625, 2, '-0.62'],
  [99.999, 2, '100.00'],
  [-0.001, 2, '0.00'],
  [null, 2, 'n/a'],
])('%s to %i decimals is %s', (value, digits, text) =>
  expect(formatNumber(value, digits)).toBe(text),
);
