// The annotators' WASM kernels, and the memory that they work in. Addresses are in bytes.

/** See assembly/annotator/. */
interface Kernels {
  memory: WebAssembly.Memory;
  packWeights(target: number, source: number, outputs: number, inputs: number): void;
  quantizeRows(target: number, scales: number, source: number, rows: number, width: number): void;
  multiply(
    target: number,
    source: number,
    sourceScales: number,
    rows: number,
    weights: number,
    weightScales: number,
    bias: number,
    inputs: number,
    outputs: number,
  ): void;
  lstmCells(
    output: number,
    hidden: number,
    cells: number,
    inputGates: number,
    hiddenGates: number,
    rows: number,
    width: number,
  ): void;
  addInt8Row(target: number, source: number, width: number, scale: number): void;
  sumAndRectify(target: number, addresses: number, count: number, width: number): void;
  dot(a: number, b: number, width: number, floor: number): number;
}

/** A matrix product's weights, in the layout of `multiply`. */
export interface Linear {
  weights: number;
  scales: number;
  bias: number;
  inputs: number;
  /** Padded to a multiple of 8. */
  outputs: number;
}

/** Products are done four rows at a time, so they may touch this many rows more than asked. */
const SPARE_ROWS = 3;
export const MAX_ROWS = 512;
const MAX_INPUTS = 512;
const PAGE = 65_536;
// Pages that are never touched cost nothing, and memory that never grows keeps its views valid.
const PAGES = 320;

export class Machine {
  readonly kernels: Kernels;
  readonly bytes: Uint8Array;
  readonly floats: Float32Array;
  readonly integers: Uint32Array;
  readonly #quantized: number;
  readonly #rowScales: number;
  // The kernels keep their constants in the first page.
  #free = PAGE;

  constructor(module: WebAssembly.Module) {
    this.kernels = new WebAssembly.Instance(module).exports as unknown as Kernels;
    const { memory } = this.kernels;
    memory.grow(PAGES);
    this.bytes = new Uint8Array(memory.buffer);
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Uint32Array(memory.buffer);
    this.#quantized = this.allocate((MAX_ROWS + SPARE_ROWS) * MAX_INPUTS * 2);
    this.#rowScales = this.allocateRows(MAX_ROWS, 1);
  }

  /** Zeroed, and never freed. */
  allocate(size: number): number {
    const address = this.#free;
    this.#free += Math.ceil(size / 64) * 64;
    if (this.#free > this.bytes.length) throw new RangeError('The model is too large.');
    return address;
  }

  allocateRows(rows: number, width: number): number {
    return this.allocate((rows + SPARE_ROWS) * width * 4);
  }

  /** Copies data into a new block of `size` bytes. */
  store(data: ArrayBufferView, size = data.byteLength): number {
    const address = this.allocate(size);
    this.bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
    return address;
  }

  clear(address: number, floats: number): void {
    this.bytes.fill(0, address, address + floats * 4);
  }

  /** `weights` are int8, with one row and one scale for each output. */
  linear(weights: Uint8Array, scales: Float32Array, bias: Float32Array): Linear {
    const inputs = weights.length / scales.length;
    const outputs = Math.ceil(scales.length / 8) * 8;
    const packed = this.allocate(outputs * inputs * 2);
    // The buffer for activations is idle while a model loads.
    this.bytes.set(weights, this.#quantized);
    this.kernels.packWeights(packed, this.#quantized, scales.length, inputs);
    return {
      weights: packed,
      scales: this.store(scales, outputs * 4),
      bias: this.store(bias, outputs * 4),
      inputs,
      outputs,
    };
  }

  /** target = source × layer, for up to `MAX_ROWS` rows of floats. */
  apply(layer: Linear, target: number, source: number, rows: number): void {
    const { weights, scales, bias, inputs, outputs } = layer;
    this.kernels.quantizeRows(this.#quantized, this.#rowScales, source, rows, inputs);
    this.kernels.multiply(
      target,
      this.#quantized,
      this.#rowScales,
      rows,
      weights,
      scales,
      bias,
      inputs,
      outputs,
    );
  }
}
