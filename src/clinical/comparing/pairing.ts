// Which concepts of each side have no partner on the other, and which of those contradict.
import { groupBy } from '../../base/memo.ts';
import type { Kind } from '../../model/finding-kinds.ts';
import {
  BROAD_VALUES,
  EXCLUSIVE_TYPES,
  nearValues,
  oppositesOf,
  VAGUE_VALUES,
} from '../knowledge/relations.ts';
import { isCourseFinished } from '../reading/concepts.ts';
import { latinForms } from '../reading/drugs.ts';
import { isStated, type Fact, type Reading } from '../reading/facts.ts';
import { soundOf } from '../reading/spelling.ts';
import { isCue, tagOf } from '../reading/terms.ts';
import { isCureForCause } from './effects.ts';
import { HiddenOpposites, type Contradiction } from './hidden-opposites.ts';
import { isOrder, isTurnedRound } from './order.ts';
import { isDenied } from './polarity.ts';
import { around, MAX_CANDIDATES, SIDES, across, type FactComparison, type Side } from './sides.ts';

/** Whether two spellings differ by one letter at most. */
function isOneEditApart(a: string, b: string): boolean {
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  return [
    [1, 1],
    [1, 0],
    [0, 1],
  ].some(([x, y]) => a.slice(same + x) === b.slice(same + y));
}

/** In "within a day, no more than 3", the "within" is not what answers "at most". */
function yieldsToDeniedBound(reading: Reading, { value, at }: Fact): boolean {
  const isWithin = value === 'at-most' && isCue(reading.terms[at], 'in');
  if (!isWithin || reading.concepts.length > MAX_CANDIDATES) return false;
  return reading.concepts.some(
    (fact) => fact.value === 'at-least' && isStated(fact) && isDenied(reading, fact),
  );
}

export class Pairing {
  /** Each side's concepts without a partner. */
  readonly open: [Set<Fact>, Set<Fact>];
  readonly contradictions: Contradiction[] = [];
  readonly values: Set<string>[];

  private readonly readings: readonly [Reading, Reading];

  constructor(private readonly comparison: FactComparison) {
    const readings = (this.readings = comparison.readings);
    this.open = [new Set(readings[0].concepts), new Set(readings[1].concepts)];
    const itself = (value: string): string[] => [value];
    this.pair(0, itself, isStated);
    this.values = SIDES.map((side) => this.dropOtherSenses(side));
    const asked = this.open.map((facts) => [...facts].filter(isStated));
    for (const side of SIDES)
      this.pair(side, itself, (fact) => !yieldsToDeniedBound(readings[across(side)], fact));
    const guessed = asked.map((facts, side) => facts.filter((fact) => !this.open[side].has(fact)));
    this.pairDrugs();
    this.findContradictions((a, b) => this.isCutShort(a, b));
    this.pair(0, nearValues, (fact) => isStated(fact) && !BROAD_VALUES.has(fact.value));
    // A reading that is only possible answers for a near value last, so as not to hide an opposite.
    this.findContradictions(() => true);
    for (const side of SIDES)
      this.pair(
        side,
        nearValues,
        () => true,
        (fact) => isStated(fact) && !(fact.value === 'stop' && fact.strength === 'firm'),
      );
    this.pair(
      0,
      itself,
      () => true,
      () => true,
    );
    for (const side of SIDES) {
      const hidden = new HiddenOpposites(comparison, this, side, guessed[across(side)]);
      this.contradictions.push(...hidden.take());
    }
  }

  /** Whether the other side says this anywhere, however often. */
  isAnswered(side: Side, { value }: Fact): boolean {
    const values = this.values[across(side)];
    return values.has(value) || nearValues(value).some((near) => values.has(near));
  }

  /** "Después" that answers "after" is not also "more than". Gives the values left. */
  private dropOtherSenses(side: Side): Set<string> {
    const [{ concepts, terms }, open] = [this.readings[side], this.open[side]];
    const understood = new Set(concepts.filter((fact) => !open.has(fact)).map(({ at }) => at));
    const values = new Set<string>();
    for (const fact of concepts) {
      const isSpare = fact.type === 'limit' && !isStated(fact) && understood.has(fact.at);
      if (isSpare && !(fact.value === 'at-most' && tagOf(terms[fact.at + 1], 'unit')))
        open.delete(fact);
      else values.add(fact.value);
    }
    return values;
  }

  private pair(
    side: Side,
    valuesFor: (value: string) => readonly string[],
    answers: (fact: Fact) => boolean,
    asks = isStated,
  ): void {
    const [own, other] = [this.open[side], this.open[across(side)]];
    if (own.size === 0 || other.size === 0) return;
    const waiting = groupBy([...other].filter(answers).reverse(), ({ value }) => value);
    if (waiting.size === 0) return;
    for (const fact of own) {
      if (!asks(fact)) continue;
      for (const value of valuesFor(fact.value)) {
        const partner = waiting.get(value)?.pop();
        if (!partner) continue;
        own.delete(fact);
        other.delete(partner);
        break;
      }
    }
  }

  /** A name may be said once for twice, or be spelled in a way that the lists do not know. */
  private pairDrugs(): void {
    for (const side of SIDES) {
      const { skeletons, terms, language } = this.readings[across(side)];
      const own = this.readings[side];
      for (const fact of this.open[side]) {
        if (fact.type !== 'drug') continue;
        const name = own.skeletons[fact.at];
        const sound = soundOf(own.terms[fact.at].text);
        const soundsAlike = (at: number): boolean =>
          terms[at].shape === 'word' &&
          terms[at].tags.length === 0 &&
          sound.length > 1 &&
          latinForms(terms[at].text, language)
            .map(soundOf)
            .some((other) => other === sound || (sound.length > 2 && isOneEditApart(sound, other)));
        const isVariant = (at: number): boolean =>
          skeletons[at] === name ||
          soundsAlike(at) ||
          (name.length > 5 &&
            (terms[at].tags.length === 0 || fact.strength !== 'firm') &&
            isOneEditApart(name, skeletons[at]));
        const first = Math.max(0, Math.round((fact.at / own.terms.length) * terms.length) - 100);
        const isSpelled = terms.slice(first, first + 200).some((_, i) => isVariant(first + i));
        if (isSpelled || this.isAnswered(side, fact)) this.open[side].delete(fact);
      }
    }
  }

  private isCutShort(...facts: [Fact, Fact]): boolean {
    return SIDES.some(
      (side) =>
        facts[side].value === 'finish' &&
        facts[across(side)].value === 'stop' &&
        !this.values[side].has('stop') &&
        // To stop after five days is to finish.
        !this.readings[across(side)].measures.some(({ type }) => type === 'duration') &&
        isCourseFinished(this.readings[side].terms, facts[side].at),
    );
  }

  private contradicts(a: Fact, b: Fact): Kind | undefined {
    const kind = oppositesOf(a.value)?.get(b.value);
    // "Not until" is "only after", but not "not after".
    if (kind === 'limit' && (a.value === 'until' || b.value === 'until')) {
      const [x, y] = this.readings.map(({ negations }) => negations.filter(isStated).length);
      return x === 1 && y === 1 && !this.isAnswered(0, a) && !this.isAnswered(1, b)
        ? kind
        : undefined;
    }
    if (this.isCutShort(a, b) || isCureForCause(this.readings, [a, b])) return 'action';
    if (kind && isOrder(a) && isTurnedRound(this.comparison, [a, b])) return undefined;
    // Another word is a finding only where neither is said anywhere on the other side.
    if ((kind ?? (a.type === b.type && EXCLUSIVE_TYPES[a.type])) === 'meaning')
      return this.isAnswered(0, a) ||
        this.isAnswered(1, b) ||
        VAGUE_VALUES.has(a.value) ||
        VAGUE_VALUES.has(b.value)
        ? undefined
        : 'meaning';
    if (kind === 'false-friend')
      return this.isAnswered(0, a) && this.isAnswered(1, b) ? undefined : kind;
    if (kind || a.type !== b.type || a.value === b.value) return kind;
    return this.isAnswered(0, a) && this.isAnswered(1, b) ? undefined : EXCLUSIVE_TYPES[a.type];
  }

  private findContradictions(mayContradict: (a: Fact, b: Fact) => boolean): void {
    const [lost, added] = this.open.map((facts) => [...facts].filter(isStated));
    lost.forEach((a, index) => {
      for (const b of around(added, index, lost.length)) {
        const kind =
          this.open[1].has(b) && mayContradict(a, b) ? this.contradicts(a, b) : undefined;
        if (!kind) continue;
        this.contradictions.push({ facts: [a, b], kind });
        this.open[0].delete(a);
        this.open[1].delete(b);
        break;
      }
    });
  }
}
