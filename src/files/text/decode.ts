import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { CotejoError } from '../../base/errors.ts';
import { checkFileSize, FileError } from '../limits.ts';

function decode(bytes: Uint8Array, encoding: string, fatal: boolean): string {
  const decoder = new TextDecoder(encoding, { fatal });
  // Node's shortcut for whole inputs reads Windows-1252 as Latin-1, losing "€" and curly quotes.
  return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
}

function refuseText(file: string, encoding: string, text: string, sign: string): never {
  const line = text.slice(0, text.indexOf(sign)).split('\n').length;
  const [cause, likely] =
    sign === '\0' ? [' (it holds a NUL character)', 'utf-16le'] : ['', 'windows-1252'];
  throw new FileError(
    'bad-encoding',
    file,
    `this is not ${encoding.toUpperCase()} text${cause}. Save this file as UTF-8 (in Excel, "CSV UTF-8"), or say which encoding it has.`,
    `line ${line}`,
    { encodingOf: `${file}=${likely}` },
  );
}

/** A byte-order mark overrules the chosen encoding. Bytes that are not text in it are refused. */
export function decodeText(bytes: Uint8Array, file: string, chosen = 'utf-8'): string {
  const encoding = getBOMEncoding(bytes) ?? chosen;
  checkFileSize(file, bytes.length);
  let text: string;
  try {
    text = decode(bytes, encoding, true);
  } catch (error) {
    if (!(error instanceof RangeError))
      refuseText(file, encoding, decode(bytes, encoding, false), '\ufffd');
    throw new CotejoError(
      'bad-option',
      `"${encoding}" is not a known encoding for ${file}. Give one such as utf-8, utf-16 or windows-1252.`,
    );
  }
  // No text holds NUL, but UTF-16 and binary files can pass for UTF-8 that does.
  if (text.includes('\0')) refuseText(file, encoding, text, '\0');
  return text;
}

/** One segment a line. An empty line is a segment; a last line end is optional. */
export function splitLines(text: string): string[] {
  const lines = text.split(text.includes('\r') ? lineEndOf(text) : '\n');
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** A lone CR ends a line only in a file that has no LF at all. */
function lineEndOf(text: string): RegExp {
  return text.includes('\n') ? /\r?\n/ : /\r/;
}

/** Tables and JSON that were copied from a chat come inside a Markdown fence. Lines keep their numbers. */
export function withoutFence(text: string): string {
  const [opening] = /^```\w*(?=\r?\n)/.exec(text) ?? [];
  const rest = opening && text.slice(opening.length).trimEnd();
  return rest?.endsWith('\n```') ? rest.slice(0, -3) : text;
}
