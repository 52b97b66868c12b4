import type { Difference } from '../../model/finding.ts';
import type { Reading } from '../reading/facts.ts';
import { reportChatter } from './chatter.ts';
import { compareConcepts } from './concepts.ts';
import { compareContrasts } from './contrasts.ts';
import { compareChanges, compareDividedDoses } from './dose-roles.ts';
import { compareForce, compareNeed } from './force.ts';
import type { Glossary } from './glossary.ts';
import {
  compareChoiceOfDrugs,
  compareExceptions,
  compareLinks,
  compareMealtimes,
  compareUnless,
} from './links.ts';
import { compareNumberOrder, comparePlaceholders, compareTicks } from './marks.ts';
import { compareMeasures } from './measures.ts';
import { compareMissedDoses } from './missed-doses.ts';
import { compareNegations } from './negations.ts';
import { compareCoverage } from './omissions.ts';
import { compareOrder } from './order.ts';
import { Pairing } from './pairing.ts';
import { compareRepeatedNames } from './repeats.ts';
import { FactComparison } from './sides.ts';
import { withDrugsConfirmed } from './sounded-drugs.ts';
import { inspectSource } from './source.ts';
import { compareAttachments } from './swaps.ts';
import { compareTimeRoles } from './time-roles.ts';
import { compareLanguages, isCopy, reportOtherLanguage } from './untranslated.ts';

export interface CompareSettings {
  against: 'source' | 'reference';
  /** False where both sides are in one language, as a source and its back-translation are. */
  isTranslated: boolean;
  glossary?: Glossary;
}

function compareFacts(comparison: FactComparison): void {
  compareMeasures(comparison);
  comparePlaceholders(comparison);
  compareTicks(comparison);
  if (comparison.isRead) {
    const pairing = new Pairing(comparison);
    compareNegations(comparison, pairing);
    compareConcepts(comparison, pairing);
    compareAttachments(comparison);
    compareOrder(comparison);
    compareTimeRoles(comparison);
    compareChanges(comparison);
    compareDividedDoses(comparison);
    compareContrasts(comparison);
    compareForce(comparison);
    compareNeed(comparison);
    compareLinks(comparison);
    compareChoiceOfDrugs(comparison);
    compareUnless(comparison);
    compareExceptions(comparison);
    compareMealtimes(comparison);
    compareMissedDoses(comparison);
    compareRepeatedNames(comparison);
  } else compareNumberOrder(comparison);
  compareCoverage(comparison);
}

/** How a translation differs from its source or reference. One comparer serves every language. */
export function compareReadings(
  readings: [Reading, Reading],
  { against, isTranslated, glossary }: CompareSettings,
): Difference[] {
  const comparison = new FactComparison(
    [withDrugsConfirmed(readings[0], readings[1]), withDrugsConfirmed(readings[1], readings[0])],
    against,
  );
  const [from, to] = readings.map(({ text }) => ({ start: 0, end: text.length }));
  const [hasSource, hasTranslation] = readings.map(({ tokens }) =>
    tokens.some(({ shape }) => shape !== 'mark'),
  );
  if (hasSource && !hasTranslation) {
    comparison.add('omission', 'critical', 'The translation is blank.', [from], []);
  } else if (hasTranslation && !hasSource) {
    comparison.add(
      'omission',
      'critical',
      `The ${against} is blank, so this text was added.`,
      [],
      [to],
    );
  } else if (glossary?.keeps(readings[0].text) && glossary.keeps(readings[1].text)) {
    return [];
  } else if (isTranslated && isCopy(readings)) {
    comparison.add(
      'untranslated',
      'critical',
      'The translation is a copy of the source.',
      [from],
      [to],
    );
  } else if (!reportChatter(comparison) && !(isTranslated && reportOtherLanguage(comparison))) {
    compareFacts(comparison);
    if (isTranslated) compareLanguages(comparison);
    glossary?.compare(comparison);
  }
  if (against === 'source') inspectSource(comparison);
  return comparison.differences;
}
