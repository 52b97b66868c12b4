// Reads a SentencePiece .model file: a protocol buffer, of which a dozen fields matter here.
import { CotejoError } from '../../base/errors.ts';

export const PIECE_TYPES = { normal: 1, unknown: 2, userDefined: 4, unused: 5 } as const;
const ALGORITHMS = ['unigram', 'bpe', 'word', 'char'] as const;

export interface Piece {
  score: number;
  type: number;
}

export interface SpmModel {
  algorithm: (typeof ALGORITHMS)[number];
  /** Without those that no text is spelled with: controls, bytes and the unknown piece. */
  pieces: Map<string, Piece>;
  byteFallback: boolean;
  spaceIsSuffix: boolean;
  /** The normaliser's replacements: the length of a trie, the trie, and texts that end in zeros. */
  replacements: Uint8Array;
  addsSpace: boolean;
  squeezesSpaces: boolean;
  marksSpaces: boolean;
}

type Field = [id: number, value: number | Uint8Array];

function fieldsOf(bytes: Uint8Array): Field[] {
  let at = 0;
  const take = (count: number): Uint8Array => {
    if (at + count > bytes.length) throw new Error('It ends early.');
    return bytes.subarray(at, (at += count));
  };
  const integer = (): number => {
    for (let value = 0, scale = 1; ; scale *= 128) {
      if (at >= bytes.length) throw new Error('It ends early.');
      value += (bytes[at] & 127) * scale;
      if (bytes[at++] < 128) return value;
    }
  };
  const fields: Field[] = [];
  while (at < bytes.length) {
    const key = integer();
    const wire = key & 7;
    if (![0, 1, 2, 5].includes(wire)) throw new Error('It has a field of no known type.');
    fields.push([
      key >> 3,
      wire === 0 ? integer() : take(wire === 2 ? integer() : wire === 1 ? 8 : 4),
    ]);
  }
  return fields;
}

function bytesOf(value: Field[1] | undefined): Uint8Array {
  return typeof value === 'object' ? value : new Uint8Array();
}

function readPieces(fields: Field[]): Map<string, Piece> {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const spelled: number[] = [PIECE_TYPES.normal, PIECE_TYPES.userDefined, PIECE_TYPES.unused];
  const pieces = new Map<string, Piece>();
  let hasUnknown = false;
  for (const [id, value] of fields) {
    if (id !== 1) continue;
    const piece = new Map(fieldsOf(bytesOf(value)));
    const type = Number(piece.get(3) ?? PIECE_TYPES.normal);
    const { buffer, byteOffset, length } = bytesOf(piece.get(2));
    const score = length === 4 ? new DataView(buffer, byteOffset).getFloat32(0, true) : 0;
    if (spelled.includes(type)) pieces.set(decoder.decode(bytesOf(piece.get(1))), { score, type });
    hasUnknown ||= type === PIECE_TYPES.unknown;
  }
  if (!hasUnknown) throw new Error('It has no vocabulary.');
  return pieces;
}

export function readSpmModel(bytes: Uint8Array): SpmModel {
  try {
    const fields = fieldsOf(bytes);
    const [trainer, normaliser] = [2, 3].map(
      (wanted) => new Map(fieldsOf(bytesOf(fields.find(([id]) => id === wanted)?.[1]))),
    );
    // The vocabulary comes first, so a download that was cut off between pieces lacks these.
    if (trainer.size === 0 || normaliser.size === 0) throw new Error('It has no settings.');
    return {
      algorithm: ALGORITHMS[Number(trainer.get(3) ?? 1) - 1],
      pieces: readPieces(fields),
      byteFallback: trainer.get(35) === 1,
      spaceIsSuffix: trainer.get(24) === 1,
      replacements: bytesOf(normaliser.get(2)),
      addsSpace: normaliser.get(3) !== 0,
      squeezesSpaces: normaliser.get(4) !== 0,
      marksSpaces: normaliser.get(5) !== 0,
    };
  } catch (cause) {
    throw new CotejoError(
      'bad-file',
      'The SentencePiece model cannot be read. Give the whole .model file, not its .vocab or a tokenizer.json.',
      { cause, remedy: { spmModel: true } },
    );
  }
}
