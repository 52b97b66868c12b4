// An instance of the kernels, and the copying of data into and out of its memory.
import { CotejoError } from '../../base/errors.ts';
import { classify } from './schemes.ts';

type Kernel = (...parameters: number[]) => number;

type KernelName =
  | 'alignWithShifts'
  | 'allocate'
  | 'commonSubsequences'
  | 'createSequences'
  | 'decodeTexts'
  | 'editDistances'
  | 'informationWeights'
  | 'internTokens'
  | 'lastSpellings'
  | 'mark'
  | 'matchedRuns'
  | 'meteorAlignments'
  | 'ngramInformation'
  | 'ngramMatches'
  | 'release'
  | 'replaceTexts'
  | 'resampledCorrelations'
  | 'resampledSums'
  | 'separateTokens'
  | 'shiftedEdits'
  | 'skipBigrams'
  | 'treePaths'
  | 'typedOverlap'
  | 'unusualTexts'
  | 'weightedSubsequences';

type Exports = Record<KernelName, Kernel> & { memory: WebAssembly.Memory };

/** WebAssembly memory never shrinks, so an instance that grew past this is let go after use. */
const MAX_IDLE_BYTES = 96 * 2 ** 20;

export class Heap {
  readonly kernels: Exports;

  constructor(instance: WebAssembly.Instance) {
    this.kernels = instance.exports as Exports;
  }

  /** A view that lasts until the next call into the kernels, which may move the memory. */
  integers(address: number, length: number): Int32Array {
    return new Int32Array(this.kernels.memory.buffer, address >>> 0, length);
  }

  /** A copy. */
  floats(address: number, length: number): Float64Array {
    return new Float64Array(this.kernels.memory.buffer, address >>> 0, length).slice();
  }

  bytes(address: number, length: number): Uint8Array {
    return new Uint8Array(this.kernels.memory.buffer, address >>> 0, length);
  }

  /** Copies an array in, and gives its address. */
  put(values: ArrayBufferView): number {
    const address = this.kernels.allocate(values.byteLength);
    const source = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.bytes(address, values.byteLength).set(source);
    return address;
  }

  /** Frees whatever the work allocates. */
  scoped<T>(work: () => T): T {
    const mark = this.kernels.mark();
    const result = work();
    this.kernels.release(mark);
    return result;
  }
}

const idle: Heap[] = [];

function outOfMemory(): never {
  throw new CotejoError('too-large', 'There is not enough memory. Score the input in parts.');
}

/** Lends an instance. Work may wait, and so overlap other work: each gets its own. */
export async function withHeap<T>(
  module: WebAssembly.Module,
  work: (heap: Heap) => T | Promise<T>,
): Promise<T> {
  const heap =
    idle.pop() ??
    new Heap(await WebAssembly.instantiate(module, { host: { classify, outOfMemory } }));
  const mark = heap.kernels.mark();
  const result = await work(heap);
  heap.kernels.release(mark);
  if (idle.length < 2 && heap.kernels.memory.buffer.byteLength < MAX_IDLE_BYTES) idle.push(heap);
  return result;
}
