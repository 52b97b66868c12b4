import type { Span } from '../../../model/annotation.ts';

/**
 * The best names under tags "O", "B-", "I-", "E-" and "S-" (beginning, inside, end, single), by
 * Viterbi over the sequences that are well formed. `scores` is [word][tag].
 */
export function bestNames(scores: ArrayLike<number>[], tags: string[]): Span[] {
  const isClosed = tags.map((tag) => !/^[BI]/.test(tag));
  const continued = tags.map((tag) =>
    /^[IE]/.test(tag)
      ? [tags.indexOf(`B${tag.slice(1)}`), tags.indexOf(`I${tag.slice(1)}`)]
      : undefined,
  );
  let totals = tags.map((tag): number => (tag === 'O' ? 0 : -Infinity));
  const bestClosed = (): number =>
    totals.reduce(
      (top, total, tag) => (isClosed[tag] && total > totals[top] ? tag : top),
      tags.indexOf('O'),
    );

  const trail = scores.map((word) => {
    const closed = bestClosed();
    const previous = continued.map((pair) =>
      pair ? pair[totals[pair[1]] > totals[pair[0]] ? 1 : 0] : closed,
    );
    totals = previous.map((from, tag) => totals[from] + word[tag]);
    return previous;
  });

  const names: Span[] = [];
  for (let word = scores.length - 1, tag = bestClosed(); word >= 0; tag = trail[word--][tag]) {
    if (tags[tag] === 'O') continue;
    if (isClosed[tag]) names.unshift({ start: word, end: word + 1, label: tags[tag].slice(2) });
    names[0].start = word;
  }
  return names;
}
