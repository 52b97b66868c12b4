import type { LanguagePack } from '../pack.ts';

export const es: LanguagePack = {
  stemmer: 'spanish',
  hasClinicalSynonyms: true,
  meteor: [0.95, 0.5, 0.75],
  tagset: 'eagles',
  ulc: 'sp-nist-l+dr-orp-all',
  clinicalLocales: 'US MX PR 419 AR CL CO PE ES'.split(' ').map((region) => `es-${region}`),
};
