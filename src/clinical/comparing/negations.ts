// A denial needs a denial on the other side, or an opposite, or a word that holds one.
import type { TextSpan } from '../../model/finding.ts';
import { nearValues } from '../knowledge/relations.ts';
import { neighbours } from '../reading/concepts.ts';
import { isStated, type Fact, type Negation, type Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { has, isContent, tagOf, type Term } from '../reading/terms.ts';
import { escapedFrom } from './denied-lists.ts';
import { lengthOf } from './omissions.ts';
import type { Pairing } from './pairing.ts';
import { isWithin, Polarity } from './polarity.ts';
import { Rewordings } from './rewordings.ts';
import {
  across,
  around,
  MAX_CANDIDATES,
  SIDES,
  sourceFirst,
  type FactComparison,
  type Side,
} from './sides.ts';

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
      const rewordings = new Rewordings(
        this.comparison,
        this.pairing,
        this.sides,
        this.open[side],
        side,
      );
      for (const negation of this.open[side]) {
        if (rewordings.explain(negation) || this.isLoose(side, negation)) continue;
        const phrase = phraseOf(this.sides[side].reading, negation);
        if (this.isUnrelated(side, negation))
          this.comparison.unanswered('omission', 'warning', side, phrase);
        else this.comparison.unanswered('negation', 'critical', side, phrase);
      }
    }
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
            Math.abs(this.sides[0].placeOf(a.negation) - this.sides[1].placeOf(b.negation)),
        };
      });
    });
    for (const { a, b, shared } of pairs.sort((x, y) => y.score - x.score)) {
      if (!this.open[0].has(a.negation) || !this.open[1].has(b.negation)) continue;
      this.open[0].delete(a.negation);
      this.open[1].delete(b.negation);
      this.reportEscaped(0, a.negation);
      this.reportEscaped(1, b.negation);
      const isAffirmed = (scope: string[][], side: Side): boolean =>
        scope.slice(0, 2).some((word) => this.sides[side].onlyAffirms(word));
      if (
        shared === 0 &&
        isAffirmed(a.scope, 1) &&
        isAffirmed(b.scope, 0) &&
        this.isMoved(1, a.scope, b.negation) &&
        this.isMoved(0, b.scope, a.negation)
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

  private reportEscaped(side: Side, negation: Negation): void {
    const { comparison, sides } = this;
    for (const [at, order] of escapedFrom(negation, sides[side], sides[across(side)])) {
      const denied = { start: negation.start, end: sides[side].reading.terms[at].end };
      comparison.changed(
        'negation',
        comparison.wordingSeverity,
        ...sourceFirst(side, denied, order),
      );
    }
  }

  /** Within one clause, a denial may stand before or after what it is about. */
  private isMoved(side: Side, scope: string[][], negation: Negation): boolean {
    const { reading } = this.sides[side];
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
        const isPossible =
          negation?.value === 'without' &&
          !isStated(negation) &&
          isWithin(1, negation, facts[side]);
        return isPossible || (isNear && this.open[side].delete(negation));
      });
    });
    contradictions.splice(0, contradictions.length, ...standing);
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
}

/** Also takes from the pairing whatever a denial accounts for. */
export function compareNegations(comparison: FactComparison, pairing: Pairing): void {
  if (comparison.readings.some(({ negations }) => negations.length > 0))
    new Denials(comparison, pairing).compare();
}
