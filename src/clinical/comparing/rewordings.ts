// The ways in which one side says, without a denial of its own, what the other denies.
import { DENYING, DENYING_NEIGHBOUR, oppositesOf, REPHRASING } from '../knowledge/relations.ts';
import { neighbours } from '../reading/concepts.ts';
import { isStated, type Fact, type Negation } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { has, isCue } from '../reading/terms.ts';
import type { Pairing } from './pairing.ts';
import { isWithin, type Polarity } from './polarity.ts';
import { across, around, MAX_CANDIDATES, type FactComparison, type Side } from './sides.ts';

const BOUNDS = ['unless', 'except', 'until', 'only', 'at-least', 'before', 'instead', 'more'];

/** In terms, from the word that opens a clause to its denial. */
const MAX_OPENING = 6;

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

/** "Until" governs what follows it, and "is absent" may end a long subject. */
const REACHES: Record<string, number[] | undefined> = {
  until: [1, 2, 3, 4, 5],
  lack: [-5, -4, -3, -2, -1, 0, 1, 2, 3],
};

/** Words that stand for a sort of denial wherever they are: "nobody but you" is "only you". */
const WORDINGS: Record<string, string[] | undefined> = {
  avoid: ['prevent', 'away'],
  none: ['only'],
};

export function holdsDenial({ type, value }: Fact): boolean {
  return type === 'negative' || REPHRASING.has(value) || DENYING.has(value);
}

export class Rewordings {
  private readonly own: Polarity;
  private readonly other: Polarity;
  /** The other side's words that may stand for a denial, each for one. */
  private readonly holders: Fact[];
  private readonly unpaired: Map<string, Fact>;

  /** `open` holds the denials of `side` that have found no partner. */
  constructor(
    private readonly comparison: FactComparison,
    private readonly pairing: Pairing,
    sides: readonly Polarity[],
    private readonly open: ReadonlySet<Negation>,
    private readonly side: Side,
  ) {
    [this.own, this.other] = [sides[side], sides[across(side)]];
    const { concepts, negations, terms } = this.other.reading;
    const unpaired = pairing.open[across(side)];
    const isUntil = ({ at }: Negation): boolean => has(terms[at], 'negative', 'until');
    // A word that was understood in one sense has no other left over.
    const answered = new Set(concepts.filter((fact) => !unpaired.has(fact)).map(({ at }) => at));
    // The "ne" of "ne … que" has been answered by "only".
    const isSpent = (one: Negation): boolean =>
      isUntil(one)
        ? answered.has(one.at)
        : isCue(terms[one.at], 'half-denial') && pairing.values[side].has('only');
    this.holders = [
      ...negations.filter((one) => !isStated(one) && !isSpent(one)),
      ...concepts.filter(
        (fact) =>
          holdsDenial(fact) &&
          (fact.value === 'forbid' ? unpaired.has(fact) : !answered.has(fact.at)),
      ),
    ].slice(0, MAX_CANDIDATES);
    this.unpaired = new Map([...unpaired].map((fact) => [fact.value, fact]));
  }

  /** Also takes from the pairing the words that it accounts for. */
  explain(negation: Negation): boolean {
    return (
      this.isPossibleOpposite(negation) ||
      this.isShared(negation) ||
      this.isDouble(negation) ||
      this.isHeld(negation) ||
      this.isConditional(negation) ||
      this.isAwaited(negation) ||
      this.isKeptAway(negation) ||
      this.isAnsweredOtherwise(negation)
    );
  }

  /** Whether another denial of its sentence has found its partner. */
  private hasPairedTwin({ at }: Negation): boolean {
    const { negations, terms } = this.own.reading;
    return around(negations, at, terms.length).some(
      (twin) =>
        isStated(twin) && !this.open.has(twin) && terms[twin.at].sentence === terms[at].sentence,
    );
  }

  /** "Do not eat or drink" has one denial for the two of "No coma. No beba." */
  private isShared(negation: Negation): boolean {
    const scope = this.own.scopeOf(negation);
    const { other } = this;
    // An unlisted thing may be any of the other side's list.
    const isUnknown =
      (negation.value === 'avoid' || this.hasPairedTwin(negation)) &&
      scope.every((word) => word.every((one) => one.startsWith('~')));
    if (!other.hasList || !(isUnknown || scope.some((word) => other.denies(word)))) return false;
    const { negations } = this.own.reading;
    const isSaidTwice = around(negations, negation.at, this.own.reading.terms.length).some(
      (twin) => {
        const meanings =
          twin === negation || this.open.has(twin) ? [] : this.own.scopeOf(twin).flat();
        return scope.every((word) => word.some((meaning) => meanings.includes(meaning)));
      },
    );
    return (
      (isUnknown || !isSaidTwice) && !scope.slice(0, 2).some((word) => other.onlyAffirms(word))
    );
  }

  /** "Not unless" is "only if", and "not until" is "after". */
  private isConditional(negation: Negation): boolean {
    const { scope, at } = negation;
    const last = scope.at(-1) ?? at;
    const next = this.own.reading.terms[last < at ? last - 1 : last + 1];
    const values = this.pairing.values[across(this.side)];
    if (has(next, 'negative', 'unless')) return !values.has('unless') && values.has('only');
    return (
      has(next, 'negative', 'until') &&
      (!values.has('until') || values.has('only')) &&
      !values.has('before') &&
      (this.unpaired.has('after') || this.unpaired.has('only'))
    );
  }

  /** "Not until it is allowed" is "not without leave", and "not while it is not allowed". */
  private isAwaited(negation: Negation): boolean {
    const bound = this.unpaired.get('until') ?? this.unpaired.get('unless');
    if (!this.hasPairedTwin(negation)) return false;
    const opening = neighbours(this.own.reading.terms, negation.at, -1, MAX_OPENING);
    if (opening.some((term) => has(term, 'negative', 'until')))
      return this.pairing.values[across(this.side)].has('until');
    if (!bound || !isStated(bound)) return false;
    this.unpaired.delete(bound.value);
    return this.pairing.open[across(this.side)].delete(bound);
  }

  /** "Keep it away from heat" needs no denial where the other side says "away" too. */
  private isKeptAway({ at, value }: Negation): boolean {
    const { word } = this.own.reading.terms[at];
    const isKeep = word.alone.tags.some(({ type }) => type === 'light');
    return value === 'avoid' && isKeep && this.pairing.values[across(this.side)].has('away');
  }

  /** A word that means both "avoid" and "give up", or "ruled out", has been answered in its other sense. */
  private isAnsweredOtherwise({ at, value }: Negation): boolean {
    const { concepts, terms } = this.own.reading;
    const sense = value === 'avoid' ? 'stop' : 'except';
    return around(concepts, at, terms.length).some(
      (fact) => fact.at === at && fact.value === sense && !this.pairing.open[this.side].has(fact),
    );
  }

  /** The governed words that the other side has nothing for. */
  private openUnder(negation: Negation): Fact[] {
    const { concepts, terms } = this.own.reading;
    return around(concepts, negation.at, terms.length).filter(
      (fact) => this.pairing.open[this.side].has(fact) && this.own.governorOf(fact) === negation,
    );
  }

  /** "Do not forget to take it" and "no lo tome sin comer" deny twice. */
  private isDouble(negation: Negation): boolean {
    const second = this.openUnder(negation).find(
      (fact) => isStated(fact) && isWithin(3, negation, fact) && CANCELLING.has(fact.value),
    );
    return second !== undefined && this.pairing.open[this.side].delete(second);
  }

  /** "No se quite" may be "keep", though "keep" has other senses. */
  private isPossibleOpposite(negation: Negation): boolean {
    for (const fact of this.openUnder(negation)) {
      if (!isWithin(4, negation, fact)) continue;
      for (const [value, kind] of oppositesOf(fact.value) ?? []) {
        const opposite =
          kind === 'action' || kind === 'limit' ? this.unpaired.get(value) : undefined;
        if (!opposite || !this.pairing.open[across(this.side)].delete(opposite)) continue;
        return this.pairing.open[this.side].delete(fact);
      }
    }
    return false;
  }

  /** Whether a word of the other side holds this denial, as "pain-free" does for "sin dolor". */
  private isHeld(negation: Negation): boolean {
    const scope = this.own.scopeOf(negation);
    if (this.deniesKeptBound(scope)) return false;
    const index = this.holders.findIndex(
      (holder) =>
        this.isInReach(negation, holder) &&
        !this.hasOtherSense(negation, scope, holder) &&
        this.holds(negation, scope, holder),
    );
    if (index >= 0) this.pairing.open[across(this.side)].delete(this.holders.splice(index, 1)[0]);
    return index >= 0;
  }

  /** "Not more than 4" is no wording of "at least 4". */
  private deniesKeptBound([head = []]: string[][]): boolean {
    const { other } = this;
    return (
      head.some((one) => one === 'at-least' || one === 'at-most') &&
      other.reading.concepts.some(
        ({ value, strength }) => strength === 'firm' && head.includes(value),
      ) &&
      other.onlyAffirms(head)
    );
  }

  private isInReach(negation: Negation, holder: Fact): boolean {
    const { isClinical, readings } = this.comparison;
    const distance = Math.abs(this.own.placeOf(negation) - this.other.placeOf(holder));
    const reach = isClinical ? Math.max(0.5, 60 / this.other.reading.text.length) : 0.25;
    const isTurned = readings.some(({ language }) => language.hasPostpositions);
    return distance <= (isTurned ? reach + 0.3 : reach);
  }

  private isEchoed(scope: string[][]): boolean {
    return scope.some((word) => this.other.onlyAffirms(word));
  }

  /** Whether a word that may hold a denial cannot hold this one. */
  private hasOtherSense(negation: Negation, scope: string[][], { value, at }: Fact): boolean {
    const { terms, measures } = this.own.reading;
    if (value === 'still' && isCue(terms[negation.at], 'ceased')) return true;
    // "No problem" is a leave to do it.
    if (this.isEchoed(scope) && has(this.other.reading.terms[at], 'action', 'allow')) return true;
    if (value !== 'only' || !this.comparison.isClinical) return false;
    // "Only if" is "not unless", and "only after a week" is "not for a week". It is no plain "not".
    const isPutOff = this.unpaired.has('after') && measures.some(({ type }) => type === 'duration');
    return !isPutOff && !BOUNDS.some((one) => this.pairing.values[this.side].has(one));
  }

  private holds(negation: Negation, scope: string[][], holder: Fact): boolean {
    const { other } = this;
    const { type, value, at } = holder;
    const [head = []] = scope;
    const isFree = this.comparison.isClinical;
    const rewords = REPHRASING.has(value) && isStated(holder);
    if (WORDINGS[negation.value]?.includes(value)) return true;
    if (type === 'negation' || (rewords && isFree)) return true;
    const isDenial = type === 'negative' || value === 'stop' || rewords;
    const isVague =
      (!isStated(holder) && value !== 'un-' && value !== 'stop') ||
      (scope.length === 0 && type === 'negative');
    // In "a home for the homeless" the word is affirmed on both sides.
    const isEchoExplained = value === 'un-' && head.some((one) => this.own.affirmed.has(one));
    if ((!other.onlyAffirms(head) || isEchoExplained) && !isVague)
      return isDenial || (isFree && (type !== 'action' || !this.isEchoed(scope)));
    // Where the denied word itself is plainly affirmed, only a word beside it can deny it.
    const steps = REACHES[value] ?? [-2, -1, 0, 1, 2, 3];
    const beside = steps.flatMap((step) => meaningsIn(other.reading)[at + step] ?? []);
    return (
      (rewords || value === 'stop' || DENYING_NEIGHBOUR.has(value)) &&
      head.some((meaning) => beside.includes(meaning))
    );
  }
}
