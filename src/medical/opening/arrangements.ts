// In a short table, one column says too little of its language. People set originals and translations
// out in turns (A a B b) or in halves (A B a b), so whole arrangements are weighed against each other.
import { remember } from '../../base/memo.ts';
import { sameLanguage } from '../../base/tags.ts';
import { isIn, languagesOf, type Column, type Text } from './columns.ts';
import { compared } from './fit.ts';

/** The originals or the translations, as one text. */
export interface Side extends Text {
  columns: Column[];
}

type Couple = readonly [Column, Column];

/** A couple that fits worse counts against its arrangement. */
const LEAST_FIT = 0.95;
/** Of two readings that fit alike, the one that leaves fewer columns over is the likelier. */
const COLUMN_WORTH = 0.15;
const LANGUAGE_WORTH = 0.3;
const MOST_COLUMNS = 16;

function worthOf([first, second]: Couple): number {
  const { shared, sized, copied } = compared(first, second);
  const languages = isIn(first, second.likelyLang) ? -1 : first.lang && second.lang ? 1 : 0;
  return shared + sized - 1.5 * copied + LANGUAGE_WORTH * languages - LEAST_FIT;
}

/** Every run of neighbours, in turns and in halves. */
function arrangementsOf(columns: readonly Column[]): Couple[][] {
  const all: Couple[][] = [];
  for (let count = Math.floor(columns.length / 2); count > 0; count--)
    for (let start = 0; start + 2 * count <= columns.length; start++) {
      const run = columns.slice(start, start + 2 * count);
      const halves = run.slice(0, count).map((one, at): Couple => [one, run[count + at]]);
      all.push(
        halves.map((_, at) => [run[2 * at], run[2 * at + 1]]),
        halves,
      );
    }
  return all;
}

function sideOf(couples: readonly Couple[], at: 0 | 1): Side {
  const own = couples.map((couple) => couple[at]);
  const languages = languagesOf(
    own.flatMap(({ sample }) => sample),
    own[0].lang,
  );
  const { likelyLang, votes } = languages;
  // One stray word is no sign that a column differs from its side.
  const differs = (one: Column): boolean =>
    Math.max(0, ...one.votes.values()) - (one.votes.get(likelyLang?.split('-')[0] ?? '') ?? 0) > 1;
  const columns = own.map((one) =>
    one.lang || differs(one) ? one : { ...one, likelyLang, votes },
  );
  return { ...own[0], ...languages, columns };
}

/** Whether the columns could all be the originals. */
function areAlike(columns: readonly Column[]): boolean {
  const known = columns.filter(({ lang }) => lang);
  return known.every(({ lang }) => sameLanguage(lang, known[0].lang));
}

function canPair([first, second]: Couple): boolean {
  if (sameLanguage(first.lang, second.lang) || first.isStated !== second.isStated) return false;
  return (
    !first.isStated ||
    (first.subject === second.subject && (!first.role || first.role !== second.role))
  );
}

/** The two sides of a regular arrangement that fits the cells better than the couples `found`. */
export function betterArrangement(
  columns: readonly Column[],
  found: readonly Couple[],
): [Side, Side] | undefined {
  const texts = columns.filter(({ role }) => role !== 'remark');
  if (texts.some(({ isChosen }) => isChosen) || texts.length < 3 || texts.length > MOST_COLUMNS)
    return undefined;
  const worths = new Map<string, number>();
  const total = (couples: readonly Couple[]): number =>
    couples.reduce(
      (sum, couple) =>
        sum + remember(worths, String(couple.map(({ index }) => index)), () => worthOf(couple)),
      COLUMN_WORTH * new Set(couples.flat()).size,
    );
  const isPossible = (couples: readonly Couple[]): boolean =>
    couples.every(canPair) &&
    [0, 1].some((at) => areAlike(couples.map((couple) => couple[at]))) &&
    texts.every((one) => !one.isStated || couples.flat().includes(one));
  const best = arrangementsOf(texts)
    .filter(isPossible)
    .sort((a, b) => total(b) - total(a))
    .at(0);
  return best && total(best) >= Math.max(0, total(found))
    ? [sideOf(best, 0), sideOf(best, 1)]
    : undefined;
}
