// Words that were copied from the source, and are not words of the translation's language.
import { languageName } from '../../base/tags.ts';
import { guessLanguage } from '../../language/guess.ts';
import type { TextSpan } from '../../model/finding.ts';
import type { Reading } from '../reading/facts.ts';
import { has, isCapitalised, tagOf, type Term } from '../reading/terms.ts';
import type { Token } from '../reading/tokens.ts';
import type { FactComparison } from './sides.ts';

/** Without a word list, this many copied words in a row are more than a name. */
const COPIED_RUN = 5;
const TITLE = /^(dra?|sra?|mrs?|ms|st|[a-z])$/;

function wordsOf({ tokens }: Reading): Token[] {
  return tokens.filter(({ shape }) => shape === 'word');
}

/** Whether the translation is the source again, and the source is more than names and codes. */
export function isCopy([source, translation]: readonly [Reading, Reading]): boolean {
  if (
    source.tokens[0]?.shape === 'word' &&
    translation.tokens[0]?.shape === 'word' &&
    source.tokens[0].text !== translation.tokens[0].text
  )
    return false;
  const [a, b] = [source, translation].map(wordsOf);
  if (a.length !== b.length || a.some(({ text }, at) => text !== b[at].text)) return false;
  const isForeign = foreignTest(source, translation);
  // "Blue Valley Patient Portal" is a name.
  const isName =
    a.length > 1 &&
    source.terms.at(-1)?.shape === 'word' &&
    !source.terms.some(isOrder) &&
    a.every((word) => word.text.length < 4 || (isCapitalised(word) && /\p{Ll}/u.test(word.raw)));
  // Where nothing at all was translated, both sides are taken to be in one language.
  if (source.language.code && source.language.code !== translation.language.code)
    return a.some(isForeign) && !(isName && !a.every(isForeign));
  return (
    a.filter((word) => !isCapitalised(word) && word.text.length > 3).length > 1 ||
    a.some(({ raw }) => /^\p{Lo}{4}/u.test(raw))
  );
}

function isOrder(term: Term): boolean {
  return !!(tagOf(term, 'action') ?? tagOf(term, 'negation') ?? tagOf(term, 'symptom'));
}

function foreignTest(source: Reading, translation: Reading): (word: Token) => boolean {
  return (word) =>
    word.text.length > 1 &&
    source.phrases.knows(word.text) &&
    !source.phrases.isLoan(word.text) &&
    !translation.phrases.knows(word.text) &&
    !source.language.sharedShape?.test(word.text);
}

/** English "once" is Spanish for eleven. */
function reportOnce(comparison: FactComparison): void {
  const [from, to] = comparison.readings.map(({ terms }) =>
    terms.find(({ text }) => text === 'once'),
  );
  if (!from || !to || !comparison.isRead || ![from, to].some((term) => has(term, 'number', '11')))
    return;
  if (comparison.readings.every(({ measures }) => measures.some(({ number }) => number === 11)))
    return;
  const message = '“Once” was left as it is. In English it means one time, and in Spanish eleven.';
  comparison.add('untranslated', 'critical', message, [from], [to]);
}

function isApart(readings: Reading[]): boolean {
  return readings.some(({ language }) => language.romanize ?? language.renamesDrugs);
}

function copiedRuns([source, translation]: readonly [Reading, Reading]): {
  span: TextSpan;
  origin: TextSpan;
}[] {
  const origins = new Map(wordsOf(source).map((word) => [word.raw.toLowerCase(), word]));
  const isForeign = foreignTest(source, translation);
  const abbreviations = new Set(
    source.terms.filter((term) => tagOf(term, 'latin')).map(({ text }) => text),
  );
  const names = new Set(
    source.terms
      .filter((term) => tagOf(term, 'drug') || has(term, 'number', '11'))
      .map(({ text }) => text),
  );
  const isRead = source.language.code !== '' && translation.language.code !== '';
  // In another script any small word that is copied stands out.
  const isOtherScript = isRead && isApart([source, translation]);
  const strange = isApart([translation])
    ? /^[a-z]{5}/
    : /^(?!\p{sc=Latin}|\p{sc=Greek})[\p{Ll}\p{Lo}]{2}/u;
  const standsOut = ({ raw }: Token): boolean => isOtherScript && strange.test(raw);
  const runs: { words: Token[]; foreign: number }[] = [];
  let run: (typeof runs)[number] | undefined;
  let depth = 0;
  translation.tokens.forEach((token, at, tokens) => {
    // A term in brackets or quotation marks is kept on purpose.
    if (/^[([“«]$/.test(token.text)) depth++;
    if (/^[)\]”»]$/.test(token.text)) depth = Math.max(0, depth - 1);
    if (token.text === '"') depth = depth > 0 ? 0 : 1;
    if (token.shape !== 'word') return;
    if (depth > 0 || !origins.has(token.raw.toLowerCase())) return void (run = undefined);
    if (!run) runs.push((run = { words: [], foreign: 0 }));
    run.words.push(token);
    const isName =
      isCapitalised(token) &&
      ((at > 0 &&
        (!/^[.!?¿¡:\n]$/.test(tokens[at - 1].text) || TITLE.test(tokens[at - 2]?.text ?? ''))) ||
        (tokens[at + 1] && isCapitalised(tokens[at + 1])));
    if (
      (source.isClinical && abbreviations.has(token.text)) ||
      (!isName && !names.has(token.text) && (isForeign(token) || standsOut(token)))
    )
      run.foreign++;
  });
  return runs
    .filter(({ words, foreign }) => {
      const small = words.filter((word) => !isCapitalised(word)).length;
      // "University of Utah" has a foreign word, and is a name all the same.
      const isTitle =
        words.length > 2 &&
        small < words.length / 2 &&
        !words.some(({ text }) => abbreviations.has(text));
      return (
        (isRead && foreign > (source.isClinical || isOtherScript ? 0 : 1) && !isTitle) ||
        (small >= COPIED_RUN && (foreign > 0 || !source.language.code))
      );
    })
    .map(({ words }) => {
      const [first, last] = [words[0], words[words.length - 1]];
      const [from = first, to = from] = [first, last].map(({ raw }) =>
        origins.get(raw.toLowerCase()),
      );
      const origin = { start: from.start, end: to.end > from.start ? to.end : from.end };
      return { span: { start: first.start, end: last.end }, origin };
    });
}

/** Of a row's words, so many more must point to another language than to its own. */
const LEAST_LEAD = 3;

/** A row in a third language, whose facts cannot be read. Gives whether it is one. */
export function reportOtherLanguage(comparison: FactComparison): boolean {
  const [source, { text, language, strangers }] = comparison.readings;
  // A run of Han letters is one word.
  if (!language.code || strangers < (/\p{sc=Han}/u.test(text) ? 1 : LEAST_LEAD)) return false;
  const { code, votes } = guessLanguage([text]);
  const [own, other] = [language.code, code].map((one) => votes.get(one ?? '') ?? 0);
  if (!code || code === source.language.code || other - own < LEAST_LEAD || other < 2 * own)
    return false;
  // Names and titles keep their language on both sides.
  if ((guessLanguage([source.text]).votes.get(code) ?? 0) >= other - 1) return false;
  const message = `The translation seems to be in ${languageName(code)}, not in ${languageName(language.code)}.`;
  comparison.add('untranslated', 'critical', message, [], [{ start: 0, end: text.length }]);
  return true;
}

/** Whether the translation has a word that is the source's and not its own. Most have none. */
function mayHaveCopies({ readings: [source, translation], isRead }: FactComparison): boolean {
  if (!isRead || isApart([source, translation])) return true;
  const unknown = translation.terms.filter(
    ({ shape, tags }) => shape === 'word' && tags.length === 0,
  );
  return (
    source.terms.some((term) => tagOf(term, 'latin')) ||
    unknown.some(({ text }) => source.phrases.knows(text))
  );
}

export function compareLanguages(comparison: FactComparison): void {
  reportOnce(comparison);
  if (!mayHaveCopies(comparison)) return;
  for (const { span, origin } of copiedRuns(comparison.readings)) {
    const message = `${comparison.quote(1, span)} seems to have been left untranslated.`;
    comparison.add('untranslated', 'warning', message, [origin], [span]);
  }
}
