// Works out the languages that were not given, and notices text that is not in the one given.
import { noticeOf, type Notice } from '../base/notices.ts';
import { languageName, languageOf } from '../base/tags.ts';
import { CLINICAL_LANGUAGES } from '../language/clinical-languages.ts';
import { originOf, type Column, type TestBed } from '../model/testbed.ts';
import { phrasesOf } from './reading/reader.ts';
import { tokenize } from './reading/tokens.ts';

const SAMPLE_LINES = 200;
const SAMPLE_LENGTH = 300;

interface Guess {
  /** Undefined where it is neither English nor Spanish, or too short to tell. */
  code?: string;
  /** Whether there was enough text to contradict the user. */
  isSure: boolean;
  /** The languages that a few words, such as "Metformin 500 mg", could be in. */
  possible?: string[];
}

/** Words that give away the neighbours of Spanish, which share many of its own. */
const NEIGHBOURS = new Set(
  'nao voce uma um com os das dos ao em pelo pela seu sua duas vezes il di che non della gli est les des du et pas vous une pour avec amb els'.split(
    ' ',
  ),
);

export function guessLanguage(lines: readonly (string | null)[]): Guess {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const words = lines
    .flatMap((line, index) =>
      line && index % step === 0 ? tokenize(line.slice(0, SAMPLE_LENGTH)) : [],
    )
    .filter(({ shape }) => shape === 'word');
  const counts = CLINICAL_LANGUAGES.map(
    (language) => words.filter((word) => phrasesOf(language).knows(word)).length,
  );
  const best = Math.max(...counts);
  const language = CLINICAL_LANGUAGES[counts.indexOf(best)];
  const foreign = words.filter(
    (word) =>
      NEIGHBOURS.has(word.text) && !CLINICAL_LANGUAGES.some((one) => phrasesOf(one).knows(word)),
  ).length;
  const lead = best - Math.min(...counts);
  const isKnown = lead > 0 && best >= 0.45 * words.length && foreign < 0.04 * words.length;
  const possible = CLINICAL_LANGUAGES.filter(
    (_, i) =>
      counts[i] === best && best >= 0.3 * words.length && foreign === 0 && words.length < 12,
  ).map(({ code }) => code);
  return isKnown
    ? { code: language.code, isSure: lead >= 3 }
    : { isSure: words.length >= 12 && best < 0.3 * words.length, possible };
}

export interface Languages {
  lang?: string;
  sourceLang?: string;
  notices: Notice[];
}

function misfit(column: Column, tag: string | undefined): Guess | undefined {
  const code = tag && languageOf(tag);
  const guess = guessLanguage(column.lines);
  if (!code || !guess.isSure || guess.code === code) return undefined;
  return guess.code || CLINICAL_LANGUAGES.some((language) => language.code === code)
    ? guess
    : undefined;
}

function sourceLanguage({ lines }: Column, lang: string | undefined): string | undefined {
  const { code, possible } = guessLanguage(lines);
  return code ?? possible?.find((one) => one !== (lang && languageOf(lang)));
}

export function settleLanguages(bed: TestBed, given: Omit<Languages, 'notices'>): Languages {
  const { source, systems, references } = bed;
  const lang =
    given.lang || guessLanguage([...references, ...systems].flatMap(({ lines }) => lines)).code;
  const sourceLang = source && (given.sourceLang || sourceLanguage(source, lang));
  const notices: Notice[] = [];
  const sourceGuess = source && guessLanguage(source.lines).code;
  let isSwapped = false;
  for (const system of systems) {
    const guess = misfit(system, lang);
    if (!guess || !lang) continue;
    if (source && guess.code && sourceGuess === languageOf(lang)) {
      isSwapped = true;
      notices.push(
        noticeOf(
          'swapped-languages',
          `The source and ${originOf(system)} seem to be swapped: the source looks like ${languageName(sourceGuess)}, ` +
            `and the translation like ${languageName(guess.code)}. Exchange the columns, or the languages.`,
        ),
      );
    } else notices.push(wrongLanguage(`The translation ${originOf(system)}`, lang, guess));
  }
  const guess = source && !isSwapped ? misfit(source, sourceLang) : undefined;
  if (guess && sourceLang) notices.push(wrongLanguage('The source', sourceLang, guess));
  return { lang, sourceLang, notices };
}

function wrongLanguage(what: string, tag: string, { code }: Guess): Notice {
  const instead = code ? `, but like ${languageName(code)}` : '';
  return noticeOf(
    'wrong-language',
    `${what} does not look like ${languageName(languageOf(tag))}${instead}. Check the file and the language: findings are unreliable until they agree.`,
  );
}
