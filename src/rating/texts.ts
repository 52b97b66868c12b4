// The log names a translation by its hash. So that the record can show one that has since been
// edited, left out or replaced, the log keeps the text of each that is a case.
import { groupBy } from '../base/memo.ts';
import { itemsOf, type Item, type Items } from './items.ts';
import { inOrder, logged } from './log.ts';
import { isDangerous } from './plan.ts';
import type { PlacedText, TextChange } from './record-format.ts';
import type { RatingRound } from './round.ts';

export function placedText({ source, translation, places }: Item, items: Items): PlacedText {
  return {
    ...{ source, translation },
    segments: [...new Set(places.map(({ segment }) => segment + 1))],
    systems: [...new Set(places.map(({ system }) => items.nameOf(system)))],
  };
}

/** Every translation that was ever rated dangerous, decided or edited, or that an edit made. */
export function loggedCases({ plan, entries, decisions, edits }: RatingRound): Set<string> {
  const alarms = entries.filter(({ value }) => isDangerous(plan, value));
  return new Set([
    ...[...alarms, ...decisions].map(({ item }) => item),
    ...edits.flatMap(({ from, to }) => [from, to]),
  ]);
}

export function keptTexts({ texts }: RatingRound): Map<string, PlacedText> {
  return new Map(texts.map(({ item, ...text }) => [item, text]));
}

/** A text that has moved, or whose system was renamed, is noted again. */
export function withTextsKept(round: RatingRound, items: Items): RatingRound {
  const kept = keptTexts(round);
  const placeOf = (text?: PlacedText): string => JSON.stringify([text?.segments, text?.systems]);
  const texts = [...loggedCases(round)].flatMap((id) => {
    const isElsewhere = !items.has(id) && !kept.has(id);
    const holder = isElsewhere ? itemsOf(items.bed, { ...round.plan, leftOut: [] }) : items;
    const item = holder.byId.get(id);
    const text = item && placedText(item, holder);
    return text && placeOf(text) !== placeOf(kept.get(id)) ? { item: id, ...text } : [];
  });
  return logged(round, { texts });
}

export interface Succession extends TextChange {
  from: string;
  to: string;
}

/** The edits, and then each of `doubted` whose place another text has taken without one. */
export function successionsOf(
  round: RatingRound,
  items: Items,
  doubted: (item: string) => boolean,
): Succession[] {
  const texts = keptTexts(round);
  const textOf = (id: string): string => (texts.get(id) ?? items.byId.get(id))?.translation ?? '';
  const edited = inOrder(round.edits).map(({ from, to, editor, note, at }) => ({
    ...{ from, to, before: textOf(from), after: textOf(to) },
    by: { editor, note, at },
  }));
  const [left, made] = [
    new Set(edited.map((one) => one.from)),
    new Set(edited.map((one) => one.to)),
  ];
  const gone = [...texts].filter(
    ([id]) => !items.has(id) && !left.has(id) && (made.has(id) || doubted(id)),
  );
  if (gone.length === 0) return edited;
  const bySource = groupBy(items.byId.values(), ({ source }) => source);
  const replaced = gone.flatMap(([from, { source, translation: before, systems, segments }]) => {
    const heirs = (bySource.get(source) ?? []).filter(({ places }) =>
      places.some(({ system }) => systems.includes(items.nameOf(system))),
    );
    const inPlace = heirs.filter(({ places }) =>
      places.some((at) => segments.includes(at.segment + 1)),
    );
    return (inPlace.length > 0 ? inPlace : heirs).map(({ id: to, translation: after }) => ({
      ...{ from, to, before, after },
    }));
  });
  return [...edited, ...replaced];
}
