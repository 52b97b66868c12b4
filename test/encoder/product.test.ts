// The integer products of the annotators and the encoder, against plain sums.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileEmbedded } from '../../src/runtime/kernels/compile.ts';
import encoded from '../../src/runtime/kernels/generated/encoder.ts';
import { MatrixMachine, type Matrix } from '../../src/runtime/matrix-machine.ts';
import { noise } from './support.ts';

const module = await compileEmbedded(encoded);

function multiply(source: Float32Array, inputs: number, matrix: Matrix, bias: Float32Array) {
  const rows = source.length / inputs;
  const machine = new MatrixMachine(module, 600, Math.max(64, inputs));
  const layer = machine.linear([matrix, bias]);
  const target = machine.allocateRows(rows, layer.outputs);
  machine.apply(layer, target, machine.store(source), rows);
  return Array.from({ length: rows }, (_, row) => [
    ...machine.floatsAt(target + row * layer.outputs * 4, bias.length),
  ]);
}

// Rows fall on both sides of where Strassen's method starts, and sizes of where a block ends.
const shapes = fc.record({
  rows: fc.oneof(fc.integer({ min: 1, max: 90 }), fc.constant(581)),
  inputs: fc.constantFrom(8, 24, 80),
  outputs: fc.integer({ min: 1, max: 41 }),
  isFloat: fc.boolean(),
  seed: fc.nat(),
});

test('a product equals the plain sum, and a row gives the same bits alone as among others', () => {
  fc.assert(
    fc.property(shapes, ({ rows, inputs, outputs, isFloat, seed }) => {
      const source = noise(rows * inputs, seed);
      const bias = noise(outputs, seed + 1);
      const values = Int8Array.from(noise(outputs * inputs, seed + 2), (value) => value * 127);
      const scales = noise(outputs, seed + 3).map((value) => value / 128);
      const weights = Float32Array.from(
        values,
        (value, at) => value * scales[Math.floor(at / inputs)],
      );
      const matrix = isFloat ? weights : { values, scales };
      const result = multiply(source, inputs, matrix, bias);
      const errors = result.flatMap((sums, row) =>
        sums.map((sum, output) => {
          for (let i = 0; i < inputs; i++)
            sum -= source[row * inputs + i] * weights[output * inputs + i];
          return Math.abs(sum - bias[output]);
        }),
      );
      expect(Math.max(...errors)).toBeLessThan(0.003);
      const row = seed % rows;
      expect(
        multiply(source.subarray(row * inputs, (row + 1) * inputs), inputs, matrix, bias),
      ).toEqual([result[row]]);
    }),
    { numRuns: 40, examples: [[{ rows: 70, inputs: 8, outputs: 790, isFloat: false, seed: 1 }]] },
  );
});

// With 8 terms both operands reach their largest value, and four such are added up in int16.
test.each([8, 512, 4096])('the largest sum of %i terms does not overflow', (inputs) => {
  const source = new Float32Array(64 * inputs).fill(1);
  const integers = {
    values: new Int8Array(16 * inputs).fill(127),
    scales: new Float32Array(16).fill(1),
  };
  for (const matrix of [integers, new Float32Array(16 * inputs).fill(127)]) {
    for (const sum of multiply(source, inputs, matrix, new Float32Array(16)).flat()) {
      expect(sum / (inputs * 127)).toBeCloseTo(1, 2);
    }
  }
});
