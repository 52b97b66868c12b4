import type { ClinicalLanguage } from '../../clinical-language.ts';
import { SYMBOLS } from '../../symbols.ts';
import { ACTIONS } from './actions.ts';
import { BODY } from './body.ts';
import { EVERYDAY } from './everyday.ts';
import { GRAMMAR } from './grammar.ts';
import { MEASURES } from './measures.ts';
import { plurals, verbForms, withoutClitics } from './morphology.ts';
import { THINGS } from './things.ts';

export const SPANISH: ClinicalLanguage = {
  code: 'es',
  lists: [SYMBOLS, GRAMMAR, MEASURES, ACTIONS, BODY, THINGS, EVERYDAY],
  morphology: { verbForms, plurals, withoutClitics, contractions: { del: 'de', al: 'a' } },
  negativeShape:
    /^(des(?!ar|cri|cub|pu|ta|ti|ea|eo|de|pl)|i[mn](?!ter|tr|form|fec|flu|fla|clu|dic|div|dus|ici|ves|vol|vit|st|muno|port|pl|pac|gre|ten|teg|cre|cid|cub|ge|ha)|i(?=l[ei][gmc]|rre)).{4}/,
  sharedShape: /(al|ar|ble|is|us|ma|ia)s?$/,
  // Spanish has no one convention, nor has Latin America; and in the US both date orders are seen.
  notationIn(region, { decimal, dayFirst }) {
    if (!region) return {};
    if (region === '419') return { dayFirst };
    return region === 'US' || region === 'PR' ? { decimal } : { decimal, dayFirst };
  },
  length: 1.15,
};
