// Agreement between two sides' clinical facts. The readers are in src/clinical/, and load on demand.
import { languageName } from '../base/tags.ts';
import { languagesWith, packOf } from '../language/packs.ts';
import { harmonicMean, type Metric, type MetricDefinition } from './metric.ts';

/** Names the word lists in signatures. Raise it when a change to them moves scores. */
export const CLINICAL_WORDS = 'cotejo-clinical-3';

// Statistics, from the best reference.
const KEPT = 0;
const REFERENCE_FACTS = 1;
const SUPPORTED = 2;
const OUTPUT_FACTS = 3;
const WIDTH = 4;

function agreement(sums: ArrayLike<number>, measure: string): number | null {
  if (sums[REFERENCE_FACTS] === 0) return null;
  const recall = sums[KEPT] / sums[REFERENCE_FACTS];
  const precision = sums[OUTPUT_FACTS] > 0 ? sums[SUPPORTED] / sums[OUTPUT_FACTS] : 0;
  if (measure === 'f') return 100 * harmonicMean(precision, recall);
  return 100 * (measure === 'recall' ? recall : precision);
}

function createMetric(measure: string): Metric {
  return {
    width: WIDTH,
    score: (sums) => agreement(sums, measure),
    resources: [`words:${CLINICAL_WORDS}`],
    statistics(batch) {
      const { facts = [] } = batch.given;
      return batch.statistics(WIDTH, 'ignore', (statistics, { row, references, at }) => {
        const candidates = references.map((r) => facts[row * batch.references + r]);
        const scores = candidates.map((counts) => agreement(counts, 'f') ?? -1);
        statistics.set(candidates[scores.indexOf(Math.max(...scores))], at);
      });
    },
  };
}

export const CLINICAL_FACTS_METRIC: MetricDefinition = {
  id: 'clinical-facts',
  label: 'Clinical-facts',
  level: 'semantic',
  description:
    'Shared clinical facts: doses, times, negations, medicines, symptoms, body parts and question types.',
  higherIsBetter: true,
  range: [0, 100],
  options: {
    measure: {
      help: 'Recall falls with facts lost, precision with facts added, and f with both',
      values: ['f', 'recall', 'precision'],
      default: 'f',
    },
  },
  cost: 1500,
  needs: ['references', 'language', 'facts'],
  unavailable({ language }) {
    if (packOf(language).clinicalLocales) return undefined;
    const known = languagesWith('clinicalLocales').map(languageName).join(', ');
    return language
      ? `Clinical facts are read only in these languages: ${known}. Use chrf.`
      : `Give the target language, one of these: ${known}.`;
  },
  create: ({ measure }) => createMetric(measure),
};
