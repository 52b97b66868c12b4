import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Machine } from '../../../src/annotate/model/machine.ts';
import { compileEmbedded } from '../../../src/runtime/kernels/compile.ts';
import encoded from '../../../src/runtime/kernels/generated/annotator.ts';

const module = await compileEmbedded(encoded);
const floats = (length: number, reach = 4) =>
  fc.float32Array({ minLength: length, maxLength: length, min: -reach, max: reach, noNaN: true });
const read = (machine: Machine, address: number, count: number) =>
  machine.floats.slice(address / 4, address / 4 + count);

test('a product equals the plain sum, for any shape', () => {
  const cases = fc
    .record({
      rows: fc.integer({ min: 1, max: 37 }),
      inputs: fc.constantFrom(8, 24, 80),
      outputs: fc.integer({ min: 1, max: 20 }),
    })
    .chain(({ rows, inputs, outputs }) =>
      fc.record({
        inputs: fc.constant(inputs),
        source: floats(rows * inputs),
        weights: fc.int8Array({
          minLength: inputs * outputs,
          maxLength: inputs * outputs,
          min: -127,
        }),
        scales: floats(outputs, 1 / 128),
        bias: floats(outputs),
      }),
    );
  fc.assert(
    fc.property(cases, ({ inputs, source, weights, scales, bias }) => {
      const machine = new Machine(module);
      const rows = source.length / inputs;
      const layer = machine.linear(new Uint8Array(weights.buffer), scales, bias);
      const target = machine.allocateRows(rows, layer.outputs);
      machine.apply(layer, target, machine.store(source), rows);
      const result = read(machine, target, rows * layer.outputs);
      for (let row = 0; row < rows; row++) {
        bias.forEach((start, output) => {
          let sum = start;
          for (let i = 0; i < inputs; i++)
            sum += source[row * inputs + i] * weights[output * inputs + i] * scales[output];
          expect(result[row * layer.outputs + output]).toBeCloseTo(sum, 2);
        });
      }
    }),
    { numRuns: 30 },
  );
});

test('the largest sum does not overflow', () => {
  const machine = new Machine(module);
  const layer = machine.linear(
    new Uint8Array(512).fill(127),
    Float32Array.of(1),
    Float32Array.of(0),
  );
  const target = machine.allocateRows(1, 8);
  machine.apply(layer, target, machine.store(new Float32Array(512).fill(1)), 1);
  expect(read(machine, target, 1)[0]).toBeCloseTo(512 * 127, 1);
});

test('an LSTM step follows its equations', () => {
  const width = 8;
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  const machine = new Machine(module);
  fc.assert(
    fc.property(
      floats(4 * width, 16),
      floats(4 * width),
      floats(width),
      floats(width),
      (fromInput, fromHidden, before, residual) => {
        const [output, hidden, cells] = [residual, before, before].map((row) => machine.store(row));
        machine.kernels.lstmCells(
          output,
          hidden,
          cells,
          machine.store(fromInput),
          machine.store(fromHidden),
          1,
          width,
        );
        for (let unit = 0; unit < width; unit++) {
          const [i, f, g, o] = [0, 1, 2, 3].map(
            (gate) => fromInput[gate * width + unit] + fromHidden[gate * width + unit],
          );
          const cell = sigmoid(f) * before[unit] + sigmoid(i) * Math.tanh(g);
          const state = sigmoid(o) * Math.tanh(cell);
          expect(read(machine, cells, width)[unit]).toBeCloseTo(cell, 3);
          expect(read(machine, hidden, width)[unit]).toBeCloseTo(state, 3);
          expect(read(machine, output, width)[unit]).toBeCloseTo(residual[unit] + state, 3);
        }
      },
    ),
  );
});

test('a dot product can rectify its second row', () => {
  const machine = new Machine(module);
  const a = machine.store(Float32Array.of(1, 2, 3, 4));
  const b = machine.store(Float32Array.of(1, -1, 2, -2));
  expect(machine.kernels.dot(a, b, 4, -Infinity)).toBe(-3);
  expect(machine.kernels.dot(a, b, 4, 0)).toBe(7);
});
