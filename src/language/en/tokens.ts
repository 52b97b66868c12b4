// English words, as the English Web Treebank divides them.
import {
  abbreviations,
  ADDRESSES,
  anyOf,
  cut,
  INITIALISM,
  LETTER,
  scan,
  scanner,
  SYMBOLS,
  type Token,
  WORD,
  WORD_END,
} from '../tokens.ts';

const r = String.raw;

const ABBREVIATIONS = r`mr mrs ms dr drs prof st mt jr sr gen col lt sgt capt gov sen rep reps rev inc
  corp co ltd bros dept univ ave blvd rd vs v etc approx appt attn ext esp eg ie jan feb apr aug
  sep sept oct nov dec mon tue tues thur thurs fri ph\.d calif fla cf ft`;
const BEFORE_NUMBERS = 'no nos fig figs vol p pp art sec ch para tel mar jun jul wed sat sun ca';
/** Prefixes that keep their hyphen. */
const PREFIXES = `e anti co non re pre post mid ex un de bi tri semi sub multi inter intra counter
  over pro neo mis ultra socio psycho x`;

const PATTERN = scanner([
  // Most words are plain, and need none of the tests below.
  r`[a-z]+(?=[ ,])`,
  ...ADDRESSES,
  INITIALISM,
  abbreviations(ABBREVIATIONS),
  r`${abbreviations(BEFORE_NUMBERS)}(?= ?\d)`,
  r`(?<=\bet )al\.`,
  r`(?:b/c|w/o|n/a|a/c)${WORD_END}|w/`,
  // Telephone numbers, postal codes and dates. A range such as "500-1000" is three words.
  r`(?:(?:\d-)?\d{3}[-/]\d{3}-|\d{3}-(?!\d\d00)|\d{5}-|\d-)\d{4}(?!\d)|\d{4}-\d\d-\d\d(?!\d)`,
  r`\d{1,2}-(?:\d{1,2}|[a-z]{3})-\d{2,4}(?!\d)|\d{1,2}/\d{1,2}/\d{2,4}(?!\d)|\d/\d\d?(?!\d)`,
  r`\d{1,3}0['’]?s${WORD_END}|['’]\d\ds?${WORD_END}`,
  r`\d+(?:[.,:]\d+)+|(?<![\p{L}\p{N}.])\.\d+`,
  r`(?:n['’]t|['’](?:s|m|d|ll|re|ve|em))${WORD_END}`,
  r`\p{L}{1,2}&\p{L}${WORD_END}`,
  r`(?:${anyOf(PREFIXES)}-(?=\p{L}))?${WORD}(?:['’\x60´]${LETTER}+)*`,
  r`[.!?]+|[-=_*~+]{2,}|>+|<+|\$+|''|\x60\x60|[‘’]’`,
  ...SYMBOLS,
]);

const CLITIC = /(?:n['’`´]t|['’`´](?:s|m|d|ll|re|ve))$/i;
/** The first word of two that are written as one: "cannot", "dont", "gonna". */
const FUSED = new RegExp(
  `^${anyOf(`can(?=not$) gon(?=na$) wan(?=na$) got(?=ta$) i(?=m$|ve$)
    (?:do|does|did|ca|wo|is|are|was|were|ai|has|have|had|could|would|should)(?=nt$)
    (?:that|what|there|he|she)(?=s$) (?:you|they)(?=re$|ve$|ll$)`)}`,
  'i',
);
const NUMBER_BEFORE_UNIT = new RegExp(
  r`^\d+(?=${anyOf(`[ap]m [mµμk]?g mcg [mdc]?l [kcm]?m k bn iu mmhg mmol º[cf] meq cc [kmgt]b lbs? oz ft h hrs?
    mins? yrs? days? weeks? months? years? hours? minutes?`)}$)`,
  'i',
);
const LONGEST_DIVIDED = 100;

export function englishTokens(text: string): Token[] {
  const tokens: Token[] = [];
  for (const token of scan(text, PATTERN)) addWords(tokens, token);
  return tokens;
}

function addWords(tokens: Token[], token: Token): void {
  const { form } = token;
  const clitic = form.length < LONGEST_DIVIDED ? form.search(CLITIC) : -1;
  // "IM" is an injection into a muscle.
  const first = form === 'IM' ? null : (FUSED.exec(form) ?? NUMBER_BEFORE_UNIT.exec(form));
  if (clitic > 0) {
    const [host, ending] = cut(token, clitic);
    addWords(tokens, host);
    tokens.push(ending);
  } else if (first) {
    tokens.push(...cut(token, first[0].length));
  } else {
    tokens.push(token);
  }
}
