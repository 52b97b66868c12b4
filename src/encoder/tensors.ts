// Reads safetensors files a tensor at a time, since a model may be larger than a worker's memory.
import type { Matrix } from '../runtime/matrix-machine.ts';
import { badModel, type ReadModelFile } from './files.ts';

interface Entry {
  file: string;
  dtype: string;
  shape: number[];
  start: number;
  end: number;
}

type Header = Record<string, { dtype: string; shape: number[]; data_offsets: [number, number] }>;

const MAX_HEADER_BYTES = 2 ** 24;

/** Checkpoints put the kind of model before each name, and old ones have Greek for LayerNorm's. */
function plainName(name: string): string {
  return name
    .replace(/^(bert|roberta)\./, '')
    .replace(/\.gamma$/, '.weight')
    .replace(/\.beta$/, '.bias');
}

async function readEntries(read: ReadModelFile, file: string): Promise<[string, Entry][]> {
  const opening = new Uint8Array(await read(file, 0, 9));
  const size =
    opening.length < 9 ? Infinity : Number(new DataView(opening.buffer).getBigUint64(0, true));
  try {
    if (size > MAX_HEADER_BYTES) throw new RangeError('No header.');
    const header = JSON.parse(new TextDecoder().decode(await read(file, 8, 8 + size))) as Header;
    delete header.__metadata__;
    return Object.entries(header).map(([name, { dtype, shape, data_offsets: offsets }]) => [
      plainName(name),
      { file, dtype, shape, start: 8 + size + offsets[0], end: 8 + size + offsets[1] },
    ]);
  } catch (cause) {
    const isPointer = new TextDecoder().decode(opening).startsWith('version ');
    throw badModel(
      isPointer
        ? `${file} is a Git LFS pointer, not the weights (run "git lfs pull")`
        : `${file} is not a safetensors file`,
      cause,
    );
  }
}

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const size =
    exponent === 0
      ? (bits & 1023) * 2 ** -24
      : ((bits & 1023) + 1024) * (1 << (exponent - 1)) * 2 ** -24;
  return bits & 0x8000 ? -size : size;
}

function toFloats(bytes: Uint8Array, dtype: string): Float32Array {
  // A copy, because the bytes may start at any offset.
  const { buffer } = new Uint8Array(bytes);
  if (dtype === 'F32') return new Float32Array(buffer);
  const halves = new Uint16Array(buffer);
  if (dtype === 'F16') return new Float32Array(halves).map(fromHalf);
  if (dtype === 'BF16')
    return new Float32Array(new Uint32Array(halves).map((bits) => bits << 16).buffer);
  throw badModel(`its weights are of type ${dtype}, not F32, F16 or BF16`);
}

export class Tensors {
  readonly #read: ReadModelFile;
  readonly #entries: Map<string, Entry>;

  private constructor(read: ReadModelFile, entries: Map<string, Entry>) {
    this.#read = read;
    this.#entries = entries;
  }

  static async open(read: ReadModelFile, files: readonly string[]): Promise<Tensors> {
    const entries = await Promise.all(files.map((file) => readEntries(read, file)));
    return new Tensors(read, new Map(entries.flat()));
  }

  shape(name: string): number[] {
    return this.#entry(name).shape;
  }

  bytes(name: string): Promise<Uint8Array> {
    const { file, start, end } = this.#entry(name);
    return this.#readWhole(file, start, end);
  }

  async floats(name: string): Promise<Float32Array> {
    return toFloats(await this.bytes(name), this.#entry(name).dtype);
  }

  async row(name: string, row: number): Promise<Float32Array> {
    const { file, dtype, shape, start, end } = this.#entry(name);
    if (!(row < shape[0])) throw badModel('its tokenizer has more pieces than its weights');
    const size = (end - start) / shape[0];
    return toFloats(
      await this.#readWhole(file, start + row * size, start + (row + 1) * size),
      dtype,
    );
  }

  /** Int8 weights have their scales beside them. */
  async matrix(name: string, outputs: number, inputs: number): Promise<Matrix> {
    const { dtype, shape } = this.#entry(name);
    if (String(shape) !== String([outputs, inputs]))
      throw badModel(
        `${name} is ${shape.join(' × ')}, where its configuration says ${outputs} × ${inputs}`,
      );
    if (dtype !== 'I8') return this.floats(name);
    return { values: await this.bytes(name), scales: await this.floats(`${name}.scale`) };
  }

  async #readWhole(file: string, start: number, end: number): Promise<Uint8Array> {
    const bytes = await this.#read(file, start, end);
    if (bytes.length < end - start) throw badModel(`${file} is cut short`);
    return bytes;
  }

  #entry(name: string): Entry {
    const entry = this.#entries.get(name);
    if (!entry) throw badModel(`its weights lack ${name}`);
    return entry;
  }
}
