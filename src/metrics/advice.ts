// Warnings about metrics whose settings do not suit the text or the language.
import { noticeOf, type Notice } from '../base/notices.ts';
import { languageName } from '../base/tags.ts';
import { packOf } from '../language/packs.ts';
import type { Context } from './options.ts';
import { singlesOf, type Selected } from './selection.ts';

function splitsAtSpaces({ definition, settings }: Selected): boolean {
  if (definition.id === 'ter')
    return settings.characters !== 'true' && [settings.asian, settings.normalize].includes('false');
  return /^(standard|13a|intl|none|words)$/.test(settings.tokenize);
}

/** Only a chosen option leads here, since the defaults go by the script. */
function scriptAdvice(selected: Selected[], { script }: Context): Notice[] {
  const unsuited = selected.filter(splitsAtSpaces).map(({ key }) => key);
  if (unsuited.length === 0 || !script) return [];
  return [
    noticeOf(
      'unspaced-script',
      `The text is in a script written without spaces, and the options of ${unsuited.join(', ')} ` +
        'take whole phrases for words. The defaults suit the script.',
    ),
  ];
}

function comparisonAdvice(selected: Selected[], context: Context): Notice[] {
  const language = context.language ?? context.script ?? '';
  const used = new Set(selected.flatMap(({ settings }) => settings.tokenize ?? []));
  used.delete('spm');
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

export function adviseOn(chosen: Selected[], context: Context): Notice[] {
  const selected = [...new Map(singlesOf(chosen).map((one) => [one.key, one])).values()];
  return [...scriptAdvice(selected, context), ...comparisonAdvice(selected, context)];
}
