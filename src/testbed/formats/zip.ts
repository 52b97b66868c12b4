import { unzipSync, type UnzipFileInfo } from 'fflate';
import { CotejoError, messageOf } from '../../errors.ts';
import type { InputFile } from '../draft.ts';
import { checkFileSize, FileError, MAX_UNZIPPED_BYTES, MAX_FILES } from '../limits.ts';

/** The wanted entries, by name. Their stated sizes are checked before anything is inflated. */
export function unzip(
  { path, bytes }: InputFile,
  wanted: (name: string) => boolean = () => true,
): Map<string, Uint8Array> {
  checkFileSize(path, bytes.length);
  let size = 0;
  let count = 0;
  const measure = ({ name, originalSize }: UnzipFileInfo): false => {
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
    return new Map(Object.entries(unzipSync(bytes, { filter })));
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
