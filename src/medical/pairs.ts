// The rows of a review, and what a person can do to them. Each change gives a new list.
import { noticeOf, type Notice } from '../base/notices.ts';
import { listed } from '../base/wording.ts';
import type { TestBed } from '../model/testbed.ts';
import type { Sentence } from './sentences.ts';

export type Side = 'source' | 'target';

/** Sentences that say the same. One side is empty for a sentence without a partner. */
export interface Pair extends Readonly<Record<Side, readonly Sentence[]>> {
  /** In a file with several languages: which of the review's, from 0. */
  readonly slot?: number;
}

export function wordingOf({ text, corrected }: Sentence): string {
  return corrected ?? text;
}

export function sideText(sentences: readonly Sentence[]): string {
  return sentences.map(wordingOf).filter(Boolean).join(' ');
}

export function isCorrected({ target }: Pair): boolean {
  return target.some(({ corrected }) => corrected !== undefined);
}

function replaced(pairs: readonly Pair[], row: number, count: number, ...rows: Pair[]): Pair[] {
  const filled = rows.filter(({ source, target }) => source.length + target.length > 0);
  return pairs.toSpliced(row, count, ...filled);
}

function inOrder(...sentences: Sentence[]): Sentence[] {
  return sentences.sort((a, b) => a.block - b.block || a.start - b.start);
}

/** Each of these gives undefined where it has nothing to do. */
export function joinRows(pairs: readonly Pair[], row: number): Pair[] | undefined {
  const [first, second] = [pairs[row], pairs[row + 1]];
  if (!second) return undefined;
  return replaced(pairs, row, 2, {
    source: inOrder(...first.source, ...second.source),
    target: inOrder(...first.target, ...second.target),
  });
}

/** The first sentence of each side stays, and the rest make a new row. */
export function splitRow(pairs: readonly Pair[], row: number): Pair[] | undefined {
  const { source, target } = pairs[row];
  if (source.length < 2 && target.length < 2) return undefined;
  const first = { source: source.slice(0, 1), target: target.slice(0, 1) };
  return replaced(pairs, row, 1, first, { source: source.slice(1), target: target.slice(1) });
}

export function unpairRow(pairs: readonly Pair[], row: number): Pair[] | undefined {
  const { source, target } = pairs[row];
  if (source.length === 0 || target.length === 0) return undefined;
  return replaced(pairs, row, 1, { source, target: [] }, { source: [], target });
}

/** Moves one sentence into the row above or below. */
export function moveSentence(
  pairs: readonly Pair[],
  row: number,
  side: Side,
  sentence: Sentence,
  step: -1 | 1,
): Pair[] | undefined {
  const [from, to] = [pairs[row], pairs[row + step]];
  if (!to) return undefined;
  const left = { ...from, [side]: from[side].filter((one) => one !== sentence) };
  const joined = { ...to, [side]: inOrder(...to[side], sentence) };
  return step < 0
    ? replaced(pairs, row - 1, 2, joined, left)
    : replaced(pairs, row, 2, left, joined);
}

/** A stray line break is dropped. One is meant only where either text has lines already. */
function tidied(typed: string, { source, target }: Pair): string {
  const hasLines = [...source, ...target].some(({ text }) => text.includes('\n'));
  const text = typed.replace(/^\s*\n|\n\s*$/g, '');
  return hasLines ? text : text.replace(/ *\n\s*/g, ' ');
}

/** Gives a row's translation new wording, one text for each of its sentences. */
export function correctRow(pairs: readonly Pair[], row: number, texts: readonly string[]): Pair[] {
  const pair = pairs[row];
  const own =
    pair.target.length > 0 ? pair.target : [{ ...pair.source[0], text: '', address: undefined }];
  const target = own
    .map((one, i) => {
      const text = texts[i] === one.text ? one.text : tidied(texts[i], pair);
      return { ...one, corrected: text === one.text ? undefined : text };
    })
    .filter(({ address, corrected }) => address !== undefined || corrected);
  // A merged cell stands in several rows.
  const twinOf = (other: Sentence): Sentence | undefined =>
    target.find(
      ({ address, start }) => address && address === other.address && start === other.start,
    );
  const shared = pairs.map((other) =>
    other.target.some(twinOf)
      ? {
          ...other,
          target: other.target.map((one) => ({
            ...one,
            corrected: (twinOf(one) ?? one).corrected,
          })),
        }
      : other,
  );
  return replaced(shared, row, 1, { ...pair, target });
}

export function whereOf({ source, target }: Pair): string {
  const own = target.find(({ address }) => address !== undefined);
  return own?.where ?? `${(source[0] ?? target[0]).where} of the original`;
}

/** The file's own id for the row, where it has one. */
export function placeOf(pair: Pair): string {
  return (pair.target[0] ?? pair.source[0]).id ?? whereOf(pair);
}

export function datesNotice(pairs: readonly Pair[]): Notice[] {
  const dated = pairs.filter(
    (pair) => !isCorrected(pair) && [...pair.source, ...pair.target].some(({ isDate }) => isDate),
  );
  if (dated.length === 0) return [];
  const message =
    `${listed(dated.map(whereOf))}: a cell is a date or a time. If it was typed as text, such as ` +
    '"1/2", the spreadsheet changed it: format the column as text and type it again.';
  return [noticeOf('date-cells', message)];
}

/** The texts as corrected so far. */
export function bedOfPairs(pairs: readonly Pair[], name = 'translation'): TestBed {
  return {
    source: { name: 'source', lines: pairs.map(({ source }) => sideText(source)) },
    systems: [{ name, lines: pairs.map(({ target }) => sideText(target)) }],
    references: [],
  };
}
