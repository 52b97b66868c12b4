// Reads the Parallel Meaning Bank's clause format: "b2 Agent e1 x1 % saw [4...7]".
import type { Items, Stretch } from './items.ts';

interface Clause {
  box: string;
  operator: string;
  terms: string[];
  words: Stretch[];
}

export interface Gold extends Items {
  /** The concept words that it presupposes, which no negation reaches. */
  presupposed: Stretch[];
}

/** Concepts that no word spells out: the PMB adds them for tense, pronouns, roles and amounts. */
const IMPLICIT = new Set(
  `time.n.08 male.n.02 female.n.02 person.n.01 entity.n.01 quantity.n.01 measure.n.02 location.n.01
  manner.n.01 reason.n.02`.split(/\s+/),
);
const DEICTIC: Record<string, RegExp | undefined> = {
  speaker: /\b(?:i|me|myself|we|us|ourselves)\b/gi,
  hearer: /\b(?:you|yourself|yourselves)\b/gi,
};

export function readGold(document: string, text: string): Gold {
  const clauses = document
    .split('\n')
    .filter((line) => /^b\d/.test(line))
    .map(readClause);
  const withOperator = (name: string): Clause[] => clauses.filter((c) => c.operator === name);
  const senses = clauses.filter(
    ({ terms, words }) => /^[nvar]\.\d\d$/.test(terms[0]) && words.length > 0,
  );
  const names = withOperator('Name').filter(({ terms }) => terms[1] !== '?');
  const named = new Set(names.map(({ terms }) => terms[0]));
  const concepts = senses.filter(
    ({ operator, terms }) =>
      operator !== 'be' && !IMPLICIT.has(`${operator}.${terms[0]}`) && !named.has(terms[1]),
  );

  const wordsOf = (term: string): Stretch[] => {
    const pattern = DEICTIC[term];
    if (pattern) return [...text.matchAll(pattern)].map((m) => [m.index, m.index + m[0].length]);
    const roles = withOperator('Role').filter(({ terms }) => terms[0] === term);
    const own = senses.filter(({ terms }) => terms[1] === term);
    const mentions = withOperator('REF').filter(({ terms }) => terms[0] === term);
    return [...own, ...roles, ...mentions].flatMap(({ words }) => words);
  };
  const events = concepts.filter(({ terms }) => terms[0][0] === 'v');
  // "Tom and Mary" is one group there, and two arguments here.
  const membersOf = (term: string): string[] => {
    const members = withOperator('Sub').filter(({ terms }) => terms[0] === term);
    return members.length > 1 ? members.map(({ terms }) => terms[1]) : [term];
  };
  const links = events.flatMap((event) =>
    clauses
      .filter(({ operator, terms }) => /^[A-Z][a-z]/.test(operator) && terms[0] === event.terms[1])
      .filter(({ terms }) => /^x\d/.test(terms[1]) || terms[1] in DEICTIC)
      .flatMap(({ operator, terms }) =>
        membersOf(terms[1]).map((term) => ({
          verb: event.words,
          argument: wordsOf(term),
          role: operator,
        })),
      )
      .filter(({ argument }) => argument.length > 0),
  );

  // It writes "every" and "if" as two negations by the same word.
  const nots = withOperator('NEGATION').filter(({ words }) => words.length > 0);
  const twinOf = (not: Clause): Clause | undefined =>
    nots.find((other) => other !== not && other.words[0][0] === not.words[0][0]);
  const universals = nots.filter((not) => twinOf(not)?.box === not.terms[0]);
  const negations = nots
    .filter((not) => !twinOf(not))
    .map(({ words, terms }) => {
      const inside = boxesWithin(terms[0], clauses);
      return {
        cue: words,
        scope: concepts.filter(({ box }) => inside.has(box)).map((c) => c.words),
      };
    });
  const presuppositions = new Set(withOperator('PRESUPPOSITION').map(({ box }) => box));

  return {
    concepts: concepts.map(({ operator, terms }) => `${terms[0][0].replace('r', 'a')}.${operator}`),
    names: names.map(({ terms }) => terms[1].replaceAll('~', '_')),
    links,
    negations,
    implications: [...universals, ...withOperator('CONSEQUENCE')].map(({ words }) => words),
    questions: clauses.filter(({ terms }) => terms[1] === '?').map(({ words }) => words),
    presupposed: concepts.filter(({ box }) => presuppositions.has(box)).flatMap((c) => c.words),
  };
}

function readClause(line: string): Clause {
  const split = line.indexOf(' % ');
  const fields = (split < 0 ? line : line.slice(0, split)).trim().split(/\s+/);
  const [box, operator, ...terms] = fields.map((field) => field.replaceAll('"', ''));
  const words = [...line.matchAll(/\[(\d+)\.\.\.(\d+)\]/g)];
  return { box, operator, terms, words: words.map(([, start, end]) => [+start, +end]) };
}

function boxesWithin(box: string, clauses: Clause[]): Set<string> {
  const boxes = new Set([box]);
  for (const outer of boxes) {
    for (const { box, operator, terms } of clauses) {
      if (box !== outer || operator === 'PRESUPPOSITION') continue;
      for (const term of terms) if (/^b\d+$/.test(term)) boxes.add(term);
    }
  }
  return boxes;
}
