// Text that was copied from a PDF or an email has line breaks inside its sentences.

const ENDED = /[.?!:;。？！：؟।]["'”’»)\]」]*\s*$/u;
const LIST_MARK = /^\s*([-–•*·▪◦●☐☑☒□✓]|\(?(\d{1,2}|\p{L})[.)]\s)/u;
/** A shorter line ended because its writer meant it to. */
const FULL_LINE = 45;

/** Whether `line` carries on the sentence of the line above. `isFull` says that this reached the margin. */
export function goesOn(above: string, line: string, isFull = false): boolean {
  if (above.trim() === '' || line.trim() === '' || LIST_MARK.test(line)) return false;
  if (ENDED.test(above.slice(-8))) return false;
  if (isFull || /^\s*[\p{Ll}%°]/u.test(line) || /,\s*$/.test(above.slice(-4))) return true;
  // A number and its unit, as in "50" and "IU", or "tablets every" and "8 hours".
  if (/\d\s*$/.test(above.slice(-4)) && /^\s*(\p{Lu}{1,3}(?!\p{L})|\p{Lo})/u.test(line))
    return true;
  if (/(^|\s)\p{Ll}+\s*$/u.test(above.slice(-30)) && /^\s*[\d.,/½-]+ ?[\p{Ll}%°]/u.test(line))
    return above.length > FULL_LINE || ENDED.test(line.slice(-8)) || /\. /.test(line);
  // Scripts without capitals give no other sign, and Chinese fills a line with fewer characters.
  const width = above.length + (above.match(/\p{sc=Han}|\p{sc=Hang}/gu)?.length ?? 0);
  return width > FULL_LINE && /^\s*\p{Lo}/u.test(line);
}

/** Each break inside a sentence becomes a space, so that offsets stay as they are. */
export function unwrapped(text: string): string {
  const pieces = text.split(/(\r\n|\r|\n)/);
  const isWrap = (i: number): boolean => i % 2 === 1 && goesOn(pieces[i - 1], pieces[i + 1]);
  return pieces.map((piece, i) => (isWrap(i) ? ' '.repeat(piece.length) : piece)).join('');
}
