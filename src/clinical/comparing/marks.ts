// What can be compared in any language: placeholders, tick boxes and the order of numbers.
import { groupBy } from '../../base/memo.ts';
import { unitOf } from '../knowledge/units.ts';
import { isStated, type Measure, type Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { tagOf, type Term } from '../reading/terms.ts';
import { across, MAX_CANDIDATES, SIDES, type FactComparison } from './sides.ts';

/** Those beside a unit have been compared as numbers. This finds one that is there too seldom. */
export function comparePlaceholders(comparison: FactComparison): void {
  if (!comparison.readings.some(({ text }) => /[{%]/.test(text))) return;
  const lists = comparison.readings.map(({ terms }) =>
    terms.filter(({ shape }) => shape === 'placeholder'),
  );
  if (lists.every(({ length }) => length === 0)) return;
  if (comparison.differences.some(({ kind }) => kind === 'placeholder')) return;
  const named = lists.map((list) => groupBy(list, ({ text }) => text));
  for (const side of SIDES)
    for (const [name, own] of named[side]) {
      const count = named[across(side)].get(name)?.length ?? 0;
      if (own.length <= count) continue;
      if (count === 0) comparison.unanswered('placeholder', 'critical', side, own[0]);
      else {
        const spans = named.map((groups) => groups.get(name) ?? []);
        const [from, to] = spans.map(({ length }) => length);
        const message = `The ${comparison.against} has ${comparison.quote(side, own[0])} ${times(from)}, and the translation ${times(to)}.`;
        comparison.add('placeholder', 'warning', message, spans[0], spans[1]);
      }
    }
}

function times(count: number): string {
  return ['once', 'twice'][count - 1] ?? `${count} times`;
}

interface Box {
  term: Term;
  state: string;
  /** What the words after it mean. */
  label: string[];
}

function boxesIn(reading: Reading): Box[] {
  const [{ terms }, meanings] = [reading, meaningsIn(reading)];
  const boxes: Box[] = [];
  terms.forEach((term, at) => {
    const state = tagOf(term, 'tick')?.value;
    if (state) boxes.push({ term, state, label: [] });
    else boxes.at(-1)?.label.push(...(tagOf(term, 'negation') ? ['no'] : meanings[at]));
  });
  return boxes;
}

/** Each box answers the one with its words, or else the one in its place. */
export function compareTicks(comparison: FactComparison): void {
  if (!comparison.readings.some(({ text }) => /[\u2200-\u27bf]/.test(text))) return;
  const sides = comparison.readings.map(boxesIn);
  const [first, second] = sides;
  if (first.length !== second.length) {
    const [a, b] = sides.map((boxes) => boxes.filter(({ state }) => state !== 'empty'));
    const side = (a.length - b.length || first.length - second.length) > 0 ? 0 : 1;
    const { term } = [a, b][side].at(-1) ?? sides[side][0];
    comparison.unanswered(
      'negation',
      a.length === b.length ? 'warning' : 'critical',
      side,
      term,
      'A box or its tick is missing.',
    );
    return;
  }
  const shared = (a: Box, b: Box): number =>
    a.label.slice(0, MAX_CANDIDATES).filter((one) => b.label.includes(one)).length;
  const open = new Set(second);
  const placed = first.map((box, index) => {
    const best =
      second.length > MAX_CANDIDATES
        ? undefined
        : [...open].find((other) => shared(box, other) > shared(box, second[index]));
    if (best) open.delete(best);
    return best;
  });
  const rest = [...open];
  first.forEach((box, index) => {
    const other = placed[index] ?? rest.shift();
    if (other && other.state !== box.state)
      comparison.changed(
        'negation',
        'critical',
        box.term,
        other.term,
        'The box is not ticked alike.',
      );
  });
}

/** Without a pack, the order of numbers is all that shows which goes with what. */
export function compareNumberOrder(comparison: FactComparison): void {
  const [first, second] = comparison.readings.map(({ measures }) =>
    measures.filter(
      (one) =>
        one.inDigits &&
        isStated(one) &&
        !one.isPlaceholder &&
        one.type !== 'clock' &&
        !/date|label|month-/.test(one.unit ?? '') &&
        one.number < 1900,
    ),
  );
  if (first.length !== second.length || !comparison.readings[0].isClinical) return;
  const moved = first.flatMap((one, at) => (one.number === second[at].number ? [] : at));
  if (moved.length !== 2) return;
  const [[a, b], [x, y]] = [first, second].map((list) => moved.map((at) => list[at]));
  const keepsUnit = (one: Measure, other: Measure): boolean =>
    !!unitOf(one.unit) && one.unit === other.unit;
  if (a.number !== y.number || b.number !== x.number) return;
  if (a.unit !== b.unit && (keepsUnit(a, y) || keepsUnit(b, x))) return;
  const message = `${comparison.quote(0, a)} and ${comparison.quote(0, b)} are in the other order in the translation. Check that each is still with its own thing.`;
  comparison.add('dose-swap', 'warning', message, [a, b], [x, y]);
}
