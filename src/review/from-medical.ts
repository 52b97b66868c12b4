import { sideText } from '../clinical/review/pairs.ts';
import type { Review as MedicalReview } from '../clinical/review/review.ts';
import { emptyStudy, withSection, type Study } from '../project/study.ts';
import { newPlan, newReview, REVIEW } from './review.ts';

/** A copy of a medical check's text as corrected so far. The findings that it closed stay closed. */
export function studyOfMedical({ name, pairs, settings, decisions }: MedicalReview): Study {
  const { lang, sourceLang, glossary, drugs } = settings;
  const study: Study = {
    ...emptyStudy(),
    name,
    bed: {
      source: { name: 'source', lines: pairs.map(({ source }) => sideText(source)) },
      systems: [{ name: 'translation', lines: pairs.map(({ target }) => sideText(target)) }],
      references: [],
    },
    settings: { ...emptyStudy().settings, metrics: [], lang, sourceLang },
  };
  const accepted = Object.keys(decisions);
  const checks = { glossary: glossary?.entries, drugs: drugs?.entries, accepted };
  return withSection(study, REVIEW, { ...newReview(newPlan()), checks });
}
