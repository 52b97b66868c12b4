// The rows of a review, and what a person can do to them. Each change gives a new list.
import type { TestBed } from '../model/testbed.ts';
import type { Sentence } from './blocks.ts';

export type Side = 'source' | 'target';

/** Sentences that say the same. One side is empty for a sentence without a partner. */
export type Pair = Readonly<Record<Side, readonly Sentence[]>>;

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

/** Where a missing translation goes: beside the sentences that its original stands beside. */
function placeFor(pairs: readonly Pair[], row: number): Sentence {
  const { block } = pairs[row].source[0];
  const isInFile = ({ added }: Sentence): boolean => !added;
  const above = pairs.slice(0, row).findLast(({ target }) => target.some(isInFile));
  const below = pairs.slice(row + 1).find(({ target }) => target.some(isInFile));
  const shares = (pair?: Pair): boolean => pair?.source.some((one) => one.block === block) ?? false;
  const [last, next] = [above?.target.findLast(isInFile), below?.target.find(isInFile)];
  if (next && (!last || (shares(below) && !shares(above))))
    return { ...next, text: '', corrected: undefined, added: 'before' };
  const { text, start, ...place } = last as Sentence;
  const startsParagraph = !shares(above) && next?.block !== place.block;
  const goesOn = pairs[row - 1].source.at(-1)?.block === block && isCorrected(pairs[row - 1]);
  const added = startsParagraph && !goesOn ? 'paragraph' : 'after';
  return { ...place, text: '', corrected: undefined, start: start + text.length, added };
}

/** Gives a row's translation new wording, one text for each of its sentences. */
export function correctRow(pairs: readonly Pair[], row: number, texts: readonly string[]): Pair[] {
  const { source, target } = pairs[row];
  const sentences = (target.length > 0 ? target : [placeFor(pairs, row)])
    .map((one, i) => ({ ...one, corrected: texts[i] === one.text ? undefined : texts[i] }))
    .filter(({ added, corrected }) => !added || corrected);
  return replaced(pairs, row, 1, { source, target: sentences });
}

/** The new text of each block that was corrected. `paragraphBreak` comes before an added one. */
export function correctedBlocks(
  pairs: readonly Pair[],
  textOf: (block: number) => string,
  paragraphBreak: string,
): Map<number, string> {
  const edits = pairs.flatMap(({ target }) => target.filter((one) => one.corrected !== undefined));
  const rank = ({ added }: Sentence): number => (added ? 0 : 1);
  edits.sort((a, b) => a.block - b.block || a.start - b.start || rank(a) - rank(b));
  const blocks = new Map<number, string>();
  for (const { block, start, text, corrected, added } of edits.reverse()) {
    const whole = blocks.get(block) ?? textOf(block);
    const lead = added === 'paragraph' ? paragraphBreak : added === 'after' ? ' ' : '';
    const wording = lead + corrected + (added === 'before' ? ' ' : '');
    const rest = whole.slice(start + text.length);
    blocks.set(block, whole.slice(0, start) + wording + (wording ? rest : rest.replace(/^ /, '')));
  }
  return blocks;
}

/** The texts as corrected so far. */
export function bedOfPairs(pairs: readonly Pair[]): TestBed {
  return {
    source: { name: 'source', lines: pairs.map(({ source }) => sideText(source)) },
    systems: [{ name: 'translation', lines: pairs.map(({ target }) => sideText(target)) }],
    references: [],
  };
}
