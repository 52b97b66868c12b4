// A network's WASM kernels, and the memory that they work in. Addresses are in bytes.

/** See assembly/matrix/. */
export interface ProductKernels {
  memory: WebAssembly.Memory;
  packWeights(target: number, source: number, outputs: number, inputs: number): void;
  packFloatWeights(
    target: number,
    scales: number,
    source: number,
    outputs: number,
    inputs: number,
  ): void;
  quantizeRows(
    target: number,
    scales: number,
    source: number,
    rows: number,
    width: number,
    weightLength: number,
  ): void;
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
    scratch: number,
  ): void;
  scratchSize(inputs: number): number;
}

/** A matrix product's weights, in the layout of `multiply`. */
export interface Linear {
  weights: number;
  scales: number;
  bias: number;
  inputs: number;
  /** Padded to a multiple of 8. */
  outputs: number;
  /** No output's integer weights are longer than this, as a vector. */
  weightLength: number;
}

/** One row for each output: floats, or int8 with a scale for each row. */
export type Matrix = Float32Array | { values: Int8Array | Uint8Array; scales: Float32Array };

/** Kernels work on rows in fours and eights, so they may touch this many more than asked. */
const SPARE_ROWS = 7;
const PAGE = 65_536;
/** What `packFloatWeights` scales each output to, with room for rounding. */
const FLOAT_WEIGHT_LENGTH = 46_000;

export class MatrixMachine<Kernels extends ProductKernels> {
  readonly kernels: Kernels;
  /** Views of the whole memory. An allocation may replace them. */
  bytes = new Uint8Array();
  floats = new Float32Array();
  integers = new Uint32Array();
  readonly #quantized: number;
  readonly #quantizedSize: number;
  readonly #rowScales: number;
  readonly #scratch: number;
  // The kernels keep their constants in the first page.
  #free = PAGE;

  constructor(module: WebAssembly.Module, maxRows: number, maxInputs: number) {
    this.kernels = new WebAssembly.Instance(module).exports as unknown as Kernels;
    this.#quantizedSize = (maxRows + SPARE_ROWS) * maxInputs * 2;
    this.#quantized = this.allocate(this.#quantizedSize);
    this.#rowScales = this.allocateRows(maxRows, 1);
    this.#scratch = this.allocate(this.kernels.scratchSize(maxInputs));
  }

  /** Zeroed, and never freed. */
  allocate(size: number): number {
    const address = this.#free;
    this.#free += Math.ceil(size / 64) * 64;
    if (this.#free > this.bytes.length) {
      const { memory } = this.kernels;
      // Pages that are never touched cost nothing, so it grows in large steps.
      memory.grow(Math.ceil((this.#free - memory.buffer.byteLength) / PAGE) + 256);
      this.bytes = new Uint8Array(memory.buffer);
      this.floats = new Float32Array(memory.buffer);
      this.integers = new Uint32Array(memory.buffer);
    }
    return address;
  }

  allocateRows(rows: number, width: number): number {
    return this.allocate((rows + SPARE_ROWS) * width * 4);
  }

  /** Copies data into a new block of `size` bytes. */
  store(data: ArrayBufferView, size = data.byteLength): number {
    const address = this.allocate(size);
    this.#copy(address, data);
    return address;
  }

  /** A view, valid until the next allocation. */
  floatsAt(address: number, count: number): Float32Array {
    return this.floats.subarray(address / 4, address / 4 + count);
  }

  clear(address: number, floats: number): void {
    this.bytes.fill(0, address, address + floats * 4);
  }

  /** Several matrices make one product, with their outputs side by side. */
  linear(...parts: [matrix: Matrix, bias: Float32Array][]): Linear {
    const [first, { length }] = parts[0];
    const isFloat = first instanceof Float32Array;
    const inputs = (isFloat ? first : first.values).length / length;
    const outputs = Math.ceil(parts.reduce((sum, [, bias]) => sum + bias.length, 0) / 8) * 8;
    const layer = {
      weights: this.allocate(outputs * inputs * 2),
      scales: this.allocate(outputs * 4),
      bias: this.allocate(outputs * 4),
      inputs,
      outputs,
      weightLength: isFloat ? FLOAT_WEIGHT_LENGTH : 128 * Math.sqrt(inputs),
    };
    let output = 0;
    for (const [matrix, bias] of parts) {
      this.#copy(layer.bias + output * 4, bias);
      this.#pack(layer, output, matrix, bias.length);
      output += bias.length;
    }
    return layer;
  }

  /** target = source × layer, for up to `maxRows` rows of floats. */
  apply(layer: Linear, target: number, source: number, rows: number): void {
    const { weights, scales, bias, inputs, outputs, weightLength } = layer;
    this.kernels.quantizeRows(this.#quantized, this.#rowScales, source, rows, inputs, weightLength);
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
      this.#scratch,
    );
  }

  #pack(
    { weights, scales, inputs }: Linear,
    firstOutput: number,
    matrix: Matrix,
    outputs: number,
  ): void {
    // The buffer for activations is idle while a model loads, and takes whole panels at a time.
    const staging = this.#quantized;
    const step = Math.floor(this.#quantizedSize / (inputs * 32)) * 8;
    for (let done = 0; done < outputs; done += step) {
      const count = Math.min(step, outputs - done);
      const target = weights + (firstOutput + done) * inputs * 2;
      const targetScales = scales + (firstOutput + done) * 4;
      if (matrix instanceof Float32Array) {
        this.#copy(staging, matrix.subarray(done * inputs, (done + count) * inputs));
        this.kernels.packFloatWeights(target, targetScales, staging, count, inputs);
      } else {
        this.#copy(staging, matrix.values.subarray(done * inputs, (done + count) * inputs));
        this.kernels.packWeights(target, staging, count, inputs);
        this.#copy(targetScales, matrix.scales.subarray(done, done + count));
      }
    }
  }

  #copy(address: number, data: ArrayBufferView): void {
    this.bytes.set(new Uint8Array(data.buffer, data.byteOffset, data.byteLength), address);
  }
}
