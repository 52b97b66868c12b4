// The words that both texts have. They show what a fact belongs to, whatever the order of words.
import { nearValues } from '../knowledge/relations.ts';
import { isStated, type Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { isContent } from '../reading/terms.ts';

/** For each term of a text, what it shares with the other text, under the source's names. */
export type Anchors = string[][];

function meaningsByTerm(reading: Reading): string[][] {
  const meanings = reading.terms.map((term, at) =>
    term.number || (term.used && term.tags[0]?.type !== 'drug') || !isContent(term)
      ? []
      : meaningsIn(reading)[at],
  );
  // A time of day may be a word of grammar too.
  const times = reading.concepts.filter(({ type }) => type === 'daypart');
  for (const { at, value } of [...reading.measures, ...times].filter(isStated))
    meanings[at] = [...new Set([...meanings[at], value])];
  return meanings;
}

export function anchorsOf(readings: readonly Reading[]): Anchors[] {
  const [source, translation] = readings.map(meaningsByTerm);
  const [said, rendered] = [source, translation].map((meanings) => new Set(meanings.flat()));
  const inSource = (meaning: string): string[] =>
    said.has(meaning)
      ? [meaning]
      : nearValues(meaning).filter((near) => said.has(near) && !rendered.has(near));
  const renamed = translation.map((meanings) => meanings.flatMap(inSource));
  const shared = new Set(renamed.flat());
  return [source.map((meanings) => meanings.filter((one) => shared.has(one))), renamed];
}

export function meet(first: readonly string[], second: readonly string[]): boolean {
  return first.some((one) => second.includes(one));
}
