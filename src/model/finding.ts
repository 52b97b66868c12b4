// What `check` takes and gives. Plain data, without any word list behind it.
import type { Notice } from '../base/notices.ts';
import type { Unchecked } from './document.ts';
import type { Kind, Severity } from './finding-kinds.ts';
import type { TestBed } from './testbed.ts';

/** UTF-16 offsets into a text as it was given. The end is not included. */
export interface TextSpan {
  start: number;
  end: number;
}

export interface Finding {
  /** From 1. */
  segment: number;
  /** The file's own id for the row, or else its address, such as `Sheet "Doses", row 4`. */
  place?: string;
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
  /** Made from both texts and the finding. Moving the row keeps it, and any edit changes it. */
  id: string;
  /** Whether a person has closed it. */
  accepted: boolean;
  /** Why, where a file of decisions says so. */
  decision?: Decision;
}

/**
 * The difference is real and intended, or the check was wrong. "closed" is either, from a list that
 * does not say which.
 */
export type Decision = 'accepted' | 'dismissed' | 'closed';

/** By a finding's id. */
export type Decisions = Readonly<Record<string, Decision>>;

export interface Coverage {
  /** How many translations of a row or a sentence were checked. */
  checked: number;
  /** Each unit of the files that holds text and was not checked. */
  unchecked: Unchecked[];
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
  systems: {
    name: string;
    findings: Finding[];
    /** With the model: for each segment, from 0 to 1, how much it needs a person's eye. */
    risks?: number[];
  }[];
  /** The kinds that could not be checked with these languages and inputs. */
  notChecked: Kind[];
  notices: Notice[];
}

/** What `check` gives: the findings, and what they are findings of. */
export interface CoveredResult extends CheckResult {
  /** Each system has its own language where a file holds several. */
  systems: (CheckResult['systems'][number] & { lang: string | null })[];
  coverage: Coverage;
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

/** The text that a finding's translation was compared with, and that translation. */
export function textsOf(bed: TestBed, system: number, { segment, reference }: Finding): string[] {
  const other = reference ? bed.references[reference - 1] : bed.source;
  return [other, bed.systems[system]].map((column) => column?.lines[segment - 1] ?? '');
}
