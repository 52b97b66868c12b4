// What the XML formats share: units that each hold a text for some of the file's parts.
import type { Notice } from '../base/notices.ts';
import type { Hint, Span } from '../model/draft.ts';
import { inlineText, isPlaceholder, segmentText, type TagData } from './xml/inline.ts';
import type { XmlElement } from './xml/read.ts';

/** What a reader knows of a part. The label tells it from the file's others. */
export interface Track {
  label: string;
  /** Absent where only its label can tell. */
  hint?: Hint;
  lang?: string;
  /** The label says no more than the role. */
  isUnnamed?: boolean;
}

export interface UnitText {
  text: string;
  span: Span;
}

export interface Unit {
  id?: string;
  /** What makes the id unique where it repeats, such as XLIFF's file. */
  scope?: string;
  document?: string;
  /** By a track's label. */
  texts: Map<string, UnitText>;
}

/** They choose among the languages of a multilingual file. */
export interface WantedLanguages {
  lang?: string;
  sourceLang?: string;
}

export interface Units {
  format: string;
  tracks: Track[];
  units: Unit[];
  notices?: Notice[];
}

/** The words of a segment, without its inline tags, which a score does not count. */
export function unitText(element: XmlElement, isPreserved = false, data?: TagData): UnitText {
  const text = segmentText(element, isPreserved, (tag) => {
    const stands = inlineText(tag, data);
    return isPlaceholder(stands) ? '' : stands;
  });
  return { text, span: { start: element.start, end: element.end } };
}
