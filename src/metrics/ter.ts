import { shiftedEdits } from '../runtime/kernels/comparisons.ts';
import type { SchemeName } from '../runtime/kernels/schemes.ts';
import { meanReferenceLength } from './batch.ts';
import type { MetricDefinition } from './metric.ts';
import type { Settings } from './options.ts';
import { caseCleaning, caseOption, switchOption, type Tokenizer } from './tokenizers.ts';

function terTokenizer(settings: Settings): Tokenizer {
  const normalize = settings.normalize === 'true';
  const asian = settings.asian === 'true';
  const dropMarks = settings.punctuation === 'drop';
  const passes: SchemeName[] = [normalize ? 'tercom' : 'whitespace'];
  if (normalize && asian) passes.push('tercomAsian');
  if (dropMarks) passes.push('tercomNoMarks');
  if (dropMarks && asian) passes.push('tercomNoAsianMarks');
  const cleaning = caseCleaning(settings);
  if (!normalize) return { cleaning, passes };
  // sacreBLEU normalises references twice, and the second time can split more.
  return { cleaning: [...cleaning, 'tercom'], passes, referencePasses: ['tercom'] };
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
    case: caseOption('lower'),
    normalize: switchOption('Split off punctuation, as tercom does'),
    asian: switchOption('With normalize, also split Chinese characters and their punctuation'),
    punctuation: { help: 'Whether punctuation counts', values: ['keep', 'drop'], default: 'keep' },
  },
  cost: 50,
  create: (settings) => ({
    // Edits, and the mean reference length.
    width: 2,
    score: (sums) => 100 * (sums[1] > 0 ? sums[0] / sums[1] : Math.sign(sums[0])),
    statistics(batch) {
      const tokens = batch.tokens(terTokenizer(settings));
      const edits = shiftedEdits(tokens, batch);
      return batch.statistics(2, 'count', (statistics, output) => {
        let fewest = Infinity;
        for (const r of output.references) {
          fewest = Math.min(fewest, edits[output.row * batch.references + r]);
        }
        statistics[output.at] = fewest;
        statistics[output.at + 1] = meanReferenceLength(tokens, output);
      });
    },
  }),
};
