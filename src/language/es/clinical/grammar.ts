import type { Grammar } from '../../clinical-language.ts';
import { plurals, verbForms, withoutClitics } from './morphology.ts';

export const SPANISH: Grammar = {
  code: 'es',
  morphology: {
    verbForms,
    plurals,
    withoutClitics,
    contractions: { del: 'de', al: 'a' },
    accented: ['sí', 'dé', 'té', 'qué', 'cuándo', 'cómo', 'dónde', 'quién', 'papá'],
  },
  negativeShape:
    /^(des(?!ar|cri|cub|pu|ta|ti|ea|eo|de|pl)|i[mn](?!ter|tr|form|fec|flu|fla|clu|dic|div|dus|ici|ves|vol|vit|st|muno|port|pl|pac|gre|ten|teg|cre|cid|cub|ge|ha)|i(?=l[ei][gmc]|rre)).{4}/,
  sharedShape: /(al|ar|ble|is|us|ma|ia)s?$/,
  orderShape: /(?<!r|rse)$/,
  // Spanish has no one convention, nor has Latin America; and in the US both date orders are seen.
  notationIn(region, { decimal, dayFirst }) {
    if (!region) return {};
    if (region === '419') return { dayFirst };
    return region === 'US' || region === 'PR' ? { decimal } : { decimal, dayFirst };
  },
  length: 1.15,
};
