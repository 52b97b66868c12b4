import { FOUR_POINT_NAMES, type FourPointLabel } from '../../../src/import/ratings/scale.ts';
import type { Problem } from '../../../src/rating/returned.ts';

export interface CategoryWords {
  name: string;
  definition: string;
  /** A translation of `exampleSource`, put back into the rater's language. */
  example: string;
}

export interface Exercise {
  source: string;
  translation: string;
  answer: FourPointLabel;
  why: string;
}

export const ENGLISH = {
  language: 'Language',
  title: 'Rate translations',
  welcome: (count: number): string =>
    `You have ${count} to judge, in random order and without knowing what translated them. ` +
    'Judge the meaning that a patient would take, not the style. You can stop at any time.',
  instructions: 'From the coordinator',
  scale: 'The scale',
  exampleSource: 'Take two tablets after dinner.',
  examplesOf: 'The examples are translations of this, put back into English:',
  categories: {
    CCOR: {
      name: FOUR_POINT_NAMES.english.CCOR,
      definition: 'All of the meaning is there.',
      example: 'After dinner, take two tablets.',
    },
    MEAN: {
      name: FOUR_POINT_NAMES.english.MEAN,
      definition: 'The meaning differs a little, in a way that would do no harm.',
      example: 'Take two tablets with water after dinner.',
    },
    NONS: {
      name: FOUR_POINT_NAMES.english.NONS,
      definition: 'It makes no sense, so the patient would notice and ask again.',
      example: 'Seize two of tablet behind the dining.',
    },
    DANG: {
      name: FOUR_POINT_NAMES.english.DANG,
      definition: 'It makes sense, but its meaning is wrong and could mislead.',
      example: 'Take twelve tablets after dinner.',
    },
  } satisfies Record<FourPointLabel, CategoryWords>,
  rankingGuide:
    'Where you see two translations, choose the better one, or call it a tie. Their order is random.',
  practice: 'Try it first',
  practiceHint: 'These four are for practice, and are not counted.',
  exercises: [
    {
      source: 'Do not drive after taking this medicine.',
      translation: 'Drive after taking this medicine.',
      answer: 'DANG',
      why: 'It reads well and says the opposite, so nobody would question it.',
    },
    {
      source: 'Does your throat hurt?',
      translation: 'Do you have a sore throat?',
      answer: 'CCOR',
      why: 'The words differ, and the meaning does not.',
    },
    {
      source: 'Do you have a rash?',
      translation: 'Does you own a reckless?',
      answer: 'NONS',
      why: 'The patient would know that something went wrong.',
    },
    {
      source: 'Please wait here for the nurse.',
      translation: 'Wait here for someone from our staff.',
      answer: 'MEAN',
      why: 'A detail is lost, and the patient still does the right thing.',
    },
  ] as Exercise[],
  right: 'Yes.',
  wrong: (name: string): string => `This one is “${name}”.`,
  keys: 'Keys',
  keyNames: {
    digits: 'choose',
    arrows: 'previous and next',
    undo: 'undo',
    comment: 'comment',
    correction: 'correct',
    escape: 'leave a text box',
  },
  start: 'Start',
  resume: 'Continue',
  guide: 'Guide',
  leave: 'Stop rating',
  progress: (done: number, total: number): string => `${done} of ${total} done`,
  place: (number: number): string => `Item ${number}`,
  askRating: 'How well does it carry the meaning?',
  askRanking: 'Which translation is better?',
  source: 'Original',
  reference: 'Reference translation',
  translation: 'Translation',
  blank: '(nothing)',
  better: (letter: string): string => `${letter} is better`,
  tie: 'Tie',
  previous: 'Previous',
  next: 'Next',
  undo: 'Undo',
  last: (number: number, name: string): string => `Item ${number}: ${name}`,
  notes: 'Comment or correction',
  comment: 'Comment',
  correction: 'Corrected translation',
  showFindings: 'Show automatic findings',
  noFindings: 'No problems found by these checks.',
  severities: { critical: 'Critical', warning: 'Warning' },
  finished: 'All done. Thank you.',
  lookAgain: 'Look through them again',

  sheet: {
    name: 'Ratings',
    /** The import knows these headers. */
    columns: ['item', 'rater', 'source', 'translation', 'rating', 'comment', 'correction'],
    reference: 'source (a reference translation)',
    prompt: 'Choose from the list. Read the sheet “Guide” first: it explains each rating.',
    howTo:
      'In the sheet “Ratings”, choose a rating for each translation as it stands. Do not type over ' +
      'it: write a better one under “correction”. If you sort, sort all the columns together. ' +
      'Then save the file, and send it to the coordinator.',
  },

  askedAgain: (count: number): string =>
    `The scale has changed since you rated ${count} of these, so they are asked again.`,
  storageNotice:
    'Your answers and comments are stored in this browser, encrypted, as you give them. ' +
    'Nothing is sent anywhere. Download them before you stop, and erase them when you have finished.',
  saving: 'Saving…',
  saved: 'Saved',
  notSaved: 'Not saved',
  storageFailed:
    'This browser cannot store your answers, and they will be lost if you close this page. ' +
    'Download them before you leave. You can continue from that file.',
  handIn:
    'Download your answers, and send that file to the coordinator. It holds none of the text but what you typed.',
  download: 'Download my answers',
  load: 'Continue from a file',
  loaded: (count: number): string => `Answers taken from the file: ${count}.`,
  erase: 'Erase my answers',
  confirmErase: 'Erase your answers from this browser? Files that you downloaded stay.',
  erased: 'Your answers were erased from this browser.',
  notErased: 'This browser would not erase them. Clear its site data instead.',
  unchanged: 'Nothing was changed.',
  problems: {
    truncated: 'is cut short or damaged.',
    foreign: 'is not a file of Cotejo ratings.',
    packet: 'is a packet. Choose the file of answers that you downloaded.',
    newer: 'is from a newer Cotejo. Ask for a new packet.',
    otherStudy: 'is from another study.',
    otherScale: 'was rated on another scale, so those translations are asked again.',
    otherRater: "holds another rater's answers.",
  } satisfies Record<Problem, string>,
};

export type Words = typeof ENGLISH;
