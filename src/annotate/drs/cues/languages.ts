import { compileLexicon, type CueLists, type Lexicon } from './cues.ts';
import { ENGLISH } from './english.ts';
import { SPANISH } from './spanish.ts';

/** Languages without an annotator have only their commonest cues, for imported trees. */
const LISTS: Record<string, CueLists> = {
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

const lexicons = new Map<string, Lexicon>();

/** The cues of a language such as "es"; none for one that is not listed. */
export function lexiconOf(language = ''): Lexicon {
  let lexicon = lexicons.get(language);
  if (!lexicon) {
    lexicon = compileLexicon(Object.hasOwn(LISTS, language) ? LISTS[language] : { cues: {} });
    lexicons.set(language, lexicon);
  }
  return lexicon;
}
