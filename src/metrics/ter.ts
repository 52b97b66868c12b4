import { usesHan } from '../language/scripts.ts';
import { shiftedEdits } from '../runtime/kernels/comparisons.ts';
import type { SchemeName } from '../runtime/kernels/schemes.ts';
import { meanReferenceLength } from './batch.ts';
import type { MetricDefinition } from './metric.ts';
import type { Context, OptionDefinition, Settings } from './options.ts';
import {
  caseCleaning,
  caseOption,
  formCleaning,
  formResources,
  isSacrebleu,
  sacrebleuOption,
  unspacedTokenizer,
  type Tokenizer,
} from './tokenizers.ts';

function terTokenizer(settings: Settings): Tokenizer {
  const normalize = settings.normalize === 'true';
  const asian = settings.asian === 'true';
  const dropMarks = settings.punctuation === 'drop';
  const passes: SchemeName[] = [normalize ? 'tercom' : 'whitespace'];
  if (normalize && asian) passes.push('tercomAsian');
  if (dropMarks) passes.push('tercomNoMarks');
  if (dropMarks && asian) passes.push('tercomNoAsianMarks');
  if (settings.characters === 'true') passes.push('characters');
  const cleaning = [...formCleaning(settings), ...caseCleaning(settings)];
  if (!normalize) return { cleaning, passes };
  // sacreBLEU normalises references twice, and the second time can split more.
  return { cleaning: [...cleaning, 'tercom'], passes, referencePasses: ['tercom'] };
}

/** Tercom splits Chinese characters. Other scripts without spaces are split into all theirs. */
function splittingOf(context: Context): 'spaces' | 'han' | 'characters' {
  if (!unspacedTokenizer(context)) return 'spaces';
  return usesHan(context.script ?? context.language) ? 'han' : 'characters';
}

function onFor(splitting: ReturnType<typeof splittingOf>, help: string): OptionDefinition {
  return {
    help,
    values: ['false', 'true'],
    default: (context, settings) =>
      String(!isSacrebleu(settings) && splittingOf(context) === splitting),
  };
}

export const TER_METRIC: MetricDefinition = {
  id: 'ter',
  label: 'TER',
  level: 'lexical',
  description:
    'The word edits and moved phrases that turn the output into a reference, per 100 reference words.',
  higherIsBetter: false,
  range: [0, null],
  options: {
    compat: sacrebleuOption(),
    case: caseOption('lower'),
    normalize: onFor('han', 'Split off punctuation, as tercom does'),
    asian: onFor('han', 'With normalize, also split Chinese characters and their punctuation'),
    characters: onFor('characters', 'Take each character for a word'),
    punctuation: { help: 'Whether punctuation counts', values: ['keep', 'drop'], default: 'keep' },
  },
  cost: 25,
  create: (settings) => ({
    // Edits, and the mean reference length.
    width: 2,
    scoredBy: 1,
    resources: formResources(settings),
    score(sums) {
      if (sums[1] > 0) return 100 * (sums[0] / sums[1]);
      return isSacrebleu(settings) ? 100 * Math.sign(sums[0]) : null;
    },
    statistics(batch) {
      const tokens = batch.tokens(terTokenizer(settings));
      const edits = shiftedEdits(tokens, batch);
      return batch.statistics(
        2,
        isSacrebleu(settings) ? 'count' : 'fallback',
        (statistics, output) => {
          let fewest = Infinity;
          for (const r of output.references) {
            fewest = Math.min(fewest, edits[output.row * batch.references + r]);
          }
          statistics[output.at] = fewest;
          statistics[output.at + 1] = meanReferenceLength(tokens, output);
        },
      );
    },
  }),
};
