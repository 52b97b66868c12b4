import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMachine, type Machine } from '../../../src/annotate/model/machine.ts';
import { compileEmbedded } from '../../../src/runtime/kernels/compile.ts';
import encoded from '../../../src/runtime/kernels/generated/annotator.ts';

const module = await compileEmbedded(encoded);
const floats = (length: number, reach = 4) =>
  fc.float32Array({ minLength: length, maxLength: length, min: -reach, max: reach, noNaN: true });
const read = (machine: Machine, address: number, count: number) =>
  machine.floats.slice(address / 4, address / 4 + count);

test('an LSTM step follows its equations', () => {
  const width = 8;
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  const machine = createMachine(module);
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
          machine.store(Uint32Array.of(machine.store(fromInput))),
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

test('pairs of words are scored by a query, a rectified key and their distance', () => {
  const machine = createMachine(module);
  const padded = (...rows: number[][]) =>
    machine.store(Float32Array.from(rows.flatMap((row) => [...row, 0, 0, 0, 0, 0, 0])));
  const queries = padded([1, 2], [3, 4], [5, 6]);
  const keys = padded([1, -1], [0, 2], [-3, 1]);
  const rows = machine.store(Uint32Array.of(0, 32, 64));
  const bias = machine.store(Float32Array.of(100, 200, 300)) + 4;
  const target = machine.allocate(72);
  machine.kernels.scorePairs(target, rows, 3, queries, keys, 8, 0.5, bias, 1, false);
  expect([...new Float64Array(machine.bytes.buffer, target, 9)]).toEqual([
    200.5, 302, 301, 101.5, 204, 302, 102.5, 106, 203,
  ]);
});
