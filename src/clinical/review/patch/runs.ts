// Lays a corrected text over formatted runs, so that the words that stay keep their formatting.
import { diffArrays } from 'diff';

/** Past this many changed words, a correction counts as a new text. */
const MAX_CHANGES = 2000;

/** Digits and letters are apart, as they are in "m²" written with a raised run. */
function tokensOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}]+|\p{N}+|[^]/gu) ?? [];
}

/** The runs' new texts. New words take the run of those they replace, or else of those before. */
export function respread(runs: readonly string[], corrected: string): string[] {
  const old = runs.join('');
  const owners = runs.flatMap(({ length }, run) => new Array<number>(length).fill(run));
  const changes = diffArrays(tokensOf(old), tokensOf(corrected), {
    maxEditLength: MAX_CHANGES,
  }) ?? [
    { value: [old], removed: true, added: false },
    { value: [corrected], removed: false, added: true },
  ];
  const texts = runs.map(() => '');
  let at = 0;
  let owner = owners[0] ?? 0;
  for (const { value, added, removed } of changes) {
    const text = value.join('');
    if (added) texts[owner] += text;
    else if (removed) owner = owners[at + Math.max(0, text.search(/\S/))] ?? owner;
    else for (let i = 0; i < text.length; i++) texts[(owner = owners[at + i])] += text[i];
    if (!added) at += text.length;
  }
  return texts;
}
