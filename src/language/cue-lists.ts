import type { CueLists } from './cues.ts';
import { ENGLISH } from './en/cues.ts';
import { SPANISH } from './es/cues.ts';

/** Languages without an annotator have only their commonest cues, for imported trees. */
export const CUE_LISTS: Record<string, CueLists> = {
  en: ENGLISH,
  es: SPANISH,
  de: {
    cues: {
      not: 'nicht nie niemals',
      none: 'kein keine keinen keinem keiner keines nichts niemand',
      if: 'wenn falls',
      or: 'oder',
      without: 'ohne',
    },
    decimalComma: true,
  },
  fr: {
    cues: {
      not: "ne n' n’ pas jamais",
      none: 'aucun aucune rien',
      if: "si s' s’",
      or: 'ou',
      without: 'sans',
    },
    concord: true,
    decimalComma: true,
  },
  it: {
    cues: {
      not: 'non mai',
      none: 'nessun nessuno nessuna niente nulla',
      if: 'se',
      or: 'o oppure',
      without: 'senza',
    },
    concord: true,
    dropsSubjects: true,
    decimalComma: true,
  },
  pt: {
    cues: {
      not: 'não nunca jamais',
      none: 'nenhum nenhuma nada ninguém',
      if: 'se',
      or: 'ou',
      without: 'sem',
    },
    concord: true,
    dropsSubjects: true,
    decimalComma: true,
  },
};
