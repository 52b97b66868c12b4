// Which language a text is in, by its script and its commonest words. No word list is loaded.

/** A script, and the letters that give away its other languages. */
const SCRIPTS: [code: string, letters: RegExp, others?: RegExp][] = [
  ['ja', /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ['ko', /\p{sc=Hangul}/u],
  ['zh', /\p{sc=Han}/u],
  ['ar', /\p{sc=Arabic}/u, /[کگیژےںټ]/],
  ['ru', /\p{sc=Cyrillic}/u, /[іїєґўђјљњћџәғқңөұүһ]|ъ[^еёюя]/],
  ['th', /\p{sc=Thai}/u],
  ['km', /\p{sc=Khmer}/u],
  ['el', /\p{sc=Greek}{3}/u],
  ['', /[^\p{sc=Latin}\p{sc=Greek}\p{sc=Common}\p{sc=Inherited}]/u],
];

/** Frequent words, also of patient instructions, and the spelling of the others. */
const LATIN: Record<string, [words: string, spelling: RegExp]> = {
  en: [
    `the of and to in is are was were be been you your it its that this these for with without on at by from or not no do does don if have has had
    will can may must should a an as after before when while until every each any all more than we they he she his her my i me there which what how
    take use keep call stop give apply avoid drink eat wash check tell come go see get day days daily hour hours week weeks times once twice tablet tablets
    pill pills medicine doctor pain blood fever food water morning night left right skin eye child dose rest home today please wound pressure heart`,
    /(ing|ness|ly|ght|ful|less|[^aeiou]y|[^aeiou]ed|ck)$|^(wh|sh)|th[aeiy]|ea[dklt]/,
  ],
  es: [
    `el la los las de del y o en un una que es son está están por para con sin su sus se no si al a lo le como más pero este esta estos ha han hay fue
    usted tiene puede debe cada antes después cuando hasta muy también ni me mi tome tomar use llame deje aplique evite beba lave mantenga venga
    día días hora horas semana semanas vez veces dos tres tableta tabletas pastilla pastillas medicamento médico dolor sangre fiebre comida agua mañana noche
    piel ojo niño dosis casa hoy herida todos durante menos entre sobre`,
    /ñ|(ción|sión|ciones|dad|dades|miento|illa|illo)$/,
  ],
  pt: [
    `o a os as de do da dos das e ou em no na nos nas um uma que é são está estão por para com sem seu sua seus suas se não ao à às pelo pela como mais mas
    este esta foi você tem tiver pode deve cada antes depois após quando até muito também nem me tome tomar use ligue pare aplique evite beba lave mantenha
    dia dias hora horas semana semanas vez vezes dois duas três comprimido comprimidos medicamento remédio médico dor sangue febre água manhã noite
    pele olho criança dose casa hoje ferida todos durante menos entre sobre`,
    /[ãõ]|(ência|ância|dade|agem|ável)$|[ln]h[aeo]/,
  ],
  fr: [
    `le la les l de du des d et ou en un une que qu qui est sont par pour avec sans votre vos vous se si ne n pas au aux à a dans sur ce cette ces il elle
    plus mais été être ont avez peut doit chaque avant après pendant jusqu tous toutes je nous son sa ses prenez prendre appelez jour jours heure heures
    semaine semaines fois deux trois comprimé comprimés médicament médecin douleur sang fièvre eau matin soir peau enfant dose moins entre`,
    /[èëîûœ]|(ez|eux|euse|eur|eurs|ée|ées|ique|iques|aire|ité|eau)$/,
  ],
  vi: [
    'cho khi trong sau hai ba tay thu ngay kim da ho theo ra',
    /[ăđơưĩũ\u1ea0-\u1ef9]|[àìòù].|^ng|nh$/,
  ],
  de: [
    `der die das den dem des und oder nicht sie ihr ihre ihren ein eine einen mit ohne von zu zum zur für bei auf ist sind wird werden wenn nach vor im in
    als auch sich es bitte nehmen täglich alle stunden tage tabletten arzt mehr zwei`,
    /[äöß]|(ung|ungen|keit|lich|isch)$/,
  ],
  it: [
    `il lo la gli le di del della dei delle e o in un una che è sono per con senza non si se al alla nel nella da più ogni prima dopo giorno giorni ore
    volte due prenda compresse medico dolore a i`,
    /(zione|zioni|ità|etto|aggio)$/,
  ],
  id: [
    'yang dan di ke dari untuk dengan tidak ini itu anda atau pada dalam jika setiap hari obat',
    /(kan|nya)$/,
  ],
  tl: ['ang ng mga sa na ay at kung hindi huwag iyong bawat araw gamot para ito', /^(pag|mag)../],
  ht: ['ou pa nan ak yon pou li yo si chak jou pran medikaman doktè fwa epi', /[òè]$/],
  ca: [
    'els amb per una dels més és cada dia dies hores aquest i el la les de del que no si',
    /l·l|ció$/,
  ],
};

const CODES = Object.keys(LATIN);
const SAMPLE_LINES = 200;
const SAMPLE_LENGTH = 300;
const MAX_KNOWN_WORDS = 50_000;
/** Of the words of a text in a known language, at least this share give it away. */
const LEAST_SHARE = 0.25;

const known = new Map<string, string[]>();
let common: Set<string>[] | undefined;

/** The languages that a word points to. An empty code is one that we cannot name. */
export function languagesOf(word: string): string[] {
  let codes = known.get(word);
  if (codes) return codes;
  const script = SCRIPTS.find(([, letters]) => letters.test(word));
  if (script) codes = [script[2]?.test(word) ? '' : script[0]];
  else {
    const lists = (common ??= CODES.map((code) => new Set(LATIN[code][0].split(/\s+/))));
    codes = CODES.filter((_, at) => lists[at].has(word));
    if (codes.length === 0) codes = CODES.filter((code) => LATIN[code][1].test(word));
  }
  if (known.size > MAX_KNOWN_WORDS) known.clear();
  known.set(word, codes);
  return codes;
}

export interface Guess {
  /** Undefined where the language is none that we know, or the text too short to tell. */
  code?: string;
  /** Whether there was enough text to contradict the user. */
  isSure: boolean;
  /** The languages that a few words, such as "Metformin 500 mg", could be in. */
  possible?: string[];
  /** How many words point to each language. */
  votes: Map<string, number>;
}

/** Han letters are taken in twos, so that they weigh as words do. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{1,2}|(?:(?!\p{sc=Han})[\p{L}\p{M}])+/gu;

export function guessLanguage(lines: readonly (string | null)[]): Guess {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const votes = new Map<string, number>();
  let words = 0;
  for (let at = 0; at < lines.length; at += step) {
    const line = (lines[at] ?? '').slice(0, SAMPLE_LENGTH).replace(/\S+:\/\/\S+|\{[^{}]*\}/g, '');
    for (const word of line.normalize('NFC').toLowerCase().match(WORD) ?? []) {
      words++;
      for (const code of languagesOf(word)) votes.set(code, (votes.get(code) ?? 0) + 1);
    }
  }
  const count = (code: string): number => votes.get(code) ?? 0;
  // Japanese is written with Han letters too, and most Persian words could be Arabic.
  if (count('ja') > count('zh') / 5) votes.set('ja', count('ja') + count('zh')).delete('zh');
  for (const code of ['ar', 'ru'])
    if (count('') > count(code) / 8) votes.set('', count('') + count(code)).delete(code);
  const [[code, best] = ['', 0], [, second] = ['', 0]] = [...votes].sort((a, b) => b[1] - a[1]);
  const isEnough = best >= LEAST_SHARE * words;
  if (isEnough && best > second)
    return { code: code || undefined, isSure: best - second >= 3, votes };
  const possible = isEnough && words < 12 ? CODES.filter((one) => count(one) === best) : [];
  return { isSure: words >= 12 && !isEnough, possible, votes };
}
