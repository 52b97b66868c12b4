// The translation's own file, with the corrections written into it.
import { withoutFormula } from '../files/csv/formulas.ts';
import { patchDelimited } from '../files/csv/write.ts';
import { readWord } from '../files/docx/read.ts';
import { PARAGRAPH_BREAK, patchWord } from '../files/docx/write.ts';
import { FileError } from '../files/limits.ts';
import { fileNameOf, stemOf } from '../files/paths.ts';
import { decodeText } from '../files/text/decode.ts';
import { patchUnits } from '../files/xliff/write.ts';
import { patchWorkbook } from '../files/xlsx/write.ts';
import { encodeXml, spliced } from '../files/xml/write.ts';
import type { InputFile, Part } from '../model/draft.ts';
import { textBlocks } from './blocks.ts';
import { isWord, openFiles, plainTextOf, type Opening, type Text } from './opening.ts';
import { correctedBlocks } from './pairs.ts';
import type { Origin, MedicalReview } from './review.ts';

type Edits = ReadonlyMap<number, string>;

function refuse(path: string): never {
  const problem =
    'the corrections could not be written into this file exactly. Download both texts side by side instead.';
  throw new FileError('bad-file', path, problem);
}

/** As UTF-8. The mark tells Excel and Word so, where the file had one or had another encoding. */
function encodeText(text: string, { path, bytes }: InputFile, { choices }: Origin): Uint8Array {
  const encoding = choices.files?.[path]?.encoding ?? 'utf-8';
  const hasMark = bytes[0] === 0xef && bytes[1] === 0xbb;
  return new TextEncoder().encode((hasMark || encoding !== 'utf-8' ? '\ufeff' : '') + text);
}

function patchText(file: InputFile, origin: Origin, edits: Edits): Uint8Array {
  const text = plainTextOf(file, origin.choices);
  const blocks = textBlocks(text);
  const [lineEnd = '\n'] = /\r\n|\r|\n/.exec(text) ?? [];
  const splices = [...edits].map(([block, corrected]) => ({
    start: blocks[block].start,
    end: blocks[block].start + blocks[block].text.length,
    text: corrected.replace(new RegExp(`\r?\n|${PARAGRAPH_BREAK}`, 'g'), lineEnd),
  }));
  return encodeText(spliced(text, splices), file, origin);
}

function patchParts(
  { reading }: Opening,
  file: InputFile,
  [source, target]: Part[],
  origin: Origin,
  edits: Edits,
): Uint8Array {
  const { place } = target;
  if (!place || reading?.format === 'jsonl') refuse(file.path);
  const decoded = (): string => decodeText(file.bytes, file.path, reading?.encoding);
  if (place.kind === 'elements') {
    const sources = source.place?.kind === 'elements' ? source.place.spans : [];
    const units = [...edits].map(([i, text]) => ({
      source: sources[i],
      target: place.spans[i],
      text,
    }));
    const mark = file.bytes[0] === 0xef ? '\ufeff' : '';
    return encodeXml(mark + patchUnits(decoded(), file.path, units, target.lang ?? target.name));
  }
  const byRow = new Map([...edits].map(([i, text]) => [place.rows[i], text]));
  if (!place.dialect) return patchWorkbook(file, place, byRow);
  return encodeText(patchDelimited(decoded(), place.column, place.dialect, byRow), file, origin);
}

async function reopen(origin: Origin): Promise<{ opening: Opening; source: Text; target: Text }> {
  const opening = await openFiles(origin.files, origin.choices);
  const [source, target] = [origin.source, origin.target].map(
    (key) => opening.texts.find((text) => text.key === key) ?? refuse(origin.files[0].path),
  );
  return { opening, source, target };
}

function lettersOf(texts: readonly string[]): string {
  return texts.join('').replace(/[\s\p{Cc}]/gu, '');
}

/** The file is read back before it is handed over, so a correction is never lost or misplaced. */
export async function correctedFile({ origin, pairs }: MedicalReview): Promise<InputFile> {
  const { opening, source, target } = await reopen(origin);
  const { file, blocks } = target;
  for (const { block, start, text } of pairs.flatMap((pair) => pair.target))
    if (!blocks[block]?.text.startsWith(text, start)) refuse(file.path);
  const edits = correctedBlocks(pairs, (block) => blocks[block].text, PARAGRAPH_BREAK);
  const name = fileNameOf(file.path);
  const path = `${stemOf(name)} (corrected)${name.slice(stemOf(name).length)}`;
  if (edits.size === 0) return { path, bytes: file.bytes };

  let bytes: Uint8Array;
  if (source.part && target.part)
    bytes = patchParts(opening, file, [source.part, target.part], origin, edits);
  else bytes = isWord(file) ? patchWord(readWord(file), edits) : patchText(file, origin, edits);

  const choice = { ...origin.choices.files?.[file.path], encoding: undefined };
  const choices = { files: { [file.path]: choice } };
  const written = { path: file.path, bytes };
  const readBack = target.part
    ? (await reopen({ ...origin, files: [written], choices })).target.blocks
    : isWord(file)
      ? readWord(written).paragraphs
      : textBlocks(plainTextOf(written, choices));
  const isDelimited = /^[ct]sv$/.test(opening.reading?.format ?? '');
  const expected = blocks.map(({ text }, block) => {
    const corrected = edits.get(block);
    return corrected === undefined ? text : isDelimited ? withoutFormula(corrected) : corrected;
  });
  if (lettersOf(readBack.map(({ text }) => text)) !== lettersOf(expected)) refuse(file.path);
  return { path, bytes };
}
