// How well one column would do as the translation of another.
import { isNameLike } from '../../files/grid.ts';
import type { TableRow } from '../../model/document.ts';
import { likeness, signsOf } from '../pairing/likeness.ts';
import { cellText, sampled, type Block, type Column } from './columns.ts';

const ROWS_COMPARED = 40;

/** A Chinese or Korean character stands for about three letters. */
function sizeOf(text: string): number {
  return text.length + 2 * (text.match(/\p{sc=Han}|\p{sc=Hang}/gu)?.length ?? 0);
}

/** Each from 0 to 1, as a mean over rows. */
interface Fit {
  /** The numbers and cognates that the two have in common. */
  shared: number;
  /** How near their lengths are. */
  sized: number;
  /** The rows with the very same words in both, as two columns of one language may have. */
  copied: number;
}

/** Without a first row of names that repeat, which is a header though its words are unknown. */
function bodyOf({ header, rows }: Block): TableRow[] {
  const names = Array.from(rows[0]?.cells ?? [], cellText).filter(Boolean);
  const isHeader = !header && names.every(isNameLike) && new Set(names).size < names.length;
  return isHeader && rows.length > 1 ? rows.slice(1) : rows;
}

export function compared(first: Column, second: Column): Fit {
  const rows = sampled(bodyOf(first.block), ROWS_COMPARED)
    .map(({ cells }) => [cellText(cells[first.index]), cellText(cells[second.index])])
    .filter(([a, b]) => a || b);
  const mean = (of: (a: string, b: string) => number): number =>
    rows.reduce((sum, [a, b]) => sum + of(a, b), 0) / Math.max(1, rows.length);
  return {
    shared: mean((a, b) => likeness(signsOf(a), signsOf(b))),
    sized: mean((a, b) => Math.min(sizeOf(a), sizeOf(b)) / Math.max(sizeOf(a), sizeOf(b))),
    copied: mean((a, b) => Number(a === b && /\p{L}{4}/u.test(a))),
  };
}
