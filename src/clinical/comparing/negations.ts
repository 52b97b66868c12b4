// A denial needs a denial on the other side, or an opposite, or a word that holds one.
import type { TextSpan } from '../../model/finding.ts';
import {
  DENYING,
  DENYING_NEIGHBOUR,
  nearValues,
  oppositesOf,
  REPHRASING,
} from '../knowledge/relations.ts';
import { neighbours } from '../reading/concepts.ts';
import { isStated, type Fact, type Negation, type Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { has, isContent, isCue, tagOf, type Term } from '../reading/terms.ts';
import { lengthOf } from './omissions.ts';
import type { Pairing } from './pairing.ts';
import { Polarity } from './polarity.ts';
import { across, around, MAX_CANDIDATES, SIDES, type FactComparison, type Side } from './sides.ts';

/** The denial with the words that it governs, to quote. */
function phraseOf({ terms }: Reading, negation: Negation, isWhole = false): TextSpan {
  let { start, end } = negation;
  for (const at of isWhole ? negation.scope : negation.scope.slice(0, 4)) {
    if (!isWhole && terms[at].shape === 'mark') break;
    [start, end] = [Math.min(start, terms[at].start), Math.max(end, terms[at].end)];
    if (!isWhole && (isContent(terms[at]) || tagOf(terms[at], 'action'))) break;
  }
  return { start, end };
}

/** Whether a fact is among the first words that a denial governs. */
function isWithin(words: number, { scope }: Negation, { at }: Fact): boolean {
  return scope.slice(0, words).includes(at);
}

class Denials {
  private readonly sides: Polarity[];
  private readonly open: Set<Negation>[];

  constructor(
    private readonly comparison: FactComparison,
    private readonly pairing: Pairing,
  ) {
    this.sides = comparison.readings.map((reading) => new Polarity(reading));
    this.open = comparison.readings.map(({ negations }) => new Set(negations.filter(isStated)));
  }

  compare(): void {
    for (const side of SIDES) this.pairWithUnless(side);
    this.pairWithEachOther();
    this.pairWithOpposites();
    for (const side of SIDES) {
      const { concepts, negations, terms } = this.comparison.readings[across(side)];
      const isUntil = ({ at }: Negation): boolean => has(terms[at], 'negative', 'until');
      // A word that was understood in one sense has no other left over.
      const answered = new Set(
        concepts.filter((fact) => !this.pairing.open[across(side)].has(fact)).map(({ at }) => at),
      );
      const holders = [
        ...negations.filter((one) => !isStated(one) && !(answered.has(one.at) && isUntil(one))),
        ...concepts.filter((fact) => !answered.has(fact.at) && holdsDenial(fact)),
      ].slice(0, MAX_CANDIDATES);
      const unpaired = new Map(
        [...this.pairing.open[across(side)]].map((fact) => [fact.value, fact]),
      );
      for (const negation of this.open[side]) {
        if (this.isPossibleOpposite(side, negation, unpaired)) continue;
        if (
          this.isShared(side, negation) ||
          this.isDouble(side, negation) ||
          this.isHeld(side, negation, holders)
        )
          continue;
        if (this.isConditional(side, negation, unpaired)) continue;
        if (this.isKeptAway(side, negation) || this.isGivenUp(side, negation)) continue;
        const phrase = phraseOf(this.sides[side].reading, negation);
        if (this.isLoose(side, negation)) continue;
        if (this.isUnrelated(side, negation))
          this.comparison.unanswered('omission', 'warning', side, phrase);
        else this.comparison.unanswered('negation', 'critical', side, phrase);
      }
    }
  }

  private place(side: Side, { start }: Fact): number {
    return start / this.sides[side].reading.text.length;
  }

  /** "Unless" is "if not". */
  private pairWithUnless(side: Side): void {
    const isUnless = (fact: Fact): boolean => fact.value === 'unless' && isStated(fact);
    const [{ terms, concepts }, other] = [side, across(side)].map((one) => this.sides[one].reading);
    if (!other.concepts.some(isUnless) || concepts.some(isUnless)) return;
    const isIf = (term: Term): boolean =>
      has(term, 'condition', 'if') || has(term, 'negative', 'unless');
    const negation = [...this.open[side]].find(({ at }) =>
      (this.sides[side].reading.language.deniesBackwards
        ? terms.slice(at + 1, at + 3)
        : neighbours(terms, at, -1, 6)
      ).some(isIf),
    );
    if (!negation) return;
    this.open[side].delete(negation);
    for (const fact of other.concepts.filter(isUnless))
      this.pairing.open[across(side)].delete(fact);
  }

  /** 1 where it denies the opposite of the other side's word, and so may need no partner. */
  private contradicted(side: Side, negation: Negation): number {
    const { contradictions } = this.pairing;
    return Number(
      contradictions
        .slice(0, MAX_CANDIDATES)
        .some(({ facts }) => isWithin(2, negation, facts[side])),
    );
  }

  private pairWithEachOther(): void {
    const [first, second] = this.open.map((negations, side) =>
      [...negations].map((negation) => ({ negation, scope: this.sides[side].scopeOf(negation) })),
    );
    const pairs = first.flatMap((a, index) => {
      const meanings = new Set(a.scope.flat().flatMap((one) => [one, ...nearValues(one)]));
      return around(second, index, first.length).map((b) => {
        const shared = b.scope.filter((word) =>
          word.some((meaning) => meanings.has(meaning)),
        ).length;
        return {
          a,
          b,
          shared,
          score:
            shared -
            this.contradicted(0, a.negation) -
            this.contradicted(1, b.negation) -
            (this.sides[1].onlyAffirms(a.scope[0] ?? []) ? 1 : 0) -
            (this.sides[0].onlyAffirms(b.scope[0] ?? []) ? 1 : 0) -
            Math.abs(this.place(0, a.negation) - this.place(1, b.negation)),
        };
      });
    });
    for (const { a, b, shared } of pairs.sort((x, y) => y.score - x.score)) {
      if (!this.open[0].has(a.negation) || !this.open[1].has(b.negation)) continue;
      this.open[0].delete(a.negation);
      this.open[1].delete(b.negation);
      this.reportEscaped(a.negation);
      const isAffirmed = (scope: string[][], side: Side): boolean =>
        scope.slice(0, 2).some((word) => this.sides[side].onlyAffirms(word));
      if (
        shared === 0 &&
        isAffirmed(a.scope, 1) &&
        isAffirmed(b.scope, 0) &&
        this.isMoved(a.scope, b.negation)
      ) {
        const [from, to] = [a, b].map(({ negation }, side) =>
          phraseOf(this.sides[side].reading, negation, true),
        );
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

  /** In "no lifting, bending or twisting", one of the list may have become an order. */
  private reportEscaped(negation: Negation): void {
    const [{ reading: source }, translation] = this.sides;
    const { terms, concepts, negations } = translation.reading;
    if (negations.length > MAX_CANDIDATES) return;
    for (const at of negation.scope.slice(1)) {
      if (at < negation.at) return;
      const action = source.terms[at].tags.find(
        ({ type, faint }) => type === 'action' && !faint,
      )?.value;
      const isListed =
        source.terms[at - 1].text === ',' ||
        isCue(source.terms[at - 1], 'or') ||
        tagOf(source.terms[at - 1], 'negation');
      if (
        !action ||
        !isListed ||
        this.sides[0].affirmed.has(action) ||
        !translation.onlyAffirms([action])
      )
        continue;
      const order = concepts.find(({ value }) => value === action);
      const previous = order && terms[order.at - 1];
      if (
        !order ||
        !(previous?.shape === 'mark' || previous?.tags.some(({ value }) => value === 'and'))
      )
        continue;
      // "No levante peso, agacharse…" would still be denied; an infinitive or a noun gives no order.
      if (!translation.reading.language.orderShape?.test(terms[order.at].text)) continue;
      const denied = { start: negation.start, end: source.terms[at].end };
      this.comparison.changed('negation', this.comparison.wordingSeverity, denied, order);
    }
  }

  /** Within one clause, a denial may stand before or after what it is about. */
  private isMoved(scope: string[][], negation: Negation): boolean {
    const { reading } = this.sides[1];
    if (reading.language.deniesBackwards) return true;
    const meanings = new Set(scope.flat());
    for (
      let at = negation.at - 1;
      at > negation.at - 12 && reading.terms[at]?.clause === reading.terms[negation.at].clause;
      at--
    ) {
      if (reading.terms[at].tags.some(({ value }) => value === 'and')) break;
      if (
        isContent(reading.terms[at]) &&
        meaningsIn(reading)[at].some((meaning) => meanings.has(meaning))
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
        const isNear =
          negation !== undefined && (kind === 'limit' || isWithin(6, negation, facts[side]));
        return isNear && this.open[side].delete(negation);
      });
    });
    contradictions.splice(0, contradictions.length, ...standing);
  }

  /** Whether another denial of its sentence has found its partner. */
  private hasPairedTwin(side: Side, { at }: Negation): boolean {
    const { negations, terms } = this.sides[side].reading;
    return around(negations, at, terms.length).some(
      (twin) =>
        isStated(twin) &&
        !this.open[side].has(twin) &&
        terms[twin.at].sentence === terms[at].sentence,
    );
  }

  /** "Do not eat or drink" has one denial for the two of "No coma. No beba." */
  private isShared(side: Side, negation: Negation): boolean {
    const scope = this.sides[side].scopeOf(negation);
    const other = this.sides[across(side)];
    // An unlisted thing may be any of the other side's list.
    const isUnknown =
      (negation.value === 'avoid' || this.hasPairedTwin(side, negation)) &&
      scope.every((word) => word.every((one) => one.startsWith('~')));
    if (!other.hasList || !(isUnknown || scope.some((word) => other.denies(word)))) return false;
    const { negations } = this.sides[side].reading;
    const isSaidTwice = around(negations, negation.at, this.sides[side].reading.terms.length).some(
      (twin) => {
        const meanings =
          twin === negation || this.open[side].has(twin)
            ? []
            : this.sides[side].scopeOf(twin).flat();
        return scope.every((word) => word.some((meaning) => meanings.includes(meaning)));
      },
    );
    return (
      (isUnknown || !isSaidTwice) && !scope.slice(0, 2).some((word) => other.onlyAffirms(word))
    );
  }

  /** "Not unless" is "only if", and "not until" is "after". */
  private isConditional(side: Side, negation: Negation, unpaired: Map<string, Fact>): boolean {
    const { scope, at } = negation;
    const last = scope.at(-1) ?? at;
    const next = this.sides[side].reading.terms[last < at ? last - 1 : last + 1];
    const values = this.pairing.values[across(side)];
    if (has(next, 'negative', 'unless')) return !values.has('unless') && values.has('only');
    return (
      has(next, 'negative', 'until') &&
      !values.has('until') &&
      !values.has('before') &&
      unpaired.has('after')
    );
  }

  /** "Keep it away from heat" needs no denial where the other side says "away" too. */
  private isKeptAway(side: Side, { at, value }: Negation): boolean {
    const { word } = this.sides[side].reading.terms[at];
    const isKeep = word.alone.tags.some(({ type }) => type === 'light');
    return value === 'avoid' && isKeep && this.pairing.values[across(side)].has('away');
  }

  /** A word that means both "avoid" and "give up" has been answered in the second sense. */
  private isGivenUp(side: Side, { at, value }: Negation): boolean {
    const { concepts, terms } = this.sides[side].reading;
    return (
      value === 'avoid' &&
      around(concepts, at, terms.length).some(
        (fact) => fact.at === at && fact.value === 'stop' && !this.pairing.open[side].has(fact),
      )
    );
  }

  /** Prose is put into another language freely: there a denial counts only against the same word affirmed. */
  private isLoose(side: Side, negation: Negation): boolean {
    const [own, other] = [this.sides[side], this.sides[across(side)]];
    if (own.reading.language === other.reading.language || this.comparison.isClinical) return false;
    return (
      !own
        .scopeOf(negation)
        .slice(0, 2)
        .some((word) => other.onlyAffirms(word)) ||
      (side === 1 && other.reading.concepts.some(({ type }) => type === 'negative'))
    );
  }

  /** The other side has none of the denied things: it was reworded or left out, but not reversed. */
  private isUnrelated(side: Side, negation: Negation): boolean {
    const scope = this.sides[side].scopeOf(negation);
    const isListed = (word: string[]): boolean => word.some((meaning) => !meaning.startsWith('~'));
    const { terms } = this.sides[side].reading;
    // A light verb is no content, but "do not take" is reversed by "tome".
    const hasVerb = negation.scope
      .slice(0, 2)
      .some((at) => tagOf(terms[at], 'light') && tagOf(terms[at], 'action'));
    const other = this.sides[across(side)].reading;
    // An everyday word has many renderings, so that its absence shows nothing.
    const isEveryday = negation.scope.some((at) => tagOf(terms[at], 'word')) && scope.length === 1;
    const isShorter = lengthOf(other) < 0.7 * lengthOf(this.sides[side].reading);
    if (
      side === 0 &&
      (isEveryday || !isShorter) &&
      other.negations.length === 0 &&
      this.comparison.isClinical
    )
      return false;
    return (
      !hasVerb &&
      scope.length > 0 &&
      scope.every((word) => isListed(word) && !this.sides[across(side)].mentions(word))
    );
  }

  /** The governed words that the other side has nothing for. */
  private openUnder(side: Side, negation: Negation): Fact[] {
    const { concepts, terms } = this.sides[side].reading;
    return around(concepts, negation.at, terms.length).filter(
      (fact) => this.pairing.open[side].has(fact) && this.sides[side].governorOf(fact) === negation,
    );
  }

  /** "Do not forget to take it" and "no lo tome sin comer" deny twice. */
  private isDouble(side: Side, negation: Negation): boolean {
    const second = this.openUnder(side, negation).find(
      (fact) => isStated(fact) && isWithin(3, negation, fact) && CANCELLING.has(fact.value),
    );
    return second !== undefined && this.pairing.open[side].delete(second);
  }

  /** "No se quite" may be "keep", though "keep" has other senses. */
  private isPossibleOpposite(side: Side, negation: Negation, unpaired: Map<string, Fact>): boolean {
    for (const fact of this.openUnder(side, negation)) {
      if (!isWithin(4, negation, fact)) continue;
      for (const [value, kind] of oppositesOf(fact.value) ?? []) {
        const opposite = kind === 'action' || kind === 'limit' ? unpaired.get(value) : undefined;
        if (!opposite || !this.pairing.open[across(side)].delete(opposite)) continue;
        return this.pairing.open[side].delete(fact);
      }
    }
    return false;
  }

  /** Whether a word of the other side holds this denial, as "pain-free" does for "sin dolor". */
  private isHeld(side: Side, negation: Negation, holders: Fact[]): boolean {
    const other = this.sides[across(side)];
    const scope = this.sides[side].scopeOf(negation);
    const [head = []] = scope;
    // "Not more than 4" is no wording of "at least 4".
    if (
      head.some((one) => one === 'at-least' || one === 'at-most') &&
      other.reading.concepts.some(
        ({ value, strength }) => strength === 'firm' && head.includes(value),
      ) &&
      other.onlyAffirms(head)
    )
      return false;
    const isEchoed = scope.some((word) => other.onlyAffirms(word));
    const isFree = this.comparison.isClinical;
    const isTurned = this.comparison.readings.some(({ language }) => language.hasPostpositions);
    const index = holders.findIndex((holder) => {
      const { type, value, at } = holder;
      const distance = Math.abs(this.place(side, negation) - this.place(across(side), holder));
      const rewords = REPHRASING.has(value) && isStated(holder);
      const reach = isFree ? Math.max(0.5, 60 / other.reading.text.length) : 0.25;
      if (distance > (isTurned ? reach + 0.3 : reach)) return false;
      if (value === 'still' && isCue(this.sides[side].reading.terms[negation.at], 'ceased'))
        return false;
      if (negation.value === 'avoid' && (value === 'prevent' || value === 'away')) return true;
      // "Only if" is "not unless", but no plain "not".
      if (value === 'only' && isFree && !BOUNDS.some((one) => this.pairing.values[side].has(one)))
        return false;
      if (type === 'negation' || (rewords && isFree)) return true;
      const isDenial = type === 'negative' || value === 'stop' || rewords;
      const isVague =
        (!isStated(holder) && value !== 'un-' && value !== 'stop') ||
        (scope.length === 0 && type === 'negative');
      // In "a home for the homeless" the word is affirmed on both sides.
      const isEchoExplained =
        value === 'un-' && head.some((one) => this.sides[side].affirmed.has(one));
      if ((!other.onlyAffirms(head) || isEchoExplained) && !isVague)
        return isDenial || (isFree && (type !== 'action' || !isEchoed));
      // Where the denied word itself is plainly affirmed, only a word beside it can deny it.
      const steps = value === 'until' ? [1, 2, 3, 4, 5] : [-2, -1, 0, 1, 2, 3];
      const beside = steps.flatMap((step) => meaningsIn(other.reading)[at + step] ?? []);
      return (
        (rewords || value === 'stop' || DENYING_NEIGHBOUR.has(value)) &&
        head.some((meaning) => beside.includes(meaning))
      );
    });
    if (index >= 0) this.pairing.open[across(side)].delete(holders.splice(index, 1)[0]);
    return index >= 0;
  }
}

const BOUNDS = ['unless', 'except', 'until', 'only', 'at-least', 'before', 'instead', 'more'];

const CANCELLING = new Set([
  'stop',
  'skip',
  'forget',
  'wait',
  'fail',
  'fast',
  'lack',
  'limit',
  'trouble',
]);

function holdsDenial({ type, value }: Fact): boolean {
  return type === 'negative' || REPHRASING.has(value) || DENYING.has(value);
}

/** Also takes from the pairing whatever a denial accounts for. */
export function compareNegations(comparison: FactComparison, pairing: Pairing): void {
  if (comparison.readings.some(({ negations }) => negations.length > 0))
    new Denials(comparison, pairing).compare();
}
