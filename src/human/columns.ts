// What the columns of a table of ratings hold, from their headers in English or Spanish.
import { labelHint, namesSystems, wordsOf } from '../testbed/roles/names.ts';

type Test = (header: string) => boolean;

function matching(pattern: RegExp): Test {
  return (header) => pattern.test(wordsOf(header));
}

/** For each role, tests of a header. An earlier test outranks a later one. */
const ROLES = {
  system: [namesSystems],
  segment: [
    matching(/^global seg(ment)? id$/),
    matching(/^(seg(ment(o)?)?|src index|line|linea)$/),
    matching(/^seg(ment)? ?(id|no|num|number|index)$/),
    (header) => labelHint(header) === 'id',
  ],
  document: [matching(/^doc(ument(o)?)?( name)?$/)],
  rater: [matching(/^(rater|annotator|judge|reviewer|evaluador|anotador|juez|revisor)( ?id)?$/)],
  score: [
    matching(/^(human (score|rating)s?|humans?|puntuacion humana)$/),
    matching(/^(scores?|ratings?|puntuacion|calificacion|valoracion)$/),
    matching(/^((mqm|esa|da|sqm)( avg)?( score)?|(raw|z|avg|mean) score|z|raw)$/),
  ],
  severity: [matching(/^(error )?(severity|gravedad|severidad)$/)],
  category: [matching(/^(error )?(category|categoria|type|tipo)$/)],
  rank: [matching(/^(rank|puesto|posicion)$/)],
  block: [matching(/^(block|bloque|ranking( id)?)$/)],
} satisfies Record<string, Test[]>;

export type ColumnRole = keyof typeof ROLES;

/** The columns that fit a role best: one, unless the header is ambiguous. */
export function columnsFor(role: ColumnRole, header: readonly string[]): number[] {
  const fits = ROLES[role].map((test: Test) => [...header.keys()].filter((at) => test(header[at])));
  return fits.find((columns) => columns.length > 0) ?? [];
}

/** WMT's rankings have "system1Id" and "system1rank" for each output that was shown. */
export function rankedOutputs(header: readonly string[]): { system: number; rank: number }[] {
  const words = header.map(wordsOf);
  return words.flatMap((name, system) => {
    const rank = words.indexOf(name.replace(/^(system \d+) id$/, '$1 rank'));
    return rank >= 0 && rank !== system ? [{ system, rank }] : [];
  });
}

export function isRatingHeader(header: string): boolean {
  return Object.values(ROLES).some((tests: Test[]) => tests.some((test) => test(header)));
}
