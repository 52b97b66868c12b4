// A denial needs a denial on the other side, or an opposite, or a word that holds one.
import { DENYING, nearValues, REPHRASING } from '../knowledge/relations.ts';
import { isStated, type Fact, type Negation, type Reading } from '../reading/facts.ts';
import { isContent, tagOf } from '../reading/terms.ts';
import type { Pairing } from './pairing.ts';
import { across, around, MAX_CANDIDATES, SIDES, type Comparison, type Side } from './sides.ts';
import { meaningsAt } from './words.ts';

/** One side's denials, and which meanings stand inside and outside them. */
class Polarity {
  readonly denied = new Set<string>();
  readonly affirmed = new Set<string>();
  private readonly governors = new Map<number, Negation>();

  constructor(readonly reading: Reading) {
    for (const negation of reading.negations) {
      for (let at = negation.at + 1; at < negation.scopeEnd; at++) this.governors.set(at, negation);
    }
    reading.terms.forEach((_, at) => {
      for (const meaning of meaningsAt(reading, at))
        (this.governors.has(at) ? this.denied : this.affirmed).add(meaning);
    });
  }

  governorOf({ at }: Fact): Negation | undefined {
    return this.governors.get(at);
  }

  /** The meanings of each word that a denial governs. */
  scopeOf({ at, scopeEnd }: Negation): string[][] {
    const words: string[][] = [];
    for (let i = at + 1; i < scopeEnd; i++)
      if (isContent(this.reading.terms[i])) words.push(meaningsAt(this.reading, i));
    return words;
  }

  denies(meanings: string[]): boolean {
    return meanings.some(
      (meaning) =>
        this.denied.has(meaning) || nearValues(meaning).some((near) => this.denied.has(near)),
    );
  }

  onlyAffirms(meanings: string[]): boolean {
    return !this.denies(meanings) && meanings.some((meaning) => this.affirmed.has(meaning));
  }
}

/** The denial with the words that it governs, to quote. */
function phraseOf(
  { terms }: Reading,
  { start, end, at, scopeEnd }: Negation,
): Pick<Fact, 'start' | 'end'> {
  let last = at;
  for (let i = at + 1; i < Math.min(scopeEnd, at + 5) && terms[i].shape !== 'mark'; i++) {
    last = i;
    if (isContent(terms[i]) || tagOf(terms[i], 'action')) break;
  }
  return { start, end: Math.max(end, terms[last].end) };
}

class Denials {
  private readonly sides: Polarity[];
  private readonly open: Set<Negation>[];

  constructor(
    private readonly comparison: Comparison,
    private readonly pairing: Pairing,
  ) {
    this.sides = comparison.readings.map((reading) => new Polarity(reading));
    this.open = comparison.readings.map(({ negations }) => new Set(negations.filter(isStated)));
  }

  compare(): void {
    this.pairWithEachOther();
    this.pairWithOpposites();
    for (const side of SIDES) {
      const { concepts, negations } = this.comparison.readings[across(side)];
      const holders = [
        ...negations.filter((negation) => !isStated(negation)),
        ...concepts.filter(
          (fact) => this.pairing.open[across(side)].has(fact) && holdsDenial(fact),
        ),
      ].slice(0, MAX_CANDIDATES);
      for (const negation of this.open[side]) {
        if (
          this.isShared(side, negation) ||
          this.isDouble(side, negation) ||
          this.isHeld(side, negation, holders)
        )
          continue;
        this.comparison.unanswered(
          'negation',
          'critical',
          side,
          phraseOf(this.sides[side].reading, negation),
        );
      }
    }
  }

  private place(side: Side, { start }: Fact): number {
    return start / this.sides[side].reading.text.length;
  }

  private pairWithEachOther(): void {
    const [first, second] = this.open.map((negations, side) =>
      [...negations].map((negation) => ({ negation, scope: this.sides[side].scopeOf(negation) })),
    );
    const pairs = first.flatMap((a, index) => {
      const meanings = new Set(a.scope.flat());
      return around(second, index, first.length).map((b) => {
        const shared = b.scope.filter((word) =>
          word.some((meaning) => meanings.has(meaning)),
        ).length;
        return {
          a,
          b,
          shared,
          score: shared - Math.abs(this.place(0, a.negation) - this.place(1, b.negation)),
        };
      });
    });
    for (const { a, b, shared } of pairs.sort((x, y) => y.score - x.score)) {
      if (!this.open[0].has(a.negation) || !this.open[1].has(b.negation)) continue;
      this.open[0].delete(a.negation);
      this.open[1].delete(b.negation);
      const isAffirmed = (scope: string[][], side: Side): boolean =>
        scope.slice(0, 2).some((word) => this.sides[side].onlyAffirms(word));
      if (
        shared === 0 &&
        isAffirmed(a.scope, 1) &&
        isAffirmed(b.scope, 0) &&
        this.isMoved(a.scope, b.negation)
      ) {
        const [from, to] = [a, b].map(({ negation }, side) => ({
          start: negation.start,
          end: this.sides[side].reading.terms[negation.scopeEnd - 1].end,
        }));
        this.comparison.changed(
          'negation',
          this.comparison.wordingSeverity,
          from,
          to,
          'The “no” is on something else.',
        );
      }
    }
  }

  /** Within one clause, a denial may stand before or after what it is about. */
  private isMoved(scope: string[][], negation: Negation): boolean {
    const { reading } = this.sides[1];
    const meanings = new Set(scope.flat());
    for (
      let at = negation.at - 1;
      at > negation.at - 12 && reading.terms[at]?.clause === reading.terms[negation.at].clause;
      at--
    ) {
      if (reading.terms[at].tags.some(({ value }) => value === 'and')) break;
      if (
        isContent(reading.terms[at]) &&
        meaningsAt(reading, at).some((meaning) => meanings.has(meaning))
      )
        return false;
    }
    return true;
  }

  /** "Do not stop" is "continue", and "no more than" is "at most". */
  private pairWithOpposites(): void {
    const { contradictions } = this.pairing;
    const standing = contradictions.filter(({ facts, kind }) => {
      if (kind !== 'action' && kind !== 'limit') return true;
      return !SIDES.some((side) => {
        const negation = this.sides[side].governorOf(facts[side]);
        return negation !== undefined && this.open[side].delete(negation);
      });
    });
    contradictions.splice(0, contradictions.length, ...standing);
  }

  /** "Do not eat or drink" has one denial for the two of "No coma. No beba." */
  private isShared(side: Side, negation: Negation): boolean {
    const scope = this.sides[side].scopeOf(negation);
    const other = this.sides[across(side)];
    return (
      scope.some((word) => other.denies(word)) &&
      !scope.slice(0, 2).some((word) => other.onlyAffirms(word))
    );
  }

  /** "Do not forget to take it" and "no lo tome sin comer" deny twice. */
  private isDouble(side: Side, negation: Negation): boolean {
    const { concepts } = this.sides[side].reading;
    const isSecond = (fact: Fact): boolean =>
      this.pairing.open[side].has(fact) &&
      this.sides[side].governorOf(fact) === negation &&
      ['stop', 'skip', 'forget', 'wait', 'fail', 'fast'].includes(fact.value);
    const second = around(concepts, negation.at, this.sides[side].reading.terms.length).find(
      (fact) => isStated(fact) && isSecond(fact),
    );
    return second !== undefined && this.pairing.open[side].delete(second);
  }

  private isHeld(side: Side, negation: Negation, holders: Fact[]): boolean {
    const other = this.sides[across(side)];
    const [head = []] = this.sides[side].scopeOf(negation);
    const index = holders.findIndex((holder) => {
      if (Math.abs(this.place(side, negation) - this.place(across(side), holder)) > 0.6)
        return false;
      if (holder.type === 'negation' || (REPHRASING.has(holder.value) && isStated(holder)))
        return true;
      // Where the denied word itself is plainly affirmed, only a word beside it can deny it.
      const beside = [-2, -1, 0, 1, 2, 3].flatMap((step) =>
        meaningsAt(other.reading, holder.at + step),
      );
      if (other.onlyAffirms(head))
        return (
          (holder.type === 'negative' || holder.value === 'stop') &&
          head.some((meaning) => beside.includes(meaning))
        );
      return isStated(holder) || holder.type === 'negative' || holder.value === 'stop';
    });
    if (index >= 0) this.pairing.open[across(side)].delete(holders.splice(index, 1)[0]);
    return index >= 0;
  }
}

function holdsDenial({ type, value }: Fact): boolean {
  return type === 'negative' || REPHRASING.has(value) || DENYING.has(value);
}

/** Also takes from the pairing whatever a denial accounts for. */
export function compareNegations(comparison: Comparison, pairing: Pairing): void {
  if (comparison.readings.some(({ negations }) => negations.length > 0))
    new Denials(comparison, pairing).compare();
}
