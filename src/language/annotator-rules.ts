// What an annotator needs of its language beside the weights.
import type { AmountWords } from './amounts.ts';
import { ENGLISH_AMOUNTS } from './en/amounts.ts';
import { englishTokens } from './en/tokens.ts';
import { SPANISH_AMOUNTS } from './es/amounts.ts';
import type { KnownWords } from './es/clitics.ts';
import { spanishTokens } from './es/tokens.ts';
import type { Token } from './tokens.ts';

interface AnnotatorRules {
  /** `known` is what the model's training data showed. */
  tokens(text: string, known: KnownWords): Token[];
  amounts: AmountWords;
}

export const ANNOTATOR_RULES: Readonly<Record<string, AnnotatorRules>> = {
  en: { tokens: englishTokens, amounts: ENGLISH_AMOUNTS },
  es: { tokens: spanishTokens, amounts: SPANISH_AMOUNTS },
};
