import type { Grammar, Piece } from '../../clinical-language.ts';
import { stemsOf } from '../../endings.ts';

/** Words are listed by their stems, as "arrêt*" is. These are the endings, without accents. */
const stems = stemsOf(
  /^(e|es|ent|ons|ez|er|ee|ees|e?ant|eons|eait|ante|ants|antes|s|t|ai[st]|aient|ions|iez|[ei]?r(a|ai|ez|ont|ons|ait|aient|iez)|ir|re|i|ie|ies|is|it|iss(e|ent|ez|ons|ant|iez)|u|ue|us|ues|(iss)?ements?|ages?|ations?|)$/,
);

function lemmas(word: string): string[] {
  const singular = word.replace(/aux$/, 'al').replace(/[sx]$/, '');
  const masculine = singular
    .replace(/euse$/, 'eux')
    .replace(/ive$/, 'if')
    .replace(/([ln])\1e$/, '$1')
    .replace(/e$/, '');
  return [
    word.replace(/[sx]$/, ''),
    singular,
    ...(word.length > 4 ? [masculine] : []),
    ...stems(word),
  ];
}

/** "L'eau" is two words. */
function split(word: string): Piece[] {
  return word.split(/(?<=')/).map((text) => ({ text, length: text.length }));
}

export const FRENCH: Grammar = {
  code: 'fr',
  morphology: {
    lemmas,
    split,
    accented: [
      'à',
      'càs',
      'où',
      'dès',
      'sûr',
      'né',
      'nés',
      'née',
      'nées',
      'côté',
      'thé',
      'côte',
      'côtes',
      'sucré',
      'sucrés',
      'sucrée',
      'sucrées',
      'salé',
      'salée',
      'salées',
      'salés',
      'âgé',
      'lève',
    ],
  },
  negativeShape:
    /^(i[mn](?!ter|tr|form|fec|flu|fla|clu|dic|div|dus|ves|st|mun|port|pl|ha|j)|des?(?=[aeiouc])|ir(?=r)|il(?=l)|as(?=y)).{4}/,
  sharedShape: /(al|ble|ion|ent|ant|ce|ure|ine|age|ive|ist|us|[aoi])s?$/,
  orderShape: /ez$/,
  length: 1.18,
};
