import { nearValues, oppositesOf } from '../knowledge/relations.ts';
import type { Fact, Negation, Reading } from '../reading/facts.ts';
import { meaningsIn } from '../reading/meanings.ts';
import { isAndOr, isContent, tagOf } from '../reading/terms.ts';

/** Whether a fact is among the first words that a denial governs. */
export function isWithin(words: number, { scope }: Negation, { at }: Fact): boolean {
  return scope.slice(0, words).includes(at);
}

export function isDenied({ negations }: Reading, { at }: Fact): boolean {
  return negations.some(({ scope }) => scope.includes(at));
}

/** What a text says by denying the opposite, in the first `words` of a denial: "do not forget" says "remember". */
export function deniedOpposites(reading: Reading, words: number): string[] {
  return reading.negations
    .flatMap(({ scope }) => scope.slice(0, words))
    .flatMap((at) => meaningsIn(reading)[at] ?? [])
    .flatMap((meaning) => [...(oppositesOf(meaning)?.keys() ?? [])]);
}

/** One side's denials, and which meanings stand inside and outside them. */
export class Polarity {
  readonly denied = new Set<string>();
  readonly affirmed = new Set<string>();
  /** Whether a denial governs several things at once. */
  hasList = false;
  private readonly governors = new Map<number, Negation>();

  constructor(readonly reading: Reading) {
    for (const negation of reading.negations) {
      for (const at of negation.scope) {
        this.governors.set(at, negation);
        const term = reading.terms[at];
        this.hasList ||= isAndOr(term) || term.text === ',' || !!tagOf(term, 'negation');
      }
    }
    reading.terms.forEach((_, at) => {
      const meanings = this.governors.has(at) ? this.denied : this.affirmed;
      for (const meaning of meaningsIn(reading)[at]) meanings.add(meaning);
    });
  }

  /** From 0 at the start of the text to 1 at its end. */
  placeOf({ start }: Fact): number {
    return start / this.reading.text.length;
  }

  governorOf({ at }: Fact): Negation | undefined {
    return this.governors.get(at);
  }

  /** The meanings of each word that a denial governs. */
  scopeOf({ scope }: Negation): string[][] {
    const [{ terms }, meanings] = [this.reading, meaningsIn(this.reading)];
    return scope.filter((at) => isContent(terms[at])).map((at) => meanings[at]);
  }

  denies(meanings: string[]): boolean {
    return holdsAny(this.denied, meanings);
  }

  mentions(meanings: string[]): boolean {
    return this.denies(meanings) || holdsAny(this.affirmed, meanings);
  }

  onlyAffirms(meanings: string[]): boolean {
    return (
      !meanings.some((meaning) => this.denied.has(meaning)) &&
      meanings.some((meaning) => this.affirmed.has(meaning))
    );
  }
}

function holdsAny(set: Set<string>, meanings: string[]): boolean {
  return meanings.some(
    (meaning) => set.has(meaning) || nearValues(meaning).some((near) => set.has(near)),
  );
}
