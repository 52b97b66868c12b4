import type { Grammar } from '../../clinical-language.ts';
import { stemsOf } from '../../endings.ts';

/** Verbs are listed by their stems, as "tom*" is. These are the endings, without accents. */
const stems = stemsOf(
  /^([aeio]|[ae][sm]|[aei]mos|[aei]r(|a|ao|am|em|ei|emos|ia|iam|mos)|[aei]ndo|[ai]d[ao]s?|ou|[ei]u|ei|avam?|iam?|[aei]ssem?)$/,
);

function lemmas(word: string): string[] {
  const plurals = [
    word.replace(/s$/, ''),
    word.replace(/(?<=[rsz])es$/, ''),
    word.replace(/[oa]es$/, 'ao'),
    word.replace(/(?<=[aeou])is$/, 'l'),
    word.replace(/ns$/, 'm'),
  ];
  // "Toque" and "chegue" keep the sound of "tocar" and "chegar".
  const respelled = word.replace(/qu(e[mis]?)$/, 'c$1').replace(/gu(e[mis]?)$/, 'g$1');
  // "Alimento" is a form of its verb, and a noun with a plural.
  return [...plurals, ...stems(word.replace(/(?<=[^m]o)s$/, '')), ...stems(respelled)];
}

export const PORTUGUESE: Grammar = {
  code: 'pt',
  morphology: {
    lemmas,
    accented: ['é', 'às', 'à', 'dê', 'pó', 'nós', 'pôr', 'pés', 'maçã', 'cocô'],
  },
  negativeShape:
    /^(des(?!car|cri|cob|ta|ti|ej|de|can)|i[mn](?!ter|tr|form|fec|flu|fla|clu|dic|div|dus|ici|ves|st|port|pl|pac|gre|ten|teg|ge|al|j)|i(?=l[ei][gmc]|rre)|ass(?=in)).{4}/,
  sharedShape: /(al|ar|or|is|us|ma|ia)s?$/,
  orderShape: /[^d][ae]$/,
  length: 1.09,
};
