import { CUE_LISTS } from '../../language/cue-lists.ts';
import type { Cue, CueLists } from '../../language/cues.ts';

/** What may start at a word. */
export interface CueEntry {
  cue?: Cue;
  /** Longest first. */
  phrases: { words: string[]; cue: Cue }[];
}

export interface Lexicon extends Omit<CueLists, 'cues' | 'impersonal' | 'months' | 'numbers'> {
  /** By lower-case form. */
  entries: Map<string, CueEntry>;
  impersonal: string[];
  months: string[];
  numbers: Map<string, number>;
}

function compileLexicon({ cues, ...lists }: CueLists): Lexicon {
  const entries = new Map<string, CueEntry>();
  for (const [cue, list] of Object.entries(cues) as [Cue, string][]) {
    for (const words of split(list).map((phrase) => phrase.split('_'))) {
      const entry = entries.get(words[0]) ?? { cue: undefined, phrases: [] };
      entries.set(words[0], entry);
      if (words.length === 1) entry.cue = cue;
      else entry.phrases.push({ words, cue });
      entry.phrases.sort((a, b) => b.words.length - a.words.length);
    }
  }
  const numbers = split(lists.numbers).map((pair) => pair.split('='));
  return {
    ...lists,
    entries,
    impersonal: split(lists.impersonal),
    months: split(lists.months),
    numbers: new Map(numbers.map(([word, value]) => [word, Number(value)])),
  };
}

function split(list = ''): string[] {
  return list.match(/\S+/g) ?? [];
}

const lexicons = new Map<string, Lexicon>();

/** The cues of a language such as "es"; none for one that is not listed. */
export function lexiconOf(language = ''): Lexicon {
  let lexicon = lexicons.get(language);
  if (!lexicon) {
    lexicon = compileLexicon(
      Object.hasOwn(CUE_LISTS, language) ? CUE_LISTS[language] : { cues: {} },
    );
    lexicons.set(language, lexicon);
  }
  return lexicon;
}
