// Signatures given back as metrics, ours and sacreBLEU's. Each part is applied or refused.
import { CotejoError } from '../base/errors.ts';
import { localeOf, pairOf } from '../base/tags.ts';

const SHORT_KEYS: Readonly<Record<string, string>> = {
  ...{ '#': 'nrefs', c: 'case', e: 'eff', v: 'version', l: 'lang', rs: 'seed' },
  ...{ nr: 'norm', pn: 'punct', as: 'asian' },
};
/** What sacreBLEU says of its test set and its resampling, which set nothing in a metric. */
const DESCRIPTIVE = ['version', 'test', 'subset', 'origlang', 'bs', 'ar', 'seed'];

/** For each value of a part, the option that it stands for, or '' where it needs none. */
type Meanings = Readonly<Record<string, Readonly<Record<string, string>>>>;

const TOKENIZERS = '13a intl zh char none ja-mecab-0.996-ipa'.split(' ');
const CASES = { mixed: 'case=keep', lc: 'case=lower' };
const SACREBLEU: Readonly<Record<string, Meanings>> = {
  bleu: {
    case: CASES,
    eff: { no: '' },
    tok: Object.fromEntries(TOKENIZERS.map((name) => [name, `tokenize=${name.split('-0')[0]}`])),
    smooth: {
      exp: 'smooth=exp',
      none: 'smooth=none',
      'floor[0.10]': 'smooth=floor',
      'add-k[1.00]': 'smooth=add-k',
    },
  },
  chrf: { case: CASES, eff: { yes: '' }, nc: { 6: '' }, nw: { 0: '' }, space: { no: '' } },
  'chrf++': { case: CASES, eff: { yes: '' }, nc: { 6: '' }, nw: { 2: '' }, space: { no: '' } },
  ter: {
    case: CASES,
    tok: { tercom: '' },
    norm: { no: 'normalize=false', yes: 'normalize=true' },
    punct: { yes: 'punctuation=keep', no: 'punctuation=drop' },
    asian: { no: 'asian=false', yes: 'asian=true' },
  },
};

export interface Signature {
  /** The metric and its options, as in "bleu:case=lower". */
  metric: string;
  /** What the result's own signature must have too, as in "nrefs:2". */
  claims: string[];
}

function refuse(signature: string, problem: string): never {
  throw new CotejoError('bad-option', `The signature "${signature}" ${problem}`);
}

function fromSacrebleu(text: string, name: string, parts: string[]): Signature {
  const given = new Map(
    parts.map((part) => {
      const [key, value = ''] = part.toLowerCase().split(':');
      return [SHORT_KEYS[key] ?? key, value];
    }),
  );
  const isChrf = name ? /^chrf/i.test(name) : given.has('nc');
  const isTer = name ? /^ter$/i.test(name) : given.has('punct');
  const hasWords = name ? name.endsWith('++') : given.get('nw') === '2';
  const id = isChrf ? (hasWords ? 'chrf++' : 'chrf') : isTer ? 'ter' : 'bleu';
  const [known, beta] = /^(?:bleu|ter|chrf(\d+)?(?:\+\+)?|)$/i.exec(name) ?? [];
  if (known === undefined) refuse(text, 'is not one of BLEU, chrF, chrF++ or TER.');
  const options = ['compat=sacrebleu', ...(beta ? [`beta=${beta}`] : [])];
  const claims: string[] = [];
  for (const [written, value] of given) {
    const key = { s: isChrf ? 'space' : 'smooth', t: isTer ? 'tok' : 'test' }[written] ?? written;
    if (key === 'nrefs') claims.push(`nrefs:${value}`);
    else if (key === 'lang') claims.push(`lang:${localeOf(pairOf(value)?.[1] ?? value)?.language}`);
    else if (!DESCRIPTIVE.includes(key)) {
      const option = SACREBLEU[id][key]?.[value];
      if (typeof option !== 'string')
        refuse(text, `has ${key}:${value}, which ${id} cannot apply. Try "cotejo sacrebleu".`);
      if (option) options.push(option);
    }
  }
  return { metric: `${id}:${options.join(',')}`, claims };
}

/** A name without a bar is a metric with no claims. */
export function readSignature(text: string): Signature {
  const [head, ...parts] = text.split('|').map((part) => part.trim());
  // sacreBLEU's JSON has the name apart from the rest.
  if (/^(nrefs|#):/.test(head)) return fromSacrebleu(text, '', [head, ...parts]);
  const isTheirs = /^(version:|v:|case:|c:|tok:|smooth:|nc:|nw:|eff:)/;
  if (parts.some((part) => isTheirs.test(part))) return fromSacrebleu(text, head, parts);
  return { metric: head, claims: parts.filter((part) => !/^(cotejo:.*|partial|)$/.test(part)) };
}

/** The language that signatures were made with, so that they reproduce their scores. */
export function signedLanguage(names: readonly string[]): string | undefined {
  return names
    .flatMap((name) => readSignature(name).claims)
    .find((claim) => claim.startsWith('lang:'))
    ?.slice('lang:'.length);
}

/** Refuses a score that was asked for by one signature and made under another. */
export function checkClaims(given: string, made: string): void {
  const parts = made.split('|');
  const broken = readSignature(given).claims.find((claim) => !parts.includes(claim));
  if (broken === undefined) return;
  const own = parts.find((part) => part.startsWith(`${broken.split(':')[0]}:`));
  refuse(
    given,
    `has ${broken}, but ${own ? `this run has ${own}` : 'this run has nothing of the kind'}. ` +
      'Give the same inputs, or leave that part out. Options go before the first bar, as in bleu:case=lower.',
  );
}
