import { CotejoError } from '../errors.ts';

/** Drops a byte-order mark, and refuses bytes that are not text in the encoding. */
export function decodeText(bytes: Uint8Array, file: string, encoding = 'utf-8'): string {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const lenient = new TextDecoder(encoding).decode(bytes);
    const line = lenient.slice(0, lenient.indexOf('\ufffd')).split('\n').length;
    throw new CotejoError(
      'bad-encoding',
      `${file}, line ${line}: this is not ${encoding.toUpperCase()} text. Save the file as UTF-8.`,
      { cause },
    );
  }
}

/** One segment a line. An empty line is a segment; a last line end is optional. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}
