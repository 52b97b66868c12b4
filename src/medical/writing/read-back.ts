// Whether a written file, read again, is the old one with the edits and nothing else.
import { groupBy } from '../../base/memo.ts';
import {
  holdsText,
  PLACEHOLDER,
  type Addition,
  type Edits,
  type TextDocument,
  type TextUnit,
} from '../../model/document.ts';

type Outline = Pick<TextUnit, 'text' | 'flow' | 'cell'>;

function plain(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

/** Where units keep their addresses, each must have its text, and its tags as tags. */
function agreesByAddress(before: TextDocument, { texts }: Edits, after: TextDocument): boolean {
  const tags = new Map<string, readonly string[]>();
  for (const { cells } of before.tables.flatMap(({ rows }) => rows)) {
    const units = cells.flatMap((cell) => cell ?? []);
    for (const { address } of units)
      tags.set(
        address,
        units.flatMap(({ placeholders = [] }) => placeholders),
      );
  }
  const expected = new Map([
    ...before.units.map(({ address, text }) => [address, text] as const),
    ...texts,
  ]);
  const hasTags = ({ address, text, placeholders = [] }: TextUnit): boolean =>
    !texts.has(address) ||
    String(placeholders) ===
      String((text.match(PLACEHOLDER) ?? []).filter((name) => tags.get(address)?.includes(name)));
  const isRight = (unit: TextUnit): boolean =>
    plain(unit.text) === plain(expected.get(unit.address) ?? '') && hasTags(unit);
  const count = [...expected.values()].filter((text) => holdsText({ text })).length;
  return after.units.every(isRight) && after.units.filter(holdsText).length === count;
}

/** The index of the unit that an addition stands directly before or after. */
function edgeOf(units: readonly TextUnit[], { beside, side, shape, isOutside }: Addition): number {
  let at = units.findIndex(({ address }) => address === beside);
  const [{ cell }, step] = [units[at], side === 'after' ? 1 : -1];
  const isInRow = (unit: TextUnit): boolean =>
    unit.cell?.table === cell?.table && unit.cell?.row === cell?.row;
  if (shape === 'row') return step > 0 ? units.findLastIndex(isInRow) : units.findIndex(isInRow);
  while (isOutside && units[at + step]?.cell) at += step;
  return at;
}

function edited(units: readonly TextUnit[], { texts, additions }: Edits): Outline[] {
  const own = additions.filter(({ beside }) => units.some(({ address }) => address === beside));
  const edges = groupBy(own, (one) => `${one.side} ${edgeOf(units, one)}`);
  const added = (side: Addition['side'], at: number): Outline[] =>
    (edges.get(`${side} ${at}`) ?? []).flatMap(({ shape, isOutside, units: some }) =>
      some.map(({ text, model: { cell } }) => {
        if (shape === 'paragraphs') return { text, cell: isOutside ? undefined : units[at].cell };
        return { text, cell: cell && { ...cell, table: -1 - cell.table } };
      }),
    );
  return units.flatMap((unit, at) => [
    ...added('before', at),
    { ...unit, text: texts.get(unit.address) ?? unit.text },
    ...added('after', at),
  ]);
}

/** Each text with its column, and whether it shares a row with the text before. */
function signatureOf(outline: readonly Outline[]): string {
  const filled = outline.filter(holdsText);
  const rows = filled.map(({ cell }) => cell && `${cell.table} ${cell.row}`);
  return filled
    .map(({ text, cell }, i) => `${cell?.column} ${rows[i] === rows[i - 1]} ${plain(text)}`)
    .join('\n');
}

export function agrees(before: TextDocument, edits: Edits, after: TextDocument): boolean {
  const [first] = before.units;
  if (first.kind === 'cell' && !first.flow)
    return edits.additions.length === 0 && agreesByAddress(before, edits, after);
  // A corrected line of plain text may come to carry on the line above.
  const words = (outline: readonly Outline[]): string =>
    plain(outline.map(({ text }) => text).join(' '));
  if (!first.flow) return words(edited(before.units, edits)) === words(after.units);
  const [old, now] = [before, after].map(({ units }) => groupBy(units, ({ flow = '' }) => flow));
  return [...new Set([...old.keys(), ...now.keys()])].every(
    (flow) => signatureOf(edited(old.get(flow) ?? [], edits)) === signatureOf(now.get(flow) ?? []),
  );
}
