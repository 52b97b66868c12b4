// From a document's paragraphs to its sentences, each of which knows where it stands.

/** A paragraph, a cell or a unit: what a correction is written back to. */
export interface Block {
  text: string;
  /** For people, as in "Table 1, row 3". */
  where: string;
}

export interface Sentence {
  /** As the file has it. Empty for one that the user added. */
  text: string;
  block: number;
  /** Its offset in the block. */
  start: number;
  where: string;
  /** The user's wording, where it differs. */
  corrected?: string;
  /** How an added sentence joins the text at its offset. */
  added?: 'before' | 'after' | 'paragraph';
}

/** These come before a name or a number, and so end no sentence. */
const TITLES = /^(dra?|mrs?|ms|sra?|srta|prof|lic|st|vs|e\.g|i\.e|ej|p|cf|ee|uds?|u\.[sk])$/i;
const BEFORE_NUMBER =
  /^(no|n[uú]m|tel|ext|fig|p[aá]gs?|pp|approx|aprox|m[aá]x|m[ií]n|al|art|vol|ref|apt|ste|jan|feb|aug|sept?|oct|nov|dec)$/i;
/** A stop and a space, a full-width stop, a line break, or a full stop whose space was lost. */
const END =
  /(?<![.?!…])[.?!…]+["'”’»)\]]*\s+|[。？！؟।]+[”’」』）]*\s*|\n\s*|\.(?<=\p{Ll}{3}\.)(?=\p{Lu}[\p{Ll} ])/gu;
const LIST_MARK = /^\s*\(?(\d{1,2}(\.\d{1,2})*|[a-z]|[ivx]{1,4})$/i;

function endsSentence(before: string, mark: string, after: string): boolean {
  if (/^\p{Ll}/u.test(after) && !/^\p{Ll}\)/u.test(after)) return false;
  if (!/^\.\s/.test(mark) || mark.includes('\n')) return true;
  const [word] = /[\p{L}.]*$/u.exec(before) as RegExpExecArray;
  if (LIST_MARK.test(before) || TITLES.test(word)) return false;
  if (/^\d/.test(after) && BEFORE_NUMBER.test(word)) return false;
  // An initial, as in "Dr. J. Ruiz". "Vitamin D." ends its sentence.
  return !/(^|\p{Lu}\p{L}{0,3}\. )\p{Lu}$/u.test(before);
}

/** Where each sentence of a text starts and ends, without the space around it. */
function sentenceSpans(text: string): [number, number][] {
  const spans: [number, number][] = [];
  let start = 0;
  const close = (end: number): void => {
    const piece = text.slice(start, end);
    const from = end - piece.trimStart().length;
    // A rule or a row of dots has nothing to translate.
    if (/[\p{L}\p{N}]/u.test(piece)) spans.push([from, from + piece.trim().length]);
    start = end;
  };
  for (const { 0: mark, index } of text.matchAll(END)) {
    const end = index + mark.length;
    const before = text.slice(Math.max(start, index - 30), index);
    if (endsSentence(before, mark, text.slice(end, end + 2))) close(end);
  }
  close(text.length);
  return spans;
}

export function sentencesOf(blocks: readonly Block[]): Sentence[] {
  return blocks.flatMap(({ text, where }, block) =>
    sentenceSpans(text).map(([start, end]) => ({
      text: text.slice(start, end),
      block,
      start,
      where,
    })),
  );
}

/** A line is a paragraph, unless it goes on in lower case, as text copied from a PDF does. */
export function textBlocks(text: string): (Block & { start: number })[] {
  const blocks: (Block & { start: number })[] = [];
  let [start, number] = [0, 0];
  const pieces = text.split(/(\r\n|\r|\n)/);
  for (let i = 0; i < pieces.length; i += 2) {
    const [line, above] = [pieces[i], pieces[i - 2] ?? ''];
    const last = blocks.at(-1);
    const goesOn = above.length > 30 && /[\p{L}\p{N},] ?$/u.test(above.slice(-3));
    number++;
    if (last && goesOn && /^(\p{Ll}(?![.)])|\d+ \p{Ll})/u.test(line))
      last.text += pieces[i - 1] + line;
    else blocks.push({ text: line, where: `Line ${number}`, start });
    start += line.length + (pieces[i + 1] ?? '').length;
  }
  return blocks;
}
