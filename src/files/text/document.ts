// Plain text. A line is a paragraph, unless it carries on the sentence above.
import type { Edits, TextDocument, TextUnit } from '../../model/document.ts';
import type { InputFile } from '../../model/draft.ts';
import type { TableOptions } from '../grid.ts';
import { insertion, spliced } from '../xml/write.ts';
import { decodeText } from './decode.ts';
import { encodeText } from './encode.ts';
import { goesOn } from './wrapping.ts';

const BULLET = /^\s*[-–•*·▪◦●]\s/;

/** A unit's address is its offset. */
function unitsOf(text: string): TextUnit[] {
  const units: TextUnit[] = [];
  const pieces = text.split(/(\r\n|\r|\n)/);
  for (let [i, start] = [0, 0]; i < pieces.length; i += 2) {
    const line = pieces[i];
    if (i > 0 && goesOn(pieces[i - 2], line)) units[units.length - 1].text += pieces[i - 1] + line;
    else {
      const kind = BULLET.test(line) ? 'item' : 'paragraph';
      units.push({ address: String(start), place: `Line ${i / 2 + 1}`, text: line, kind });
    }
    start += line.length + (pieces[i + 1] ?? '').length;
  }
  return units;
}

export async function read(file: InputFile, { encoding }: TableOptions): Promise<TextDocument> {
  const units = unitsOf(decodeText(file.bytes, file.path, encoding));
  return { units, tables: [], unread: [], notices: [] };
}

export async function write(
  file: InputFile,
  { texts, additions }: Edits,
  { encoding }: TableOptions,
): Promise<Uint8Array> {
  const text = decodeText(file.bytes, file.path, encoding);
  const [lineEnd = '\n'] = /\r\n|\r|\n/.exec(text) ?? [];
  const lines = (wording: string): string => wording.replace(/\r?\n/g, lineEnd);
  const lengths = new Map(unitsOf(text).map((unit) => [unit.address, unit.text.length]));
  const endOf = (address: string): number => Number(address) + (lengths.get(address) ?? 0);
  const anchors = new Set(additions.map(({ beside }) => beside));
  const changed = [...texts].map(([address, wording]) => {
    const end = endOf(address);
    const goes = wording === '' && !anchors.has(address) && text.startsWith(lineEnd, end);
    return { start: Number(address), end: end + (goes ? lineEnd.length : 0), text: lines(wording) };
  });
  const added = additions.map(({ beside, side, units }) => {
    const wording = lines(units.map((unit) => unit.text).join('\n'));
    return side === 'before'
      ? insertion(Number(beside), wording + lineEnd)
      : insertion(endOf(beside), lineEnd + wording);
  });
  return encodeText(spliced(text, [...changed, ...added]), file);
}
