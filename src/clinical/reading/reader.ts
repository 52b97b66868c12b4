import { remember } from '../../base/memo.ts';
import { languageOf } from '../../base/tags.ts';
import type { ClinicalLanguage, Notation } from '../../language/clinical-language.ts';
import { CLINICAL_LANGUAGES } from '../../language/clinical-languages.ts';
import { ANY_LANGUAGE } from '../../language/symbols.ts';
import { readClocks } from './clock.ts';
import { joinSplitVerbs, readConcepts } from './concepts.ts';
import { readDates } from './dates.ts';
import { Drugs, skeleton } from './drugs.ts';
import { isStated, measureOf, type Fact, type Measure, type Reading } from './facts.ts';
import { readMeasures } from './measures.ts';
import { readNegations } from './negations.ts';
import { notationOf } from './notation.ts';
import { joinNumbers } from './numbers.ts';
import { Phrases } from './phrases.ts';
import { isCue, tagOf, termsOf, type Term } from './terms.ts';

/** In terms. A short segment leaves little room for a free rendering. */
const SHORT_SEGMENT = 20;

const compiled = new Map<ClinicalLanguage, Phrases>();
const notations = new Map<string | undefined, Notation>();
let usualDrugs: Drugs | undefined;

export function phrasesOf(language: ClinicalLanguage): Phrases {
  return remember(compiled, language, () => new Phrases(language.lists, language.morphology));
}

export function languageFor(tag: string | undefined): ClinicalLanguage {
  const code = tag && languageOf(tag);
  return CLINICAL_LANGUAGES.find((language) => language.code === code) ?? ANY_LANGUAGE;
}

/** "Morning and night" is twice a day, and "with breakfast, lunch and dinner" three times. */
function impliedFrequencies(terms: Term[], concepts: Fact[]): Measure[] {
  const times = concepts.filter(
    (fact) => (fact.type === 'daypart' || fact.type === 'meal') && isStated(fact),
  );
  if (times.length === 0) return [];
  const { at } = times[0];
  const number = new Set(times.map(({ value }) => value)).size;
  return [
    measureOf(terms, [at, at], { type: 'frequency', number, size: 24 / number, strength: 'faint' }),
  ];
}

function isClinical(terms: Term[]): boolean {
  if (terms.length <= SHORT_SEGMENT) return true;
  return terms.some(
    (term, at) =>
      isCue(term, 'person') ||
      tagOf(term, 'drug') !== undefined ||
      // An instruction begins with its verb.
      ((at === 0 || terms[at - 1].sentence < term.sentence) &&
        term.tags.some(({ type }) => type === 'action' || type === 'light' || type === 'negation')),
  );
}

/** Reads texts of one locale into facts. */
export class Reader {
  readonly language: ClinicalLanguage;
  readonly phrases: Phrases;
  private readonly notation: Notation;

  constructor(
    tag: string | undefined,
    readonly drugs = (usualDrugs ??= new Drugs()),
  ) {
    this.language = languageFor(tag);
    this.phrases = phrasesOf(this.language);
    this.notation = remember(notations, tag, () => notationOf(tag, this.language));
  }

  read(text: string): Reading {
    const { language, notation } = this;
    const { terms: words, tokens } = termsOf(text, this.phrases);
    if (language.splitVerbs) joinSplitVerbs(words, this.phrases, language);
    const terms = joinNumbers(words, notation, !language.neverGroupsWithSpaces);
    const skeletons = terms.map(({ shape, text }) => (shape === 'word' ? skeleton(text) : text));
    const drugs = language.code ? this.drugs.read(terms, skeletons) : [];
    const measures = [...readDates(terms, notation), ...readClocks(terms), ...readMeasures(terms)];
    const concepts = [...drugs, ...readConcepts(terms, measures, language)];
    measures.push(...impliedFrequencies(terms, concepts));
    const byPlace = (a: Fact, b: Fact): number => a.at - b.at;
    return {
      text,
      language,
      notation,
      tokens,
      terms,
      skeletons,
      measures: measures.sort(byPlace),
      concepts: concepts.sort(byPlace),
      negations: readNegations(terms),
      isClinical: isClinical(terms),
    };
  }
}
