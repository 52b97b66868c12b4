// The languages whose clinical facts are read. A worker holds these, and is sent the word lists.
import { ARABIC } from './ar/clinical/grammar.ts';
import type { Grammar } from './clinical-language.ts';
import { ENGLISH } from './en/clinical/grammar.ts';
import { SPANISH } from './es/clinical/grammar.ts';
import { FRENCH } from './fr/clinical/grammar.ts';
import { KOREAN } from './ko/clinical/grammar.ts';
import { PORTUGUESE } from './pt/clinical/grammar.ts';
import { RUSSIAN } from './ru/clinical/grammar.ts';
import { VIETNAMESE } from './vi/clinical/grammar.ts';
import { CHINESE } from './zh/clinical/grammar.ts';

export const GRAMMARS: readonly Grammar[] = [
  ...[ENGLISH, SPANISH, ARABIC, CHINESE, FRENCH],
  ...[KOREAN, PORTUGUESE, RUSSIAN, VIETNAMESE],
];
