// Tells a verb with clitics ("tómelo") from a word that only ends like one ("modelo").
import { fold } from '../tokens.ts';

/** What the training data showed. */
export interface KnownWords {
  /** Infinitives, without accents. */
  verbs: ReadonlySet<string>;
  /** Whether the form was seen as one word. */
  isWord(form: string): boolean;
}

const CONTRACTION = /^(?:a|de)l$/i;
const MAY_HAVE_CLITICS = /^[\p{L}\p{M}]{2,28}(?:[mts]e|os|l[aeo]s?)$/iu;
const ONE_CLITIC = /^(.{2,}?)([mts]e|n?os|l[aeo]s?)$/iu;
const TWO_CLITICS = /^(.{2,}?)([mts]e|n?os)(me|nos|l[aeo]s?)$/iu;
// These get no accent from one clitic, so nothing else marks them.
const SHORT_COMMAND =
  /^(?:(?:haz|pon|mant[eé]n|det[eé]n|den)(?:me|te|se|nos|l[aeo]s?)|d[ia](?:me|nos|les?|lo)|d[eé](?:me|nos|les?)|ten(?:me|l[aeo]s?)|vete)$/;
const IRREGULAR_COMMAND = /^(?:de|den|da|di|haz|pon|ten|vayan?|sepan?|vean?|oigan?)$/;

/** Changes that lead from the stem of a command back to that of its infinitive. */
const STEM_CHANGES: [RegExp, string][] = [
  [/ie(?=[^aeiou]+$)/, 'e'], // siéntese
  [/ue(?=[^aeiou]+$)/, 'o'], // acuéstese
  [/i(?=[^aeiou]+$)/, 'e'], // repítalo
  [/qu$/, 'c'], // aplíquelo
  [/gu$/, 'g'], // tráguela
  [/c$/, 'z'], // utilícelo
  [/zc$/, 'c'], // introdúzcalo
  [/j$/, 'g'], // protéjalo
  [/(?<=[nl])g$/, ''], // póngase
  [/(?<=a)ig$/, ''], // tráigalo
  [/g$/, 'c'], // hágalo, dígame
  [/g$/, 'gu'], // sígalo
  [/uy$/, 'u'], // dilúyalo
];

/** The `count` words of a written token. This needs no word list, so cached results can use it. */
export function wordsOfToken(written: string, count: number): string[] {
  if (CONTRACTION.test(written)) return [written.slice(0, -1), written.endsWith('L') ? 'EL' : 'el'];
  const [, host = written, ...clitics] =
    (count === 2 ? ONE_CLITIC : TWO_CLITICS).exec(written) ?? [];
  // The accent that the clitics brought goes with them, but "oír" has its own.
  const letters = host.normalize('NFD');
  const verb = /[aeo]i\u0301r$/i.test(letters) ? letters : letters.replace('\u0301', '');
  return [verb.normalize('NFC'), ...clitics];
}

/** How many words a written token holds. A capital marks a name unless it `opensSentence`. */
export function countWords(form: string, known: KnownWords, opensSentence: boolean): number {
  if (CONTRACTION.test(form)) return 2;
  if (!MAY_HAVE_CLITICS.test(form)) return 1;
  const lower = form.normalize('NFC').toLowerCase();
  const isAccented = /[áéíóú]/.test(lower);
  if (!isAccented && !opensSentence && /^\p{Lu}\p{Ll}/u.test(form)) return 1;
  if (SHORT_COMMAND.test(lower)) return 2;
  const fits = (pattern: RegExp): boolean => {
    const [, host, ...clitics] = pattern.exec(lower) ?? [];
    return (
      host !== undefined && takesClitics(lower, fold(host), clitics.join(''), isAccented, known)
    );
  };
  return fits(TWO_CLITICS) ? 3 : fits(ONE_CLITIC) ? 2 : 1;
}

function takesClitics(
  form: string,
  host: string,
  clitics: string,
  isAccented: boolean,
  known: KnownWords,
): boolean {
  const isInfinitive = /[aei]r$/.test(host);
  if (isInfinitive && known.verbs.has(host) && clitics !== 'os') return true;
  if (known.isWord(form)) return false;
  // Many nouns end in "-eros", "-ernos", "-arte" or "-erme".
  if (clitics === 'os') return isInfinitive && known.verbs.has(host);
  if (isInfinitive)
    return host.length >= 5 && (!/^(?:[mt]e|nos)/.test(clitics) || /^.{4,}[^pdu]ar$/.test(host));
  if (/(?:a|[iy]e)ndo$/.test(host)) return isAccented || host.length > 6;
  // Translations often lose accents. Without one, only polite commands are safe from nouns.
  if (!isAccented)
    return (
      /(?:e|ga)$/.test(host) &&
      /^(?:se|me|l[aeo]s?)$/.test(clitics) &&
      host.length > 3 &&
      isCommand(host, known.verbs, true)
    );
  // An accented word in "-ese", "-elo" or "-ela" is nearly always a command, even of a new verb.
  return (
    isCommand(host, known.verbs, false) ||
    (/^.{4,}e$/.test(host) && /^(?:se|l[ao]s?)$/.test(clitics))
  );
}

/** Whether `host` is a command of a known verb; with `polite`, one addressed to "usted". */
function isCommand(host: string, verbs: ReadonlySet<string>, polite: boolean): boolean {
  if (IRREGULAR_COMMAND.test(host)) return true;
  const [, stem, vowel] = /^(.{2,})([ae])(?:n|mos?)?$/.exec(host) ?? [];
  if (stem === undefined) return false;
  const stems = [stem];
  for (const [pattern, replacement] of STEM_CHANGES) {
    stems.push(...stems.filter((s) => pattern.test(s)).map((s) => s.replace(pattern, replacement)));
  }
  const endings = !polite ? ['ar', 'er', 'ir'] : vowel === 'e' ? ['ar'] : ['er', 'ir'];
  return stems.some((candidate) => endings.some((ending) => verbs.has(candidate + ending)));
}
