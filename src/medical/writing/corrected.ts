// The translation's own file, with the corrections written into it.
import { FileError } from '../../files/limits.ts';
import { fileNameOf, stemOf } from '../../files/paths.ts';
import type { Edits, TextDocument } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import { readDocuments } from '../opening/open.ts';
import { formatFor, optionsFor } from '../opening/reading.ts';
import type { Pair } from '../pairs.ts';
import type { MedicalReview } from '../review.ts';
import { editsOf } from './placement.ts';
import { agrees } from './read-back.ts';

function refuse(
  path: string,
  problem = 'the corrections could not be written into this file exactly.',
): never {
  throw new FileError('bad-file', path, `${problem} Download both texts side by side instead.`);
}

function isOfFile(pairs: readonly Pair[], { units }: TextDocument): boolean {
  const texts = new Map(units.map(({ address, text }) => [address, text]));
  return pairs
    .flatMap(({ target }) => target)
    .every(
      ({ address, start, text }) => !address || (texts.get(address) ?? '').startsWith(text, start),
    );
}

/**
 * The file is read back before it is handed over, so a correction is never lost or misplaced. With
 * an author, a Word document has them as tracked changes.
 */
export async function correctedFile(
  { origin, pairs }: MedicalReview,
  author?: string,
): Promise<InputFile> {
  const { files, choices } = origin;
  const file = files[origin.target];
  const format = await formatFor(file, choices, files.length === 1);
  if (!format?.write) refuse(file.path, 'corrections cannot be written into this kind of file.');
  const { documents } = await readDocuments(files, choices);
  const [source, target] = [documents[origin.source], documents[origin.target]];
  if (!isOfFile(pairs, target)) refuse(file.path);
  let edits: Edits;
  try {
    edits = editsOf(pairs, source, target);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    refuse(file.path, 'it has no place for a translation that you added.');
  }
  const name = fileNameOf(file.path);
  const path = `${stemOf(name)} (corrected)${name.slice(stemOf(name).length)}`;
  if (edits.texts.size + edits.additions.length === 0) return { path, bytes: file.bytes };
  if (
    edits.additions.length > 0 &&
    target.units.every(({ kind, flow }) => kind === 'cell' && !flow)
  )
    refuse(file.path, 'it has no row for a translation that you added.');

  const options = optionsFor(file, choices);
  const bytes = await format.write(file, edits, {
    ...options,
    author,
    original: files[origin.source],
  });
  const { asWritten = (text: string): string => text } = format;
  const texts = new Map([...edits.texts].map(([address, text]) => [address, asWritten(text)]));
  const written = await format.read(
    { path: file.path, bytes },
    { ...options, encoding: undefined },
  );
  if (!agrees(target, { ...edits, texts }, written)) refuse(file.path);
  return { path, bytes };
}
