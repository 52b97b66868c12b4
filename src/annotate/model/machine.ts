// The annotators' kernels: see assembly/annotator/.
import { MatrixMachine, type ProductKernels } from '../../runtime/matrix-machine.ts';

interface Kernels extends ProductKernels {
  lstmCells(
    output: number,
    hidden: number,
    cells: number,
    inputRows: number,
    gates: number,
    rows: number,
    width: number,
  ): void;
  addInt8Row(target: number, source: number, width: number, scale: number): void;
  sumAndRectify(target: number, addresses: number, count: number, width: number): void;
  dot(a: number, b: number, width: number): number;
  scorePairs(
    target: number,
    rows: number,
    length: number,
    queries: number,
    keys: number,
    width: number,
    scale: number,
    bias: number,
    maxDistance: number,
    forwardOnly: boolean,
  ): void;
  highest(values: number, count: number): number;
  bestTree(target: number, matrix: number, count: number, scratch: number): void;
  bestBrackets(
    target: number,
    logits: number,
    length: number,
    threshold: number,
    totals: number,
  ): number;
  bestTags(
    target: number,
    rows: number,
    length: number,
    scores: number,
    count: number,
    before: number,
    closed: number,
    totals: number,
  ): void;
}

export type Machine = MatrixMachine<Kernels>;

export const MAX_ROWS = 512;
const MAX_INPUTS = 512;

export function createMachine(module: WebAssembly.Module): Machine {
  return new MatrixMachine(module, MAX_ROWS, MAX_INPUTS);
}
