// Works out the languages that were not given, and notices text that is not in the one given.
import { noticeOf, type Notice } from '../base/notices.ts';
import { languageName, languageOf } from '../base/tags.ts';
import { guessLanguage, type Guess } from '../language/guess.ts';
import { packOf } from '../language/packs.ts';
import { originOf, type Column, type TestBed } from '../model/testbed.ts';

export { guessLanguage };

export interface Languages {
  lang?: string;
  sourceLang?: string;
  notices: Notice[];
}

function misfit(column: Column, tag: string | undefined): Guess | undefined {
  const code = tag && languageOf(tag);
  const guess = guessLanguage(column.lines);
  if (!code || !guess.isSure || guess.code === code) return undefined;
  return guess.code || packOf(code).clinicalLocales ? guess : undefined;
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
