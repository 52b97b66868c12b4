import { remember } from '../../base/memo.ts';
import { languageOf } from '../../base/tags.ts';
import type { ClinicalLanguage, Notation } from '../../language/clinical-language.ts';
import { GRAMMARS } from '../../language/clinical-languages.ts';
import type { ListedLocale } from '../../language/clinical-lists.ts';
import { CHATTER, listsFromIntl, NO_GRAMMAR, SYMBOLS } from '../../language/symbols.ts';
import { readClocks } from './clock.ts';
import { joinSplitVerbs, readConcepts } from './concepts.ts';
import { readDates } from './dates.ts';
import { Drugs } from './drugs.ts';
import { isStated, measureOf, type Fact, type Measure, type Reading } from './facts.ts';
import { readMeasures } from './measures.ts';
import { cancelDoubleDenials, readNegations } from './negations.ts';
import { notationOf } from './notation.ts';
import { joinNumbers } from './numbers.ts';
import { Phrases } from './phrases.ts';
import { isCue, tagOf, termsOf, type Term } from './terms.ts';
import type { Token } from './tokens.ts';

/** In terms. A short segment leaves little room for a free rendering. */
const SHORT_SEGMENT = 20;

const compiled = new Map<string, { language: ClinicalLanguage; phrases: Phrases }>();
const notations = new Map<string | undefined, Notation>();
let usualDrugs: Drugs | undefined;

function compile({ tag, lists }: ListedLocale): { language: ClinicalLanguage; phrases: Phrases } {
  const code = tag ? languageOf(tag) : '';
  return remember(compiled, code, () => {
    const grammar = GRAMMARS.find((one) => one.code === code) ?? NO_GRAMMAR;
    const own = grammar.code || !code ? lists : listsFromIntl(code);
    const language = { ...grammar, lists: [SYMBOLS, CHATTER, ...own] };
    return { language, phrases: new Phrases(language.lists, language.morphology, language.code) };
  });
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
    locale: ListedLocale,
    readonly drugs = (usualDrugs ??= new Drugs()),
  ) {
    const { tag } = locale;
    ({ language: this.language, phrases: this.phrases } = compile(locale));
    this.notation = remember(notations, tag, () => notationOf(tag, this.language));
  }

  tokensOf(text: string): Token[] {
    return termsOf(text, this.phrases).tokens;
  }

  read(text: string): Reading {
    const { language, notation } = this;
    const { terms: words, tokens, strangers } = termsOf(text, this.phrases);
    if (language.splitVerbs) joinSplitVerbs(words, language);
    cancelDoubleDenials(words, language);
    const terms = joinNumbers(words, notation, language);
    const skeletons = terms.map(({ shape, text, word }) =>
      shape === 'word' && text ? word.skeleton : text,
    );
    const drugs = language.code ? this.drugs.read(terms, skeletons, language) : [];
    const measures = [
      ...readDates(terms, notation),
      ...readClocks(terms),
      ...readMeasures(terms, language),
    ];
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
      meanings: undefined,
      strangers,
      phrases: this.phrases,
      measures: measures.sort(byPlace),
      concepts: concepts.sort(byPlace),
      negations: readNegations(terms, language),
      isClinical: isClinical(terms),
    };
  }
}
