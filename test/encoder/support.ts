import { randomIndexes } from '../../src/base/random.ts';

/** Seeded values from -1 to 1. */
export function noise(count: number, seed: number) {
  const next = randomIndexes(seed);
  return Float32Array.from({ length: count }, () => next(20_001) / 10_000 - 1);
}
