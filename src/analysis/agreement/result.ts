import type { Notice } from '../../base/notices.ts';
import type { Interval } from '../interval.ts';

export type AgreementFigure =
  /** The mean of the items' mean ratings. */
  | 'mean'
  | 'fleissKappa'
  /** With more than two raters, the mean over pairs of raters. */
  | 'cohenKappa'
  | 'gwetAc1'
  /** Nominal. */
  | 'krippendorffAlpha'
  | 'krippendorffOrdinal'
  | 'krippendorffInterval'
  /** The share of pairs of raters who agree. */
  | 'pairAgreement'
  /** The share of items on which all raters agree. */
  | 'fullAgreement';

/** An item is one system's output for one segment or, in a ranking, two systems' outputs. */
export interface Agreement extends Record<AgreementFigure, number | null> {
  intervals: Record<AgreementFigure, Interval | null>;
  /** Why each null figure has no value. */
  reasons: Partial<Record<AgreementFigure, string>>;
  /** The share of items in which over half of the raters chose each category. */
  majority: Record<string, number>;
  /** The share of items without a majority. */
  noAgreement: number;
  items: number;
  /** The items with two or more ratings, which are those that agreement is measured on. */
  sharedItems: number;
  ratings: number;
  raters: number;
}

export interface GroupAgreement extends Agreement {
  name: string;
}

export interface SystemAgreement extends GroupAgreement {
  groups: GroupAgreement[];
  /** The share of its outputs that are blank or copy the source. Null where the text is unknown. */
  untranslated: number | null;
}

export interface RaterPair {
  a: string;
  b: string;
  items: number;
  cohenKappa: number | null;
  interval: Interval | null;
  reason?: string;
}

/** A paired bootstrap test over the segments where both systems were judged. */
export interface RatingComparison {
  a: string;
  b: string;
  segments: number;
  /** a − b: in mean rating or, for rankings, in the share of preferences. */
  difference: number | null;
  interval: Interval | null;
  p: number | null;
  pAdjusted: number | null;
}

/** Shares of the judgements. */
export interface Preferences {
  prefersA: number;
  prefersB: number;
  tie: number;
  agreement: Agreement;
}

export interface RankedPair extends RatingComparison, Preferences {
  groups: (Preferences & { name: string })[];
}

export interface RankingResult {
  overall: Agreement;
  groups: GroupAgreement[];
  pairs: RankedPair[];
}

export interface AgreeResult {
  /** Over all ratings or, where there are only rankings, over those. */
  overall: Agreement;
  /** The categories, from worst to best if they have an order. */
  scale: string[];
  groups: GroupAgreement[];
  systems: SystemAgreement[];
  raterPairs: RaterPair[];
  comparisons: RatingComparison[];
  rankings: RankingResult | null;
  /** Every item that any rater called dangerous, since a vote can hide it. */
  dangerous: { system: string | null; segment: string; raters: string[] }[];
  resamples: number;
  seed: number;
  alpha: number;
  notices: Notice[];
}
