// How text becomes tokens: the options that users choose from, and what each stands for.
import { packOf } from '../language/packs.ts';
import { SPACE, type SchemeName } from '../runtime/kernels/schemes.ts';
import { composed } from './inspect.ts';
import type { Context, OptionDefinition, Settings } from './options.ts';

export interface Tokenizer {
  /** Applied to each text in turn, before the kernels see it. */
  cleaning: (keyof typeof CLEANERS)[];
  passes: SchemeName[];
  /** Passes that references go through afterwards. */
  referencePasses?: SchemeName[];
}

function isSpaceAt(text: string, at: number): boolean {
  const unit = text.charCodeAt(at);
  return (unit <= 0x20 || unit > 0x7e) && SPACE.test(text[at]);
}

function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isSpaceAt(text, end - 1)) end--;
  return text.slice(0, end);
}

function trim(text: string): string {
  let start = 0;
  while (start < text.length && isSpaceAt(text, start)) start++;
  return trimEnd(text.slice(start));
}

export function isBlank(text: string): boolean {
  return trimEnd(text) === '';
}

/** One after another, so that "&amp;lt;" becomes "<", as in the reference scorers. */
function decodeEntities(text: string): string {
  return text
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
}

const MARKUP = /[&<\n]/;

export const CLEANERS = {
  trim,
  trimEnd,
  composed,
  lower: (text: string): string => text.toLowerCase(),
  lowerAscii: (text: string): string => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
  entities: (text: string): string => (text.includes('&') ? decodeEntities(text) : text),
  mteval: (text: string): string =>
    MARKUP.test(text)
      ? decodeEntities(trimEnd(text).replaceAll('<skipped>', '').replaceAll('-\n', ''))
      : text,
  tercom: (text: string): string =>
    MARKUP.test(text)
      ? decodeEntities(trimEnd(text).replaceAll('\n-', '').replaceAll('\n', ' '))
      : text,
};

/** These leave trimmed Latin-1 without markup as it is, or only lower it: see assembly/cleaning.ts. */
export const KERNELS_CAN_CLEAN = ['composed', 'trim', 'lower', 'entities', 'mteval', 'tercom'];

const BY_NAME: Readonly<Record<string, Tokenizer>> = {
  standard: { cleaning: ['entities'], passes: ['mtevalUnicode'] },
  '13a': { cleaning: ['mteval'], passes: ['mteval'] },
  intl: { cleaning: [], passes: ['international'] },
  // eslint-disable-next-line no-restricted-syntax -- sacreBLEU's name for a tokenizer
  zh: { cleaning: [], passes: ['chinese'] },
  char: { cleaning: [], passes: ['characters'] },
  none: { cleaning: [], passes: ['whitespace'] },
};

/** These have cleaned the text and put spaces into it before it reaches a batch: see segmenters/. */
const SEGMENTERS = ['ja-mecab', 'spm'];
const SEGMENTED: Tokenizer = { cleaning: [], passes: ['whitespace'] };

export function cleaningBeforeSegmenting(settings: Settings): Tokenizer['cleaning'] {
  const isVerbatim = isSacrebleu(settings) || isOriginal(settings);
  return [...(isVerbatim ? [] : (['composed'] as const)), ...caseCleaning(settings), 'trimEnd'];
}

export function caseCleaning(settings: Settings): Tokenizer['cleaning'] {
  return settings.case === 'lower' ? ['lower'] : [];
}

/** Text as sacreBLEU sees it: not normalised. */
export function verbatimTokenizer(settings: Settings): Tokenizer {
  if (!(settings.tokenize in BY_NAME)) return SEGMENTED;
  const { cleaning, passes } = BY_NAME[settings.tokenize];
  return { cleaning: [...caseCleaning(settings), ...cleaning], passes };
}

export function normalisingTokenizer(settings: Settings): Tokenizer {
  const { cleaning, passes } = verbatimTokenizer(settings);
  return { cleaning: ['composed', ...cleaning], passes };
}

/** Text as the mteval script sees it: bytes, so only ASCII has case or space. */
export function mtevalTokenizer(settings: Settings): Tokenizer {
  if (settings.tokenize !== '13a') return verbatimTokenizer(settings);
  const lowering: Tokenizer['cleaning'] = settings.case === 'lower' ? ['lowerAscii'] : [];
  return { cleaning: ['mteval', ...lowering], passes: ['mtevalBytes'] };
}

/** Words without punctuation, for ROUGE and METEOR. */
export function wordTokenizer(settings: Settings): Tokenizer {
  const splitting = settings.tokenize === 'words' ? [] : verbatimTokenizer(settings).passes;
  return { cleaning: ['composed', ...caseCleaning(settings)], passes: ['words', ...splitting] };
}

/** The tokenizer for a language or a script that is written without spaces. */
export function unspacedTokenizer({ language, script }: Context): string | undefined {
  return packOf(language).tokenizer ?? packOf(script).tokenizer;
}

export function isSacrebleu(settings: Settings): boolean {
  return settings.compat === 'sacrebleu';
}

/** What BLEU, chrF and TER do to a text first, which sacreBLEU does not. */
export function formCleaning(settings: Settings): Tokenizer['cleaning'] {
  return settings.compat === 'none' ? ['composed'] : [];
}

/** The part of a signature that says so. */
export function formResources(settings: Settings): string[] {
  return settings.compat === 'none' ? ['norm:nfc'] : [];
}

export function isOriginal(settings: Settings): boolean {
  return settings.compat === 'original';
}

export function compatOption(scorer: string): OptionDefinition {
  return {
    help: `"original" behaves as ${scorer}, text handling included`,
    values: ['none', 'original'],
    default: 'none',
  };
}

export function sacrebleuOption(original?: OptionDefinition): OptionDefinition {
  const help =
    '"sacrebleu" behaves as sacreBLEU, also on Unicode forms, blank references and scripts';
  return {
    help: original ? `${help}; ${original.help}` : help,
    values: [...(original?.values ?? ['none']), 'sacrebleu'],
    default: 'none',
  };
}

export function caseOption(usual: string, original = usual): OptionDefinition {
  return {
    help: 'Whether letter case counts',
    values: ['keep', 'lower'],
    default: (_, settings) => (isOriginal(settings) ? original : usual),
  };
}

export function tokenizeOption(
  usual: string,
  values = [...Object.keys(BY_NAME), ...SEGMENTERS],
): OptionDefinition {
  const original = values.includes('13a') ? '13a' : usual;
  return {
    help: 'How text is split into tokens',
    values,
    default: (context, settings) =>
      isOriginal(settings) ? original : (unspacedTokenizer(context) ?? usual),
  };
}

/** What published BLEU scores of a language are made with. */
export function sacrebleuTokenizer(language: string | undefined): string {
  return packOf(language).sacrebleuTokenizer ?? '13a';
}

export const BLEU_TOKENIZE_OPTION: OptionDefinition = {
  ...tokenizeOption('13a', ['13a', 'intl', 'zh', 'char', 'none', ...SEGMENTERS]),
  default(context, settings) {
    if (context.hasSpmModel) return 'spm';
    if (isOriginal(settings)) return '13a';
    // sacreBLEU goes by the language that it is told, and never by the text.
    if (isSacrebleu(settings)) return sacrebleuTokenizer(context.language);
    const { language, script } = context;
    const published = sacrebleuTokenizer(packOf(language).tokenizer ? language : script);
    return SEGMENTERS.includes(published) ? published : (unspacedTokenizer(context) ?? '13a');
  },
};

export const WORD_TOKENIZE_OPTION = tokenizeOption('words', ['words', 'zh', 'char', 'ja-mecab']);

export function switchOption(help: string): OptionDefinition {
  return { help, values: ['false', 'true'], default: 'false' };
}
