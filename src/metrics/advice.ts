// Warnings about metrics whose settings do not suit the text or the language.
import { noticeOf, type Notice } from '../base/notices.ts';
import { languageName } from '../base/tags.ts';
import { packOf } from '../language/packs.ts';
import type { TestBed } from '../model/testbed.ts';
import { sampleLines } from './inspect.ts';
import { needs } from './metric.ts';
import type { Context } from './options.ts';
import { singlesOf, type Selected } from './selection.ts';

// Chinese characters and kana; then Thai, Lao, Burmese and Khmer.
const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]/g;

function isWrittenWithoutSpaces(bed: TestBed): boolean {
  const text = sampleLines(bed.references[0] ?? bed.systems[0]).join('');
  const unspaced = text.length - text.replace(UNSPACED, '').length;
  const spaces = text.length - text.replaceAll(' ', '').length;
  // Text that its owner has already split into words needs no more.
  return unspaced > text.length / 3 && spaces < unspaced / 4;
}

function splitsAtSpaces({ definition, settings }: Selected): boolean {
  if (definition.id === 'ter') return settings.asian !== 'true' || settings.normalize !== 'true';
  return 'tokenize' in settings && !/^(zh|char)$/.test(settings.tokenize);
}

function scriptAdvice(bed: TestBed, selected: Selected[], { language }: Context): Notice[] {
  const unsuited = selected.filter(splitsAtSpaces);
  if (unsuited.length === 0 || !isWrittenWithoutSpaces(bed)) return [];
  const ter = unsuited.filter(({ definition }) => definition.id === 'ter');
  const remedy = language ? 'Use' : 'Set the target language, or use';
  return [
    noticeOf(
      'unspaced-script',
      `The text is in a script written without spaces, and the tokenizer of ` +
        `${unsuited.map(({ key }) => key).join(', ')} takes whole phrases for words. ` +
        (unsuited.length > ter.length ? `${remedy} tokenize=zh or tokenize=char. ` : '') +
        (ter.length > 0
          ? 'For Chinese and Japanese, TER needs ter:normalize=true,asian=true. '
          : '') +
        'chrF needs no tokenizer.',
      language ? undefined : { lang: 'zh' },
    ),
  ];
}

function comparisonAdvice(selected: Selected[], { language = '' }: Context): Notice[] {
  const used = new Set(selected.flatMap(({ settings }) => settings.tokenize ?? []));
  const published = packOf(language).publishedTokenizer;
  if (!published || used.size === 0) return [];
  return [
    noticeOf(
      'other-tokenizer',
      `${languageName(language)} was split with the ${[...used].map((name) => `"${name}"`).join(' and ')} ` +
        `tokenizer, without a dictionary. Published ${languageName(language)} scores ${published}, so compare these scores only with others made ` +
        'with the same tokenizer. chrF is comparable as it is.',
    ),
  ];
}

function assumedLanguage(selected: Selected[], context: Context): Notice[] {
  const keys = selected
    .filter(({ definition }) => needs(definition, 'language') && !definition.unavailable?.(context))
    .map(({ key }) => key);
  if (context.language !== undefined || keys.length === 0) return [];
  return [
    noticeOf(
      'assumed-language',
      `No language was given, so ${keys.join(', ')} took the text for English. Set it.`,
      { lang: true },
    ),
  ];
}

function lexicalSet(chosen: Selected[], { language }: Context): Notice[] {
  if (language !== undefined || !chosen.some(({ key }) => key.toLowerCase() === 'ulc')) return [];
  return [
    noticeOf('lexical-ulc', 'No language was given, so ulc has only lexical members. Set it.', {
      lang: true,
    }),
  ];
}

export function adviseOn(bed: TestBed, chosen: Selected[], context: Context): Notice[] {
  const selected = [...new Map(singlesOf(chosen).map((one) => [one.key, one])).values()];
  return [
    ...lexicalSet(chosen, context),
    ...scriptAdvice(bed, selected, context),
    ...comparisonAdvice(selected, context),
    ...assumedLanguage(selected, context),
  ];
}
