import type { ClinicalLanguage } from './clinical-language.ts';

/** Symbols that mean the same in every language. */
export const SYMBOLS = `
[unit]
mg: mg, мг, 毫克; mcg: mcg, μg, ug, мкг, 微克; ng: ng; g: g?, gr?, г?; kg: kg, кг
ml: ml, cc?, мл, 毫升; mcl: μl; cl: cl?; dl: dl; l: l?
mm: mm; cm: cm; km: km; meq: meq; mmol: mmol; mmhg: mmhg, mm hg; percent: %; unit: iu, ui
degree: °; deg-c: c?, ℃; deg-f: f?, ℉
[fraction]
0.5: ½; 0.25: ¼; 0.75: ¾; 0.333333333333: ⅓; 0.666666666667: ⅔; 0.125: ⅛
[cue]
per: /; range: -
[limit]
at-most: <, ≤; at-least: >, ≥
`;

/** For a language without a reader. */
export const ANY_LANGUAGE: ClinicalLanguage = {
  code: '',
  lists: [SYMBOLS],
  morphology: { verbForms: () => [], plurals: () => [] },
  length: 1,
};
