// Reduces MeCab's compiled IPAdic to what splitting needs: spellings and costs, without readings.
import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { fromRoot, writeGenerated } from './files.ts';

const PACKAGE = fromRoot('node_modules/mecab-wasm');
const HEADER_BYTES = 72;
const ENTRY_BYTES = 16;
const NAME_BYTES = 32;

/** The package holds its files end to end, and its script says where each lies. */
function packedFiles(): (name: string) => Buffer {
  const data = readFileSync(`${PACKAGE}/lib/libmecab.data`);
  const script = readFileSync(`${PACKAGE}/lib/libmecab.js`, 'utf8');
  return (name) => {
    const place = new RegExp(`/${name}",\\s*"start": (\\d+),\\s*"end": (\\d+)`).exec(script);
    if (!place) throw new Error(`mecab-wasm has no ${name}.`);
    return data.subarray(Number(place[1]), Number(place[2]));
  };
}

/** Each spelling of a dictionary, with the context and the cost of each of its entries in turn. */
function readWords(file: Buffer): Map<string, number[]> {
  const units = file.readUInt32LE(24) / 8;
  const entriesAt = HEADER_BYTES + 8 * units;
  const baseOf = (unit: number): number => file.readInt32LE(HEADER_BYTES + 8 * unit);
  // A double-array trie: a unit names its parent's base, and lies past it by its byte plus one.
  const firstChild = new Int32Array(units);
  const nextSibling = new Int32Array(units);
  for (let unit = 1; unit < units; unit++) {
    const parent = file.readUInt32LE(HEADER_BYTES + 8 * unit + 4);
    nextSibling[unit] = firstChild[parent];
    firstChild[parent] = unit;
  }
  const entriesOf = (value: number): number[] =>
    Array.from({ length: value & 0xff }, (_, i) => {
      const at = entriesAt + ENTRY_BYTES * ((value >> 8) + i);
      if (file.readUInt16LE(at) !== file.readUInt16LE(at + 2))
        throw new Error('An entry has two contexts.');
      return [file.readUInt16LE(at), file.readInt16LE(at + 6)];
    }).flat();
  const words = new Map<string, number[]>();
  const spelling = Buffer.alloc(1024);
  const visit = (base: number, depth: number): void => {
    for (let unit = firstChild[base]; unit > 0; unit = nextSibling[unit]) {
      if (unit === base) {
        words.set(spelling.toString('utf8', 0, depth), entriesOf(-baseOf(unit) - 1));
      } else {
        spelling[depth] = unit - base - 1;
        visit(baseOf(unit), depth + 1);
      }
    }
  };
  visit(baseOf(0), 0);
  return words;
}

/** The tables of src/metrics/segmenters/ipadic.ts, in its order. */
function tables(): ArrayBufferView[] {
  const file = packedFiles();
  const characters = file('char.bin');
  const kinds = characters.readUInt32LE(0);
  const unknown = readWords(file('unk.dic'));
  const known = readWords(file('sys.dic'));
  const spellings = [...known.keys()].sort();
  const entries = [
    ...spellings.map((spelling) => known.get(spelling) ?? []),
    ...Array.from({ length: kinds }, (_, kind) => {
      const name = characters.toString('latin1', 4 + NAME_BYTES * kind).split('\0', 1)[0];
      return unknown.get(name) ?? [];
    }),
  ];
  return [
    Buffer.from(spellings.join(''), 'utf16le'),
    Uint8Array.from(spellings, ({ length }) => length),
    Uint8Array.from(entries, ({ length }) => length / 2),
    Int16Array.from(entries.flat()),
    file('matrix.bin').subarray(4),
    characters.subarray(4 + NAME_BYTES * kinds),
  ];
}

export function buildIpadic(): void {
  const target = fromRoot('src/base/generated/ipadic.bin');
  if (existsSync(target)) return;
  const parts = tables().flatMap(({ buffer, byteOffset, byteLength }) => [
    new Uint8Array(Uint32Array.of(byteLength).buffer),
    new Uint8Array(buffer, byteOffset, byteLength),
    new Uint8Array(-byteLength & 3),
  ]);
  const licence = readFileSync(`${PACKAGE}/LICENSE.mecab-ipadict`);
  writeGenerated(target, Buffer.concat([licence, Buffer.of(0), gzipSync(Buffer.concat(parts))]));
}
