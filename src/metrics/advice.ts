// Warnings about metrics whose settings do not suit the text or the language.
import { languageName } from '../language/tags.ts';
import { sampleLines } from '../testbed/inspect.ts';
import type { TestBed } from '../testbed/testbed.ts';
import type { Context } from './metric.ts';
import { singlesOf, type Selected } from './selection.ts';

// Chinese characters and kana; then Thai, Lao, Burmese and Khmer.
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/g;

const COMPARISONS: Readonly<Record<string, string | undefined>> = {
  ja: "Published Japanese scores mostly use sacreBLEU's ja-mecab",
  ko: "Published Korean scores mostly use sacreBLEU's ko-mecab",
  th: 'Published Thai scores use various word splitters',
};

function isWrittenWithoutSpaces(bed: TestBed): boolean {
  const text = sampleLines(bed.references[0] ?? bed.systems[0]).join('');
  const unspaced = text.length - text.replace(UNSPACED, '').length;
  const spaces = text.length - text.replaceAll(' ', '').length;
  // Text that its owner has already split into words needs no more.
  return unspaced > text.length / 3 && spaces < unspaced / 4;
}

function splitsAtSpaces({ definition, settings }: Selected): boolean {
  if (definition.id === 'ter') return settings.asian !== 'true' || settings.normalize !== 'true';
  return 'tokenize' in settings && settings.tokenize !== 'zh' && settings.tokenize !== 'char';
}

function scriptAdvice(bed: TestBed, selected: Selected[], { language }: Context): string[] {
  const unsuited = selected.filter(splitsAtSpaces);
  if (unsuited.length === 0 || !isWrittenWithoutSpaces(bed)) return [];
  const ter = unsuited.filter(({ definition }) => definition.id === 'ter');
  const remedy = language ? 'Use' : 'Set the target language (such as -l zh), or use';
  return [
    `The text is in a script written without spaces, and the tokenizer of ` +
      `${unsuited.map(({ key }) => key).join(', ')} takes whole phrases for words. ` +
      (unsuited.length > ter.length ? `${remedy} tokenize=zh or tokenize=char. ` : '') +
      (ter.length > 0
        ? 'For Chinese and Japanese, TER needs ter:normalize=true,asian=true. '
        : '') +
      'chrF needs no tokenizer.',
  ];
}

function comparisonAdvice(selected: Selected[], { language = '' }: Context): string[] {
  const used = new Set(selected.flatMap(({ settings }) => settings.tokenize ?? []));
  const published = COMPARISONS[language];
  if (!published || used.size === 0) return [];
  return [
    `${languageName(language)} was split with the ${[...used].map((name) => `"${name}"`).join(' and ')} ` +
      `tokenizer, without a dictionary. ${published}, so compare these scores only with others made ` +
      'with the same tokenizer. chrF is comparable as it is.',
  ];
}

function assumedLanguage(selected: Selected[], context: Context): string[] {
  const keys = selected
    .filter(({ definition }) => definition.needsLanguage && !definition.unavailable?.(context))
    .map(({ key }) => key);
  if (context.language !== undefined || keys.length === 0) return [];
  return [
    `No language was given, so ${keys.join(', ')} took the text for English. Set it with -l.`,
  ];
}

function lexicalSet(chosen: Selected[], { language }: Context): string[] {
  if (language !== undefined || !chosen.some(({ key }) => key.toLowerCase() === 'ulc')) return [];
  return ['No language was given, so ulc has only lexical members. Set it with -l.'];
}

export function adviseOn(bed: TestBed, chosen: Selected[], context: Context): string[] {
  const selected = [...new Map(singlesOf(chosen).map((one) => [one.key, one])).values()];
  return [
    ...lexicalSet(chosen, context),
    ...scriptAdvice(bed, selected, context),
    ...comparisonAdvice(selected, context),
    ...assumedLanguage(selected, context),
  ];
}
