// What the spellings of one word in several languages and scripts have in common.
import { remembered } from './remembered.ts';

const SPELLINGS: Record<string, string> = {
  ...{ ph: 'f', qu: 'c', k: 'c', y: 'i', z: 's', h: '' },
  ...{ nf: 'mf', mph: 'mf', nm: 'm', ñ: 'n' },
};
const MAX_WORD_LENGTH = 40;

/** What "amoxicillin" and "amoxicilina" have in common. It serves for other cognates too. */
export function skeleton(word: string): string {
  if (word > '\u0370') return word;
  return word
    .slice(0, MAX_WORD_LENGTH)
    .replace(/mph|ph|qu|nf|nm|[kyzhñ]/g, (letters) => SPELLINGS[letters])
    .replace(/(.)\1/g, '$1')
    .replace(/^es(?=[cpt])/, 's')
    .replace(/(?<=...)(um|[aeo]s?)$/, '');
}

/**
 * The consonants that survive any script. Arabic has no p or v, Korean no f and one letter for l
 * and r, and Russian writes g for h.
 */
export const soundOf = remembered((latin) =>
  latin
    .slice(0, MAX_WORD_LENGTH)
    .replace(/^x|c(?=[eiy])|z/g, 's')
    .replace(/x/g, 'ks')
    .replace(/[cq]/g, 'k')
    .replace(/[bfv]|^w/g, 'p')
    .replace(/l/g, 'r')
    .replace(/[^dkmnprst]/g, '')
    .replace(/(.)\1+/g, '$1'),
);

/** Whether a word begins with a letter that its sound leaves out. */
export function opensSilently(latin: string): boolean {
  return soundOf(latin.slice(0, 1)) === '';
}
