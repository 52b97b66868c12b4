// What is read in every language, with or without a pack.
import type { Grammar } from './clinical-language.ts';

export const SYMBOLS = `
[unit]
mg: mg, мг, 毫克; mcg: mcg, μg, ug, мкг, 微克; ng: ng; g: g?, gr?, г?; kg: kg, кг
ml: ml, cc?, мл, 毫升; mcl: μl; cl: cl?; dl: dl; l: l?
m2: m (²|2), м ², م ²; mm: mm; cm: cm; km: km; meq: meq; mmol: mmol; mmhg: mmhg, mm hg; percent: %; unit: iu, ui
degree: °; deg-c: c?, ℃; deg-f: f?, ℉
[fraction]
0.5: ½; 0.25: ¼; 0.75: ¾; 0.333333333333: ⅓; 0.666666666667: ⅔; 0.125: ⅛
[cue]
per: /; range: -
[limit]
at-most: <, ≤; at-least: >, ≥
[thing]
emergency: 911
[tick]
empty: ☐, □, ❏; ticked: ☒, ☑, ✓, ✔, ✅, ⊠; crossed: ✗, ✘, ❌
`;

/** A chatbot talks of its work in English, whatever language it was asked for. */
export const CHATTER = `
[chatter]
refusal: as an ai, (ai|a) language model, i (cannot|can't|am unable to|won't) (translate|assist|help with|provide|fulfill|comply)
preamble: (here is|here) (the|your|a) (translation|translated), translation :, translated text
`;

export const NO_GRAMMAR: Grammar = { code: '', morphology: {}, length: 1 };

const SCALES = [1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
const UNITS = Object.entries({
  ...{ minute: 'minute', hour: 'hour', day: 'day', week: 'week', month: 'month', year: 'year' },
  ...{ g: 'gram', kg: 'kilogram', ml: 'milliliter', l: 'liter' },
});

/** The words for millions and for units that `Intl` knows of a language without a pack. */
export function listsFromIntl(tag: string): string[] {
  if (Intl.NumberFormat.supportedLocalesOf(tag).length === 0) return [];
  const wordsFor = (options: Intl.NumberFormatOptions, values: number[], type: string): string => {
    const format = new Intl.NumberFormat(tag, { ...options, numberingSystem: 'latn' });
    const words = values
      .map((value) => format.formatToParts(value))
      .filter((parts) => parts[0].type === 'integer' && parts[0].value.length === 1)
      .flatMap((parts) => parts.filter((part) => part.type === type).map(({ value }) => value))
      .filter((word) => /^[\p{L}\p{M} ]+$/u.test(word));
    return [...new Set(words)].map((word) => `${word}?`).join(', ');
  };
  const compact = { notation: 'compact', compactDisplay: 'long' } as const;
  const scales = SCALES.map((scale) => [
    scale,
    wordsFor(compact, [scale, 2 * scale, 5 * scale], 'compact'),
  ]);
  const units = UNITS.map(([value, unit]) => [
    value,
    wordsFor({ style: 'unit', unit, unitDisplay: 'long' }, [1, 2, 5], 'unit'),
  ]);
  return Object.entries({ scale: scales, unit: units }).map(([type, entries]) =>
    [`[${type}]`, ...entries.filter(([, words]) => words).map((one) => one.join(': '))].join('\n'),
  );
}
