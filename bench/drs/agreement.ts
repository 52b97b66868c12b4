import type { Gold } from './gold.ts';
import { type Items, type Link, overlap, type Stretch } from './items.ts';

export interface Counts {
  gold: number;
  built: number;
  hits: number;
}

/** The VerbNet roles that answer to one of our three. The others depend on the verb. */
const ROLES: Record<string, string | undefined> = {
  Agent: 'agent',
  Causer: 'agent',
  Patient: 'patient',
  Theme: 'patient',
  Recipient: 'theme',
};

/** One text's counts, by the name of the measure. */
export function agreement(gold: Gold, built: Items): Record<string, Counts> {
  const sameWords = (a: Link, b: Link): boolean =>
    overlap(a.verb, b.verb) && overlap(a.argument, b.argument);
  const core = gold.links.filter(({ role }) => ROLES[role]);
  const found = core.filter((link) => built.links.some((other) => sameWords(link, other)));
  const inScope = ({ negations }: Items): Stretch[][][] =>
    negations.flatMap(({ cue, scope }) => scope.map((word) => [cue, word]));
  const sameScope = (a: Stretch[][], b: Stretch[][]): boolean =>
    overlap(a[0], b[0]) && overlap(a[1], b[1]);
  const asserted = (items: Items): Stretch[][][] =>
    inScope(items).filter(([, word]) => !overlap(word, gold.presupposed));
  return {
    Concepts: match(gold.concepts, built.concepts, Object.is),
    Names: match(gold.names, built.names, Object.is),
    'Roles: verb and argument': match(gold.links, built.links, sameWords),
    'Roles: label, of those found': {
      ...match(found, built.links, (a, b) => sameWords(a, b) && ROLES[a.role] === b.role),
      built: found.length,
    },
    'Negation: cue': match(gold.negations, built.negations, (a, b) => overlap(a.cue, b.cue)),
    'Negation: words in scope': match(inScope(gold), inScope(built), sameScope),
    'Negation: the same, less presupposed words': match(asserted(gold), asserted(built), sameScope),
    'Negation: whole scope': match(
      gold.negations,
      built.negations,
      (a, b) => overlap(a.cue, b.cue) && isExact(match(a.scope, b.scope, overlap)),
    ),
    'Conditionals and universals: cue': match(gold.implications, built.implications, overlap),
    // Its cue for "how tall" is "tall", so only the presence is compared.
    'Wh-questions: presence': match(
      gold.questions.slice(0, 1),
      built.questions.slice(0, 1),
      () => true,
    ),
  };
}

export function isExact({ gold, built, hits }: Counts): boolean {
  return hits === gold && hits === built;
}

/** Each item counts once. */
function match<T>(gold: T[], built: T[], same: (a: T, b: T) => boolean): Counts {
  const left = [...built];
  for (const item of gold) {
    const index = left.findIndex((other) => same(item, other));
    if (index >= 0) left.splice(index, 1);
  }
  return { gold: gold.length, built: built.length, hits: built.length - left.length };
}
