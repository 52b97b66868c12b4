// From a document's paragraphs to its sentences, each of which knows where it stands.
import { sentenceSpans } from '../language/sentences.ts';
import type { Block } from '../model/draft.ts';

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
