// Dates, times and amounts, by rule. Each word becomes one letter for its class, and patterns run
// over those letters.
import type { Span } from '../annotation.ts';
import { fold } from './features.ts';
import type { Language } from './text/tokens.ts';

const UNITS = `mg g kg mcg µg μg ug ng ml l dl cl cc mm cm m km iu ui mmhg mmol mol meq kcal oz lb lbs ft
  mph kb mb gb tb ° º ºc ºf celsius fahrenheit`;

/**
 * n number, M month, W weekday, R day relative to today, U unit of the calendar, H unit of the
 * clock, P part of the day, A after a clock time, o ordinal, L "last", G "ago", h "hace",
 * T a time by itself, C currency, Q unit of measure, u "un", and single words such as f "of".
 */
const WORDS: Record<Language, Record<string, string>> = {
  en: {
    n: `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
      sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
      hundred thousand million billion trillion dozen bn`,
    M: `january february march april may june july august september october november december jan feb
      mar apr jun jul aug sep sept oct nov dec`,
    W: `monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays
      thursdays fridays saturdays sundays`,
    R: 'today tomorrow yesterday',
    U: `day days week weeks weekend month months year years decade decades century centuries yr yrs
      spring summer autumn winter`,
    H: 'hour hours minute minutes second seconds h hr hrs min mins',
    P: 'morning afternoon evening night',
    T: 'tonight noon midday midnight',
    A: "am pm a.m p.m o'clock o’clock",
    L: 'last next this past',
    G: 'ago',
    C: 'dollar dollars euro euros cents pence yen yuan peso pesos francs rupees usd eur gbp',
    '%': 'percent',
    z: 'cent',
    x: 'per',
    Q: `${UNITS} milligram milligrams microgram micrograms gram grams kilogram kilograms kilo kilos
      milliliter milliliters millilitre millilitres liter liters litre litres millimeter millimeters
      millimetre millimetres centimeter centimeters centimetre centimetres meter meters metre metres
      kilometer kilometers kilometre kilometres mile miles inch inches foot feet yards ounce ounces
      pound pounds ton tons tonnes gallon gallons acres hectares degree degrees unit units calories
      teaspoon teaspoons tablespoon tablespoons tsp tbsp`,
    g: 'c f',
    f: 'of',
  },
  es: {
    n: `cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
      dieciseis diecisiete dieciocho diecinueve veinte veintiun veintiuno veintiuna veintidos
      veintitres veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve treinta
      cuarenta cincuenta sesenta setenta ochenta noventa doscientos doscientas
      trescientos trescientas cuatrocientos cuatrocientas quinientos quinientas seiscientos
      seiscientas setecientos setecientas ochocientos ochocientas novecientos novecientas mil
      millon millones billon billones`,
    u: 'un una medio media',
    M: 'enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre noviembre diciembre',
    W: 'lunes martes miercoles jueves viernes sabado sabados domingo domingos',
    R: 'hoy ayer anteayer',
    U: 'dia dias semana semanas mes meses ano anos decada decadas siglo siglos primavera verano otono invierno',
    H: 'hora horas minuto minutos segundo segundos h min',
    P: 'tarde noche madrugada',
    m: 'manana',
    T: 'anoche mediodia medianoche',
    A: 'am pm a.m p.m',
    L: 'pasado pasada proximo proxima proximos proximas este esta',
    h: 'hace',
    l: 'la las',
    C: 'dolar dolares euro euros centimo centimos centavos peseta pesetas peso pesos yenes yuanes francos usd eur',
    c: 'ciento cien',
    x: 'por',
    Q: `${UNITS} miligramo miligramos microgramo microgramos gramo gramos kilogramo kilogramos kilo
      kilos mililitro mililitros litro litros milimetro milimetros centimetro centimetros metro
      metros kilometro kilometros milla millas pulgada pulgadas pies onza onzas libra libras tonelada
      toneladas hectareas grado grados unidad unidades calorias cucharada cucharadas cucharadita
      cucharaditas`,
    g: 'c f centigrados',
    f: 'de',
    a: 'y',
    e: 'el',
  },
};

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

const classes: Partial<Record<Language, Map<string, string>>> = {};

function wordClasses(language: Language): Map<string, string> {
  const lists = Object.entries(WORDS[language]);
  return (classes[language] ??= new Map(
    lists.flatMap(([letter, words]) => words.split(/\s+/).map((word) => [word, letter])),
  ));
}

/** The dates, times and amounts of a sentence, outside its `names`. */
export function findAmounts(
  language: Language,
  forms: string[],
  upos: string[],
  names: Span[],
): Span[] {
  const known = wordClasses(language);
  const letters = forms.map((form, word) => {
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
