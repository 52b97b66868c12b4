// Pairs two documents: their tables cell by cell, and their running text sentence by sentence.
import { goesOn } from '../../files/text/wrapping.ts';
import type { TextDocument, TextUnit } from '../../model/document.ts';
import type { Pair } from '../pairs.ts';
import { sentencesOf, type Sentence } from '../sentences.ts';
import { alignSentences } from './align.ts';
import { matchTables, type Cell } from './tables.ts';

export type Pause = Parameters<typeof alignSentences>[2];

/** Text that was pasted from a PDF has a paragraph for each line, and sentences run over several. */
function wholeSentences(pieces: readonly Sentence[]): Map<Sentence, Sentence[]> {
  const groups: Sentence[][] = [];
  pieces.forEach((piece, i) => {
    const above = pieces[i - 1];
    const isWrapped =
      above?.kind === 'paragraph' &&
      piece.kind === 'paragraph' &&
      piece.block === above.block + 1 &&
      !/^\p{Lo}/u.test(piece.text) &&
      goesOn(above.text, piece.text);
    if (isWrapped) groups[groups.length - 1].push(piece);
    else groups.push([piece]);
  });
  return new Map(
    groups.map((group) => [
      { ...group[group.length - 1], text: group.map(({ text }) => text).join(' ') },
      group,
    ]),
  );
}

async function pairText(sources: Sentence[], targets: Sentence[], pause: Pause): Promise<Pair[]> {
  const [from, to] = [sources, targets].map(wholeSentences);
  const pairs = await alignSentences([...from.keys()], [...to.keys()], pause);
  return pairs.map(({ source, target }) => ({
    source: source.flatMap((one) => from.get(one) ?? []),
    target: target.flatMap((one) => to.get(one) ?? []),
  }));
}

export async function pairDocuments(
  source: TextDocument,
  target: TextDocument,
  pause?: Pause,
): Promise<Pair[]> {
  const ranks = new Map<TextUnit, number>(
    [source, target].flatMap(({ units }) => units.map((unit, rank) => [unit, rank] as const)),
  );
  const left = new Set(ranks.keys());
  // A merged cell is read once.
  const take = (units: Cell = []): Sentence[] =>
    units.flatMap((unit) => (left.delete(unit) ? sentencesOf(unit, ranks.get(unit) ?? 0) : []));
  const ranked: [number, Pair][] = [];
  const add = (pairs: readonly Pair[], rank: number): void => {
    for (const pair of pairs) ranked.push([(rank = pair.source[0]?.block ?? rank), pair]);
  };
  for (const table of matchTables(source, target)) {
    const pairs: Pair[] = [];
    for (const cells of table.rows.flatMap((row) => row.cells)) {
      const [from, to] = cells.map(take);
      if (from.length === 1 && to.length === 1) pairs.push({ source: from, target: to });
      else pairs.push(...(await pairText(from, to, pause)));
    }
    add(pairs, pairs.find((pair) => pair.source.length > 0)?.source[0].block ?? 0);
  }
  add(await pairText(take(source.units), take(target.units), pause), -1);
  return ranked.sort(([a], [b]) => a - b).map(([, pair]) => pair);
}
