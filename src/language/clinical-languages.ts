// The languages whose clinical facts are read.
import { ENGLISH } from './en/clinical/index.ts';
import { SPANISH } from './es/clinical/index.ts';

export const CLINICAL_LANGUAGES = [ENGLISH, SPANISH];
