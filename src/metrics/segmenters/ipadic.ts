// The Japanese dictionary, as scripts/build-ipadic.ts writes it: a licence, a zero, gzipped tables.
import { assetUrl, badAsset, loadAsset, type AssetOptions } from '../../base/assets.ts';

export interface Dictionary {
  /** Every spelling, sorted and end to end, and where each starts. */
  letters: Uint16Array;
  spellingStarts: Int32Array;
  /** Where the entries of each spelling start, and then those of each kind of unknown word. */
  entryStarts: Int32Array;
  /** A context and a cost for each entry. */
  entries: Int16Array;
  /** A square: the cost of the row's context after the column's. */
  connections: Int16Array;
  /** MeCab's bit fields for each character of the basic plane. */
  characters: Int32Array;
}

function startsOf(counts: Uint8Array): Int32Array {
  const starts = new Int32Array(counts.length + 1);
  for (let i = 0; i < counts.length; i++) starts[i + 1] = starts[i] + counts[i];
  return starts;
}

async function unpack(file: Uint8Array<ArrayBuffer>): Promise<Dictionary> {
  const packed = new Blob([file.subarray(file.indexOf(0) + 1)]).stream();
  const tables = await new Response(
    packed.pipeThrough(new DecompressionStream('gzip')),
  ).arrayBuffer();
  let at = 0;
  const next = (): ArrayBuffer => {
    const [length] = new Uint32Array(tables, at, 1);
    const start = at + 4;
    at = start + length + (-length & 3);
    return tables.slice(start, start + length);
  };
  return {
    letters: new Uint16Array(next()),
    spellingStarts: startsOf(new Uint8Array(next())),
    entryStarts: startsOf(new Uint8Array(next())),
    entries: new Int16Array(next()),
    connections: new Int16Array(next()),
    characters: new Int32Array(next()),
  };
}

export function loadIpadic(options: AssetOptions): Promise<Dictionary> {
  const url = assetUrl('ipadic.bin', options);
  const open = (bytes: Uint8Array<ArrayBuffer>): Promise<Dictionary> =>
    unpack(bytes).catch((cause: unknown) => {
      throw badAsset(url, 'is not the Japanese dictionary', cause);
    });
  return loadAsset(url, open, options.signal);
}
