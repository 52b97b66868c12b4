import type { Grammar } from '../../clinical-language.ts';

/** Tones tell words apart, and are kept. "Hoà" and "hòa" are one word, as are "kỹ" and "kĩ". */
function fold(word: string): string {
  const letters = word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[.\s\u00ad]/g, '');
  return letters
    .replace(/([ou])([\u0300\u0301\u0303\u0309\u0323])([aey])$/, '$1$3$2')
    .replace(/^([hklmst])y(?=\p{M}*$)/u, '$1i')
    .normalize('NFC');
}

export const VIETNAMESE: Grammar = {
  code: 'vi',
  morphology: { fold },
  periodFirst: true,
  // Translators in the United States keep its marks, and the others do not.
  notationIn: (region, usual) => (region === 'VN' ? usual : { dayFirst: usual.dayFirst }),
  length: 0.97,
};
