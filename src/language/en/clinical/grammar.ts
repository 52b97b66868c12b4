import type { Grammar } from '../../clinical-language.ts';
import { plurals, verbForms } from './morphology.ts';

export const ENGLISH: Grammar = {
  code: 'en',
  morphology: { verbForms, plurals },
  negativeShape:
    /^(un(?!der|i[tvqfo])|non|dis(?!t[ar]|cu|cov|ea|pl|pu)|il(?=l[eio])|ir(?=r[er]s?[pgv])).{3}|^i[mn](?!te|cid|dic|gre|vest|pl|po.t|gest|f[el]|j|hal|s[et]|v[ao]|me).{3,}(ble|bly|ent|ate|ive|ect|ete|ility)$|less(ly|ness)?$/,
  sharedShape: /(al|ar|or|ble|is|us|[aoiu])s?$/,
  orderShape: /(?<!r|ing)$/,
  splitVerbs: [
    { verbs: ['keep*', 'leave*'], particles: ['on', 'in'], type: 'action', value: 'leave-on' },
    {
      verbs: ['take*', 'pull*', 'peel*'],
      particles: ['off', 'out'],
      type: 'action',
      value: 'remove',
    },
    { verbs: ['keep*'], particles: ['off', 'away', 'out of'], type: 'negation', value: 'avoid' },
    { verbs: ['leave*'], particles: ['off', 'out'], type: 'action', value: 'remove' },
    { verbs: ['breathe*', 'blow*'], particles: ['out'], type: 'action', value: 'exhale' },
    { verbs: ['breathe*'], particles: ['in'], type: 'action', value: 'inhale' },
    {
      verbs: ['keep*', 'save*'],
      particles: ['from'],
      type: 'negative',
      value: 'prevent',
    },
    { verbs: ['throw*'], particles: ['away', 'out'], type: 'action', value: 'discard' },
    { verbs: ['turn*', 'switch*'], particles: ['off'], type: 'action', value: 'turn-off' },
    { verbs: ['turn*', 'switch*'], particles: ['on'], type: 'action', value: 'turn-on' },
    { verbs: ['turn*', 'bring*', 'cut*'], particles: ['down'], type: 'action', value: 'decrease' },
    {
      verbs: ['turn*', 'prop*', 'keep*', 'put*', 'bump*', 'step*'],
      particles: ['up'],
      type: 'action',
      value: 'increase',
    },
  ],
  neverGroupsWithSpaces: true,
  length: 1,
};
