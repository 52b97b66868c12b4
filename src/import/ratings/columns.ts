// What the columns of a table of ratings hold, from their headers in English or Spanish.
import { folded, wordsOf } from '../../base/names.ts';
import { labelHint, namesSystems } from '../roles/names.ts';
import { refuseRating } from './scores.ts';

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
    matching(/^(subject|case|question|sujeto|caso|pregunta)( (id|no|number))?$/),
  ],
  document: [matching(/^doc(ument(o)?)?( name)?$/)],
  rater: [
    matching(/^(rater|annotator|judge|reviewer|evaluador|anotador|juez|revisor)( ?id)?$/),
    matching(/^(coder|evaluator|assessor|evaluadora|(rater|annotator|judge|reviewer) name)$/),
  ],
  score: [
    matching(/^(human (score|rating)s?|humans?|puntuacion humana)$/),
    matching(/^(scores?|ratings?|puntuacion|calificacion|valoracion)$/),
    matching(/^((mqm|esa|da|sqm)( avg)?( score)?|(raw|z|avg|mean) score|z|raw)$/),
  ],
  severity: [matching(/^(error )?(severity|gravedad|severidad)$/)],
  category: [matching(/^(error )?(category|categoria|type|tipo)$/)],
  rank: [matching(/^(rank|puesto|posicion)$/)],
  block: [matching(/^(block|bloque|ranking( id)?)$/)],
  group: [matching(/^((rater|annotator) )?(group|grupo)( de evaluador(es)?)?$/)],
  comment: [matching(/^(comments?|notes?|remarks?|comentarios?|notas|observacion(es)?)$/)],
  correction: [matching(/^(correction|corrected( translation)?|correccion)$/)],
  untranslated: [matching(/^(untranslated|sin traducir)$/)],
  label: [matching(/^(labels?|judge?ments?|grades?|verdict|etiqueta|juicio)$/)],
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

export function columnNamed(header: readonly string[], path: string, name: string): number {
  const column = header.findIndex((own) => folded(own) === folded(name));
  if (column >= 0) return column;
  const names = header.map((own) => `"${own}"`).join(', ');
  return refuseRating(path, `there is no column "${name}". Choose from ${names}.`);
}
