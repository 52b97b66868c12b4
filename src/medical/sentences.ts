// From a document's units to its sentences, each of which knows where it stands.
import { unwrapped } from '../files/text/wrapping.ts';
import { sentenceSpans } from '../language/sentences.ts';
import { holdsText, type TextUnit } from '../model/document.ts';

export interface Sentence {
  /** As the file has it. Empty for one that the user added. */
  text: string;
  /** Its unit's address. Absent for one that the user added, whose place follows from its original's. */
  address?: string;
  /** Its unit's rank in the document, and its offset in the unit. */
  block: number;
  start: number;
  where: string;
  /** The file's own id for its row. */
  id?: string;
  /** Its unit's, in a document that has styles. */
  kind?: TextUnit['kind'];
  isDate?: boolean;
  /** The user's wording, where it differs. */
  corrected?: string;
}

/** `block` is the unit's rank. In a cell, a tick or a dash alone is a sentence. */
export function sentencesOf(unit: TextUnit, block: number): Sentence[] {
  const { text, address, place: where, kind, style, cell } = unit;
  const spans = sentenceSpans(unwrapped(text));
  if (spans.length === 0 && cell && holdsText(unit)) spans.push([0, text.length]);
  return spans.map(([start, end]) => ({
    text: text.slice(start, end),
    address,
    block,
    start,
    where,
    ...(style !== undefined && { kind }),
  }));
}
