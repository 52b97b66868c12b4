import type { Grammar, Piece } from '../../clinical-language.ts';
import { SIMPLIFIED, TRADITIONAL } from './scripts.ts';

const MAX_WORD = 8;
/** `Intl` takes quadratic time over a long text. No clause is this long. */
const MAX_RUN = 120;
const COSTS = { listed: 1, unlisted: 1.3, cut: 0.7 };

/** Listed words that are, in these surroundings, a number and its unit. Each matches at the word's start. */
const COUNTED = new RegExp(
  [
    // 周一 is Monday, but 每周一次 is once a week.
    '(?:周|星期|礼拜)[一二三四五六](?=(?:[至到或]?[两二三四五六七])?(?:[次回天片粒颗针剂滴贴]|个?小时))',
    '(?<=周|星期|礼拜)一起',
    // 十分 is "very", but 八点二十分 is 8:20.
    '(?<=[点差二三四五])十分',
    // 一点 is "a little", but 下午一点 is one o'clock.
    '(?<=[午晨十])一点|一点(?=[半钟]|[二三四五]?十)',
  ].join('|'),
  'y',
);

function isCounted(run: string, at: number, word: string): boolean {
  COUNTED.lastIndex = at;
  return word.length > 1 && COUNTED.exec(run)?.[0] === word;
}

let segmenter: Intl.Segmenter | undefined;
let simplified: Map<string, string> | undefined;

/** The lists are in simplified letters. */
function fold(word: string): string {
  const letters = (simplified ??= new Map(
    Array.from(TRADITIONAL, (one, at) => [one, SIMPLIFIED[at]]),
  ));
  return word
    .toLowerCase()
    .replace(/[.\s]|[\u4e00-\u9fff]/g, (one) => letters.get(one) ?? (one > '~' ? one : ''));
}

/** The fewest listed words that cover a run, keeping to `Intl`'s words where that costs little. */
function cover(run: string, starts: Set<number>, isListed: (word: string) => boolean): Piece[] {
  const best: { cost: number; length: number }[] = [];
  best[run.length] = { cost: 0, length: 0 };
  for (let at = run.length - 1; at >= 0; at--) {
    best[at] = { cost: COSTS.unlisted + best[at + 1].cost, length: 0 };
    for (let length = Math.min(MAX_WORD, run.length - at); length > 0; length--) {
      const word = run.slice(at, at + length);
      if (!isListed(word) || isCounted(run, at, word)) continue;
      const cost =
        COSTS.listed + (starts.has(at + length) ? 0 : COSTS.cut / length) + best[at + length].cost;
      if (
        cost < best[at].cost ||
        (best[at].length === 0 && length === 1 && cost < best[at].cost + COSTS.cut)
      )
        best[at] = { cost, length };
    }
  }
  const pieces: Piece[] = [];
  for (let at = 0; at < run.length;) {
    const { length } = best[at];
    const last = pieces.at(-1);
    if (length === 0 && last?.isUnsure && !starts.has(at)) {
      last.text += run[at];
      last.length++;
    } else
      pieces.push({
        text: run.slice(at, at + (length || 1)),
        length: length || 1,
        isUnsure: length === 0,
      });
    at += length || 1;
  }
  return pieces;
}

function splitRun(run: string, isListed: (word: string) => boolean): Piece[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const starts = new Set([run.length, ...Array.from(segmenter.segment(run), ({ index }) => index)]);
  const pieces = cover(run, starts, isListed);
  // A letter of an unlisted word is only possibly what it is alone: 口 is a mouth, and 人口 people.
  let at = 0;
  return pieces.map((piece, index) => {
    const isPart =
      (!starts.has(at) && pieces[index - 1].isUnsure) ||
      (!starts.has(at + piece.length) && pieces[index + 1].isUnsure);
    at += piece.length;
    return piece.length === 1 && isPart ? { ...piece, isUnsure: true } : piece;
  });
}

function split(word: string, isListed: (word: string) => boolean): Piece[] | undefined {
  if (!/^\p{sc=Han}/u.test(word)) return undefined;
  const runs = word.match(new RegExp(`[^]{1,${MAX_RUN}}`, 'g')) ?? [];
  return runs.flatMap((run) => splitRun(run, isListed));
}

export const CHINESE: Grammar = {
  code: 'zh',
  morphology: { fold, split },
  elidesLastScale: true,
  periodFirst: true,
  hasPostpositions: true,
  renamesDrugs: true,
  length: 0.31,
};
