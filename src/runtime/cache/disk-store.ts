// The cache on disk: a small file for each text. Processes share it without locks, because a file
// that is half written fails its checksum and is made again.
import type { builtin } from '../../base/platform.ts';
import type { Store } from './store.ts';

type Node = NonNullable<typeof builtin>;

/** Only this is ever deleted, whatever folder the user names. The format's version is inside it. */
const OWN_FOLDER = 'cotejo-annotations';
const VERSION = '1';
const MAX_BYTES = 500e6;
/** Keys spread evenly over the subfolders, so each keeps to its own share of the cap. */
const SUBFOLDERS = 256;
const BLOCK_BYTES = 4096;

export function usualFolder(node: Node): string {
  const { COTEJO_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const { join } = node('node:path');
  const inHome = process.platform === 'darwin' ? 'Library/Caches' : '.cache';
  return COTEJO_CACHE || XDG_CACHE_HOME || LOCALAPPDATA || join(node('node:os').homedir(), inHome);
}

export function openDiskStore(node: Node, folder: string, maxBytes = MAX_BYTES): Store {
  const fs = node('node:fs');
  const root = node('node:path').join(folder, OWN_FOLDER, VERSION);
  const subfolderOf = (key: string): string => `${root}/${key.slice(0, 2)}`;
  const fileOf = (key: string): string => `${subfolderOf(key)}/${key.slice(2)}`;
  const grown = new Set<string>();

  function readOne(key: string): Int32Array | undefined {
    try {
      return new Int32Array(new Uint8Array(fs.readFileSync(fileOf(key))).buffer);
    } catch {
      return undefined;
    }
  }

  function trim(subfolder: string): void {
    const files = fs.readdirSync(subfolder).map((name) => {
      const path = `${subfolder}/${name}`;
      const { size = 0, mtimeMs = 0 } = fs.statSync(path, { throwIfNoEntry: false }) ?? {};
      return { path, mtimeMs, bytes: Math.ceil(size / BLOCK_BYTES) * BLOCK_BYTES };
    });
    let room = maxBytes / SUBFOLDERS;
    for (const { path, bytes } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      room -= bytes;
      if (room < 0) fs.rmSync(path, { force: true });
    }
  }

  return {
    read: async (keys) => keys.map(readOne),
    async write(keys, values) {
      keys.forEach((key, index) => {
        const subfolder = subfolderOf(key);
        if (!grown.has(subfolder)) fs.mkdirSync(subfolder, { recursive: true, mode: 0o700 });
        grown.add(subfolder);
        fs.writeFileSync(fileOf(key), values[index]);
      });
    },
    close: async () => grown.forEach(trim),
  };
}

export function eraseDiskStore(node: Node, folder: string): Promise<void> {
  const path = node('node:path').join(folder, OWN_FOLDER);
  return node('node:fs/promises').rm(path, { recursive: true, force: true });
}
