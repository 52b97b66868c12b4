import type { LanguagePack } from '../pack.ts';

export const en = {
  stemmer: 'porter',
  hasWordNet: true,
  meteor: [0.8, 0.83, 0.28],
  tagset: 'penn',
  ulc: 'dr-or-all+sp-oc-all+dp-or-all+dr-stm+sr-or',
  clinicalLocales: ['en', 'en-GB'],
} satisfies LanguagePack;
