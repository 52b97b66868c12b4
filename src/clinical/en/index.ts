import { SYMBOLS } from '../any/index.ts';
import type { Language } from '../reading/language.ts';
import { ACTIONS } from './actions.ts';
import { BODY } from './body.ts';
import { GRAMMAR } from './grammar.ts';
import { MEASURES } from './measures.ts';
import { plurals, verbForms } from './morphology.ts';
import { THINGS } from './things.ts';

export const ENGLISH: Language = {
  code: 'en',
  lists: [SYMBOLS, GRAMMAR, MEASURES, ACTIONS, BODY, THINGS],
  morphology: { verbForms, plurals },
  negativeShape:
    /^(un(?!der|i[tvqfo])|non|dis(?!t[ar]|cu|cov|ea|pl|pu)|il(?=l[eio])|ir(?=r[er]s?[pgv])|i[mn].*(ble|bly|ent|ate|ive|ect|ete|ility)$).{3}|less(ly|ness)?$/,
  sharedShape: /(al|ar|or|ble|is|us|[aoiu])s?$/,
  length: 1,
};
