// What the checks look for, and what they cannot find, in words for people.

export const KINDS = {
  number: { label: 'Number', description: 'A number was changed, lost or added.' },
  unit: { label: 'Unit', description: 'A unit was changed, such as mg to mcg.' },
  frequency: { label: 'How often', description: 'How often to do something was changed or lost.' },
  duration: { label: 'How long', description: 'A length of time was changed or lost.' },
  limit: {
    label: 'Limit or condition',
    description: '“At most”, “at least”, “before”, “after” or “as needed” was changed or lost.',
  },
  negation: { label: 'Yes or no', description: 'A “no” or “not” was lost, added or moved.' },
  action: { label: 'What to do', description: 'An instruction became its opposite.' },
  side: { label: 'Left or right', description: 'The side of the body was changed or lost.' },
  'site-route': {
    label: 'Where or how given',
    description: 'The part of the body, or the way a medicine is given, was changed.',
  },
  drug: { label: 'Medicine', description: 'A medicine was changed, lost or added.' },
  'dose-swap': {
    label: 'Exchanged',
    description: 'Two doses, medicines or symptoms have changed places.',
  },
  'date-time': { label: 'Date or time', description: 'A date or a time of day was changed.' },
  untranslated: { label: 'Not translated', description: 'Text was left in the source’s language.' },
  'false-friend': {
    label: 'False friend',
    description: 'A word looks like the right one, but means something else.',
  },
  omission: {
    label: 'Missing or extra text',
    description: 'Text seems to be missing, added or repeated.',
  },
  meaning: {
    label: 'Wrong word',
    description: 'A word, such as a symptom, an organ or a food, is not what the other side says.',
  },
  placeholder: {
    label: 'Placeholder',
    description: 'A placeholder, such as {dose}, was lost, added or exchanged with another.',
  },
  glossary: { label: 'Glossary', description: 'A term that your glossary requires is missing.' },
  source: {
    label: 'Risky source wording',
    description: 'The source itself is worded in a way that is often misread.',
  },
} as const;

export type Kind = keyof typeof KINDS;

export const KIND_NAMES = Object.keys(KINDS) as Kind[];

/** `critical`: the two sides state different facts. `warning`: a person should look. */
export type Severity = 'critical' | 'warning';

/** What to say of a segment without findings. */
export const NO_FINDINGS = 'No problems found by these checks.';

/** To be shown wherever findings are. */
export const CANNOT_FIND =
  'These checks compare numbers, doses, medicines, times and other listed facts. They miss many ' +
  'omissions, which are the commonest error in medical interpreting, and many wrong words. They ' +
  'cannot judge grammar, tone, or whether the source itself is right. They support a qualified ' +
  'person’s review and do not replace it.';
