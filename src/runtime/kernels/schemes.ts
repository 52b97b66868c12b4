// Each tokenising pass, as the class that it gives to every character.
/* eslint-disable no-control-regex */

/** In the order of the constants in assembly/tokenize.ts, which explains them. */
const CHARACTER_CLASSES = [
  'letter',
  'digit',
  'space',
  'dropped',
  'isolated',
  'stop',
  'dash',
  'possessive',
  'peeled',
] as const;

const EDGES = ['padded', 'open', 'trimmed'] as const;

/** The first class that matches wins. Whatever none matches is a letter. */
type Classes = Partial<Record<(typeof CHARACTER_CLASSES)[number], RegExp>>;

interface Scheme {
  classes: Classes;
  /** Whether a stop at either end of the text counts as having a space beside it. */
  edges?: (typeof EDGES)[number];
}

/** What Python's `str.split` splits at, which is not quite JavaScript's `\s`. */
export const SPACE = /[\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/;

const ASCII_MARKS = /[!-&(-+/:-@[-`{-~]/;
const OTHER_MARKS = /(?![\0-\x7f])\p{P}/u;
const NOT_IN_WORDS = /[^\p{L}\p{M}\p{N}]/u;
// sacreBLEU's ranges. The first comes from a typo there, and catches curly quotes and dashes.
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/;
const TERCOM_ASIAN =
  /[\u2e80-\u2eff\u31c0-\u31ef\u3200-\u4dbf\u4e00-\u9fff\uf900-\ufaff\ufe30-\ufe4f]/;
const TERCOM_ASIAN_MARKS = /[、。〈-】〔-〟｡-･・．，？：；！＂（）]/;
const TERCOM_MARKS = /[.,?:;!"()]/;

function either(first: RegExp, second: RegExp): RegExp {
  return new RegExp(`${first.source}|${second.source}`, first.flags || second.flags);
}

const MTEVAL: Classes = {
  space: SPACE,
  isolated: ASCII_MARKS,
  stop: /[.,]/,
  digit: /\d/,
  dash: /-/,
};

const SCHEMES = {
  whitespace: { classes: { space: SPACE } },
  noWhitespace: { classes: { dropped: SPACE } },
  characters: { classes: { space: SPACE, isolated: /./s } },
  mteval: { classes: MTEVAL },
  /** The Perl script reads bytes, so only ASCII spaces split. */
  mtevalBytes: { classes: { ...MTEVAL, space: /[\t-\r ]/ } },
  mtevalUnicode: { classes: { ...MTEVAL, isolated: either(ASCII_MARKS, OTHER_MARKS) } },
  international: {
    classes: { space: SPACE, isolated: /\p{S}/u, stop: /\p{P}/u, digit: /\p{N}/u },
    edges: 'open',
  },
  chinese: { classes: { ...MTEVAL, isolated: either(ASCII_MARKS, CHINESE) }, edges: 'trimmed' },
  tercom: { classes: { ...MTEVAL, possessive: /'/ } },
  tercomAsian: { classes: { isolated: either(TERCOM_ASIAN, TERCOM_ASIAN_MARKS) } },
  tercomNoMarks: { classes: { dropped: TERCOM_MARKS } },
  tercomNoAsianMarks: { classes: { dropped: TERCOM_ASIAN_MARKS } },
  peeledWords: { classes: { space: SPACE, peeled: /[!-/:-@[-`{-~]/ } },
  words: { classes: { space: NOT_IN_WORDS } },
  asciiWords: { classes: { space: /[^A-Za-z0-9]/ } },
} satisfies Record<string, Scheme>;

export type SchemeName = keyof typeof SCHEMES;

export const SCHEME_NAMES = Object.keys(SCHEMES) as SchemeName[];

export function edgesOf(name: SchemeName): number {
  return EDGES.indexOf((SCHEMES[name] as Scheme).edges ?? 'padded');
}

/** Called from the kernel, which remembers the answers. */
export function classify(scheme: number, codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  const { classes }: Scheme = SCHEMES[SCHEME_NAMES[scheme]];
  const name = (Object.keys(classes) as (keyof Classes)[]).find((kind) =>
    classes[kind]?.test(character),
  );
  return CHARACTER_CLASSES.indexOf(name ?? 'letter') + 1;
}
