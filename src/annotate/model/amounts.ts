// Dates, times and amounts, by rule. Each word becomes one letter for its class, and patterns run
// over those letters.
import { ANNOTATOR_RULES } from '../../language/annotator-rules.ts';
import { fold } from '../../language/tokens.ts';
import type { Span } from '../../model/annotation.ts';

/** d may be a day of the month or an hour, Y a year; D is a whole date and K a clock time. */
const SHAPES: [RegExp, string][] = [
  [/^(?:0?[1-9]|[12]\d|3[01])$/, 'd'],
  [/^(?:1[5-9]|20)\d\d$/, 'Y'],
  [/^\d{1,2}(?:st|nd|rd|th|\.?º)$/, 'o'],
  [/^\d{1,4}([-/.])(?:\d\d?|[a-z]{3})\1(?:\d\d?|\d{4})$|^(?:\d\d|['’])\d0['’]?s$/, 'D'],
  [/^[012]?\d:[0-5]\d(?::\d\d)?$/, 'K'],
  [/^\d[\d.,]*%$/, 'p'],
  [/^\.?\d[\d.,/-]*$|^\p{No}$/u, 'n'],
  [/^\p{Sc}$/u, '$'],
];

const NUMBER = '[ndYc](?:[-/]?[ndYc]|(?<=n)an){0,8}';
const COUNT = `(?:${NUMBER}|u)`;
const YEAR = '(?:(?:,|fe?)?Y)';

/** The first pattern that matches at a word wins. */
const PATTERNS: [string, string][] = [
  ['PERCENT', `(?:${NUMBER}|p)(?:%|x[cz])|p`],
  ['MONEY', `\\$${NUMBER}|${COUNT}f?C|${NUMBER}\\$`],
  ['DATE', `(?:W,?)?(?:[do]f?M${YEAR}?|M[do](?![ndUHQ])${YEAR}?|M${YEAR}|D)`],
  ['TIME', `K(?:A|H|fl[Pm])?|[dn]A|(?<=l)[dn]fl[Pm]|h?${COUNT}-?HG?|LP|(?<=[RW])P|T`],
  ['QUANTITY', `${COUNT}f?-?Q{1,2}g?(?:/[QUH])?`],
  ['DATE', `h?${COUNT}-?UG?|L(?:${NUMBER})?[UWM]|[UW]L|[WMR]|(?<![lL])m|Y(?:-Y)?(?![nd])`],
  ['CARDINAL', NUMBER],
];
const MATCHER = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'g');

export const AMOUNT_TYPES = [...new Set(PATTERNS.map(([label]) => label))];

const classes: Record<string, Map<string, string> | undefined> = {};

function wordClasses(language: string): Map<string, string> {
  const lists = Object.entries(ANNOTATOR_RULES[language].amounts);
  return (classes[language] ??= new Map(
    lists.flatMap(([letter, words]) => words.split(/\s+/).map((word) => [word, letter])),
  ));
}

/** The dates, times and amounts of a sentence, outside its `names`. */
export function findAmounts(
  language: string,
  forms: string[],
  upos: string[],
  names: Span[],
): Span[] {
  const known = wordClasses(language);
  const letters = Array.from(forms, (form, word) => {
    if (form.length > 20) return ' ';
    if (/^[-–/,%]$/.test(form)) return form.replace('–', '-');
    const lower = /^[ -~]*$/.test(form) ? form.toLowerCase() : fold(form);
    const letter = known.get(lower.endsWith('.') ? lower.slice(0, -1) : lower);
    if (letter === undefined)
      return /[\p{N}\p{Sc}]/u.test(form)
        ? (SHAPES.find(([shape]) => shape.test(lower))?.[1] ?? ' ')
        : ' ';
    // "May" and "march" are verbs too, and "one" and "uno" pronouns.
    const isOtherWord =
      letter === 'M'
        ? /VERB|AUX/.test(upos[word])
        : /^(?:one|uno)$/.test(lower) && upos[word] !== 'NUM';
    return isOtherWord ? ' ' : letter;
  });
  for (const { start, end } of names) letters.fill(' ', start, end);
  return Array.from(letters.join('').matchAll(MATCHER), (match) => ({
    start: match.index,
    end: match.index + match[0].length,
    label: PATTERNS[match.indexOf(match[0], 1) - 1][0],
  }));
}
