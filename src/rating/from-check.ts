import type { CheckedText } from '../model/checked-text.ts';
import { emptyStudy, withSection, type Study } from '../storage/study.ts';
import { newPlan } from './plan.ts';
import { newRound, ROUND } from './round.ts';

/** The findings that the check closed stay closed. */
export function studyOfChecked(text: CheckedText): Study {
  const { name, bed, lang, sourceLang, glossary, drugs, accepted, unchecked } = text;
  const checks = { glossary, drugs, accepted };
  const empty = emptyStudy();
  const study = {
    ...empty,
    name,
    bed,
    settings: { ...empty.settings, metrics: [], lang, sourceLang },
  };
  return withSection(study, ROUND, { ...newRound(newPlan()), checks, unchecked });
}
