import CRC32 from 'crc-32';
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { CotejoError, messageOf } from '../../base/errors.ts';
import type { InputFile } from '../../model/draft.ts';
import { checkFileSize, FileError, MAX_UNZIPPED_BYTES, MAX_FILES } from '../limits.ts';

/** The checksums in the archive's directory, which fflate does not compare. None for ZIP64. */
function statedChecksums(bytes: Uint8Array): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = bytes.length - 22;
  while (view.getUint32(end, true) !== 0x06054b50) end--;
  const checksums: number[] = [];
  let at = view.getUint32(end + 16, true);
  while (at < end && view.getUint32(at, true) === 0x02014b50) {
    checksums.push(view.getInt32(at + 16, true));
    at += [28, 30, 32].reduce((size, field) => size + view.getUint16(at + field, true), 46);
  }
  return checksums;
}

/** The wanted entries, by name. Their stated sizes are checked before anything is inflated. */
export function unzip(
  { path, bytes }: InputFile,
  wanted: (name: string) => boolean = () => true,
): Map<string, Uint8Array> {
  checkFileSize(path, bytes.length);
  let size = 0;
  const places = new Map<string, number>();
  let count = 0;
  const measure = ({ name, originalSize, size: packed }: UnzipFileInfo): false => {
    if (packed > 2 * originalSize + 1000) throw new Error(`${name} states a wrong size`);
    places.set(name, count);
    if (wanted(name)) size += originalSize;
    if (size <= MAX_UNZIPPED_BYTES && ++count <= MAX_FILES) return false;
    throw new FileError(
      'too-large',
      path,
      `an archive may unzip to ${MAX_UNZIPPED_BYTES / 1e6} MB in ` +
        `${MAX_FILES.toLocaleString('en')} files, and this one holds more. Split it.`,
    );
  };
  try {
    unzipSync(bytes, { filter: measure });
    const filter = ({ name }: UnzipFileInfo): boolean => !/[\\/]$/.test(name) && wanted(name);
    const entries = new Map(Object.entries(unzipSync(bytes, { filter })));
    const checksums = statedChecksums(bytes);
    for (const [name, content] of entries) {
      const stated = checksums[places.get(name) ?? -1];
      if (stated !== undefined && stated !== CRC32.buf(content))
        throw new Error(`${name} fails its checksum`);
    }
    return entries;
  } catch (error) {
    if (error instanceof CotejoError) throw error;
    throw new FileError(
      'bad-file',
      path,
      `this cannot be unzipped (${messageOf(error)}). It is damaged, has a password, or is not ` +
        'what its extension says. Save it again.',
    );
  }
}
