// Opposites that a word of many senses hides. The "down" of "swelling down" must not excuse a leg that
// is lowered where it was to be raised, and "keep" in the place of "remove" has only one sense.
import type { Kind } from '../../model/finding-kinds.ts';
import { oppositesOf } from '../knowledge/relations.ts';
import { isStated, statedIn, type Fact, type Reading } from '../reading/facts.ts';
import { has, isCue, tagOf } from '../reading/terms.ts';
import { actOnOneThing } from './crossings.ts';
import { haveSameObject, isOrder } from './order.ts';
import { isDenied } from './polarity.ts';
import {
  across,
  MAX_CANDIDATES,
  MAX_INSTRUCTION,
  sourceFirst,
  type FactComparison,
  type Side,
} from './sides.ts';

export interface Contradiction {
  facts: [Fact, Fact];
  kind: Kind;
}

interface Paired {
  open: readonly Set<Fact>[];
  isAnswered(side: Side, fact: Fact): boolean;
}

const KINDS: Record<string, Kind | undefined> = { action: 'action', state: 'action', side: 'side' };

function isTimed({ terms, language }: Reading, { at }: Fact): boolean {
  return (language.hasPostpositions ? [-1] : [-1, 1]).some((step) => terms[at + step]?.used);
}

export class HiddenOpposites {
  private readonly own: Reading;
  private readonly other: Reading;

  /** `guessed` are the other side's facts that only a possible reading has answered. */
  constructor(
    private readonly comparison: FactComparison,
    private readonly pairing: Paired,
    private readonly side: Side,
    private readonly guessed: readonly Fact[],
  ) {
    [this.own, this.other] = [comparison.readings[side], comparison.readings[across(side)]];
  }

  /** Takes the facts of one side that have such an opposite from those without a partner. */
  take(): Contradiction[] {
    const { pairing, side } = this;
    const found: Contradiction[] = [];
    if (this.guessed.length > MAX_CANDIDATES || !this.comparison.readings[0].isClinical)
      return found;
    for (const fact of pairing.open[side]) {
      const kind = isOrder(fact) ? 'limit' : KINDS[fact.type];
      if (!kind || !isStated(fact) || pairing.isAnswered(side, fact)) continue;
      const isOpposite = ({ value }: Fact): boolean => oppositesOf(fact.value)?.get(value) === kind;
      const other =
        this.guessed.find((one) => isOpposite(one) && this.wasMisread(fact, one)) ??
        this.candidatesFor(fact).find((one) => isOpposite(one) && this.hasThatSense(fact, one));
      if (!other) continue;
      pairing.open[side].delete(fact);
      found.push({ facts: sourceFirst(side, fact, other), kind });
    }
    return found;
  }

  /** The other side's "not until", or "wait until", is this side's "only after". */
  private isPutOff({ at }: Fact): boolean {
    const { terms, negations } = this.other;
    return (
      has(terms[at], 'negative', 'until') &&
      (negations.some(isStated) || !!statedIn(this.other, 'wait')) &&
      !this.own.negations.some(isStated)
    );
  }

  private wasMisread(fact: Fact, guess: Fact): boolean {
    if (!isOrder(fact)) return fact.type !== 'state';
    if (this.isPutOff(guess)) return false;
    // "Within an hour of the dose" is "up to an hour after" it.
    const isWindow = isCue(this.other.terms[guess.at], 'in');
    return (
      (!isWindow && isTimed(this.own, fact) && isTimed(this.other, guess)) ||
      haveSameObject(this.comparison, sourceFirst(this.side, fact, guess))
    );
  }

  private candidatesFor(fact: Fact): readonly Fact[] {
    const { concepts } = this.other;
    const isShort = this.own.terms.length <= MAX_INSTRUCTION && concepts.length <= MAX_CANDIDATES;
    return isShort && fact.type !== 'side' && !isDenied(this.own, fact) ? concepts : [];
  }

  private hasThatSense(fact: Fact, one: Fact): boolean {
    const { comparison, pairing, side } = this;
    const { concepts, terms } = this.other;
    if (isDenied(this.other, one)) return false;
    const isLeftOver =
      !pairing.isAnswered(across(side), one) &&
      concepts.every((sense) => sense.at !== one.at || pairing.open[across(side)].has(sense));
    const facts = sourceFirst(side, fact, one);
    if (isOrder(fact)) {
      // "First" and "from 2" are seldom an order in time.
      const isCounted = terms[one.at].number ?? terms[one.at + 1]?.number;
      if (this.isPutOff(one)) return false;
      return (
        side === 1 && isOrder(one) && !isCounted && isLeftOver && haveSameObject(comparison, facts)
      );
    }
    if (fact.type === 'state' && one.type === 'state') return side === 0 && isLeftOver;
    const isVerb = one.type === 'action' && !tagOf(terms[one.at], 'function');
    return isVerb && (isLeftOver || actOnOneThing(comparison, facts));
  }
}
