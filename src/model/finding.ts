// What `check` takes and gives. Plain data, without any word list behind it.
import type { Notice } from '../base/notices.ts';
import type { Kind, Severity } from './finding-kinds.ts';

/** UTF-16 offsets into a text as it was given. The end is not included. */
export interface TextSpan {
  start: number;
  end: number;
}

export interface Finding {
  /** From 1. */
  segment: number;
  kind: Kind;
  severity: Severity;
  message: string;
  /** What the translation was compared with. `sourceSpans` point into that text. */
  against: 'source' | 'reference';
  /** With `against: 'reference'`, which one, from 1. */
  reference?: number;
  /** Either list is empty where that side has nothing to mark. */
  sourceSpans: TextSpan[];
  translationSpans: TextSpan[];
  /** A hash of both texts and the finding. Moving the row keeps it, and any edit changes it. */
  id: string;
  accepted: boolean;
}

/** A finding as a comparison makes it, before it has a place in a test bed. */
export type Difference = Pick<
  Finding,
  'kind' | 'severity' | 'message' | 'sourceSpans' | 'translationSpans'
>;

export interface CheckResult {
  /** The languages, as given or as worked out from the text. Null where they are not known. */
  lang: string | null;
  sourceLang: string | null;
  segments: number;
  /** Each system's findings, by segment, with a segment's critical ones first. */
  systems: { name: string; findings: Finding[] }[];
  /** The kinds that could not be checked with these languages and inputs. */
  notChecked: Kind[];
  notices: Notice[];
}

/** Where the source has `source`, the translation must have `target`, or one of them. */
export interface GlossaryEntry {
  source: string;
  target: string | readonly string[];
}

/** A medicine's name, or all the names of one medicine, in any language. */
export type DrugEntry = string | readonly string[];

/** Critical findings first, and otherwise in the order of the text. */
export function worstFirst<F extends Pick<Finding, 'severity'>>(findings: readonly F[]): F[] {
  return findings.toSorted(
    (a, b) => Number(b.severity === 'critical') - Number(a.severity === 'critical'),
  );
}
