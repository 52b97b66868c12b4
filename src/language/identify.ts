// Whether text is plainly in another language than the one given.
import { guessLanguage } from './guess.ts';

const DETECTOR_CODES: Readonly<Record<string, string>> = { nb: 'no', yue: 'zh' };

const PASSAGE_LENGTH = 200;
const MOST_PASSAGES = 40;
const FEWEST_WORDS = 6;
/** With fewer, the detector and the guess must agree. */
const ENOUGH_WORDS = 20;
/** The most that the given language may score beside the detected one, in a short text. */
const PLAIN_RATIO = 0.7;
/** With so many passages, their agreement also tells close languages apart. */
const MANY_PASSAGES = 5;

function passagesOf(lines: readonly string[]): string[] {
  const passages = [''];
  for (const line of lines) {
    if (passages[0].length >= PASSAGE_LENGTH) passages.unshift('');
    passages[0] += `${line} `;
  }
  const step = Math.ceil(passages.length / MOST_PASSAGES);
  return passages.filter((_, index) => index % step === 0);
}

/** The language that the lines are in, if that is plainly not `language`. */
export async function otherLanguage(
  lines: readonly string[],
  language: string,
): Promise<string | undefined> {
  const passages = passagesOf(lines);
  // A script without spaces has a word for about every two characters.
  const words = passages.flatMap(
    (text) => text.toLowerCase().match(/\p{Lo}{2}|\p{Ll}+(?![\p{L}\d])/gu) ?? [],
  );
  // The detector is large, and text that is as it should be seldom needs it.
  const { code: guess, isSure, votes: votesFor } = guessLanguage(lines);
  if (words.length < FEWEST_WORDS || guess === language) return undefined;

  const { eld } = await import('./detector.ts').catch(() => ({ eld: undefined }));
  // The lexical builds lack it. There, no word may point to the given language.
  if (!eld) return isSure && !votesFor.has(language) ? guess : undefined;
  const code = DETECTOR_CODES[language] ?? language;
  if (!Object.values(eld.info().Languages).includes(code)) return undefined;
  const votes = passages.flatMap((text) => {
    const found = eld.detect(text);
    const scores = found.getScores();
    const isPlain = (scores[code] ?? 0) < PLAIN_RATIO * scores[found.language];
    const counts = found.isReliable() && (isPlain || passages.length >= MANY_PASSAGES);
    const isBorneOut = words.length >= ENOUGH_WORDS || found.language === guess;
    return counts && isBorneOut && found.language !== code ? found.language : [];
  });
  return votes.find((one) => votes.filter((vote) => vote === one).length > 0.8 * passages.length);
}
