// What is known of our model without loading it.
import { LANGUAGES, WEIGHTS_VERSION } from './generated/manifest.ts';

/** Raise it whenever this folder's code changes a result, so that caches drop the old ones. */
export const CODE_VERSION = 2;

export const MEANING_MODEL = `meaning-${WEIGHTS_VERSION}-${CODE_VERSION}`;

const ALIASES: Record<string, string> = { no: 'nb', nn: 'nb', iw: 'he', in: 'id' };

/** The code that the model knows a language by. `language` has no region or script. */
export function modelCode(language: string): string {
  return ALIASES[language] ?? language;
}

export function knowsLanguage(language: string): boolean {
  return LANGUAGES.includes(modelCode(language));
}
