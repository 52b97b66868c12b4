// Reads a model: safetensors, as training/cotejo_training/export.py writes it.
import CRC32 from 'crc-32';
import { CotejoError } from '../../base/errors.ts';
import type { LemmaRule } from './lemmas.ts';

const FORMAT = 1;
/** Raise it whenever this folder's code changes a raw result, so that caches drop the old ones. */
const ANALYSIS_VERSION = 2;

/** What the ids in a raw result stand for. Plain data, and small. */
export interface ModelLabels {
  upos: string[];
  xpos: string[];
  casing: string[];
  entity: string[];
  relation: string[];
  /** Chains of phrases over the same words ("S+VP"). Id 0 is no phrase. */
  phrase: string[];
  /** Id 0 is no role. */
  role: string[];
  rules: LemmaRule[];
}

export interface Tensor {
  shape: number[];
  bytes: Uint8Array;
}

export interface Model {
  language: string;
  /** Names the weights and the code that reads them: equal hashes give equal raw results. */
  hash: string;
  labels: ModelLabels;
  /** The name and width of each part of a word's projection, in order. */
  parts: [string, number][];
  tensor(name: string): Tensor;
}

interface Description extends Pick<Model, 'language' | 'hash' | 'parts'> {
  format: number;
  labels: Omit<ModelLabels, 'rules'>;
  rules: LemmaRule[];
}

type Header = Record<string, { shape: number[]; data_offsets: [number, number] }> & {
  __metadata__?: { cotejo?: string };
};

/** Checks every byte, in a few milliseconds. The model keeps a view of `bytes`, not a copy. */
export function readModel(bytes: Uint8Array, fileName: string): Model {
  const refuse = (cause: string): CotejoError =>
    new CotejoError(
      'bad-asset',
      `The model file ${fileName} ${cause}. Check that this location holds the file from this version of Cotejo's "models" folder, or reinstall Cotejo.`,
    );
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < 16 || bytes[8] !== 0x7b || view.getUint32(4) !== 0)
    throw refuse(describeStranger(bytes));
  const end = bytes.length - 4;
  if (CRC32.buf(bytes.subarray(0, end)) !== view.getInt32(end, true)) {
    throw refuse(`is damaged or cut short: its ${bytes.length} bytes do not match their checksum`);
  }

  const dataStart = 8 + view.getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(8, dataStart))) as Header;
  const description = JSON.parse(header.__metadata__?.cotejo ?? '{}') as Description;
  if (description.format !== FORMAT) throw refuse('was made for another version of Cotejo');
  return {
    language: description.language,
    hash: `${description.hash}-${ANALYSIS_VERSION}`,
    labels: { ...description.labels, rules: description.rules },
    parts: description.parts,
    tensor(name) {
      const { shape, data_offsets: offsets } = header[name];
      return { shape, bytes: bytes.subarray(dataStart + offsets[0], dataStart + offsets[1]) };
    },
  };
}

function describeStranger(bytes: Uint8Array): string {
  if (bytes.length === 0) return 'is empty';
  const isMarkup = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)));
  return isMarkup ? 'is a web page, not a model' : 'is not a model';
}
