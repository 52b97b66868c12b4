import type { Unchecked } from './document.ts';
import type { DrugEntry, GlossaryEntry } from './finding.ts';
import type { TestBed } from './testbed.ts';

/** A medical check's text as corrected so far, as it is handed over to be rated. */
export interface CheckedText {
  name: string;
  bed: TestBed;
  lang: string;
  sourceLang: string;
  glossary?: readonly GlossaryEntry[];
  drugs?: readonly DrugEntry[];
  /** The ids of the findings that were closed. */
  accepted: string[];
  /** The files' text that is in no segment. */
  unchecked?: readonly Unchecked[];
}
