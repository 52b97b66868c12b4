import type { KeyKind } from '../language/lexicon.ts';
import { hasStemmer, languageName } from '../language/tags.ts';
import { meteorAlignments } from '../wasm/comparisons.ts';
import type { PackedLists, Sequences } from '../wasm/sequences.ts';
import type { Context, Metric, MetricDefinition, Settings } from './metric.ts';
import { WORD_TOKENIZE_OPTION, caseOption, wordTokenizer } from './tokenizers.ts';

type Parameters = readonly [alpha: number, beta: number, gamma: number];

// As METEOR 0.6 ships them. Other languages take the English ones.
const ENGLISH: Parameters = [0.8, 0.83, 0.28];
const PARAMETERS: Readonly<Record<string, Parameters | undefined>> = {
  es: [0.95, 0.5, 0.75],
  fr: [0.76, 0.5, 1],
  de: [0.95, 1, 0.98],
};

// Statistics, from the best reference.
const MATCHES = 0;
const CHUNKS = 1;
const OUTPUT_LENGTH = 2;
const REFERENCE_LENGTH = 3;

function meteorScore(sums: Float64Array, [alpha, beta, gamma]: Parameters): number | null {
  if (sums[OUTPUT_LENGTH] + sums[REFERENCE_LENGTH] === 0) return null;
  if (sums[MATCHES] === 0) return 0;
  const length = sums[OUTPUT_LENGTH] + alpha * (sums[REFERENCE_LENGTH] - sums[OUTPUT_LENGTH]);
  return 100 * (sums[MATCHES] / length) * (1 - gamma * (sums[CHUNKS] / sums[MATCHES]) ** beta);
}

function sameForm({ alphabet }: Sequences): PackedLists {
  const starts = Int32Array.from({ length: alphabet + 1 }, (_, id) => id);
  return { starts, items: starts.subarray(0, alphabet), alphabet };
}

function supports(stage: KeyKind, { language = 'en', synonyms }: Context): boolean {
  if (stage === 'stem') return hasStemmer(language);
  return language === 'en' || (stage === 'synonyms' && synonyms.length > 0);
}

function createMeteor(wanted: KeyKind[], settings: Settings, context: Context): Metric {
  const { language = 'en' } = context;
  const parameters = PARAMETERS[language] ?? ENGLISH;
  const stages = wanted.filter((stage) => supports(stage, context));
  const lists = [
    ...(language === 'en' && stages.includes('base') ? ['wordnet-3.0'] : []),
    ...(stages.includes('synonyms') ? context.synonyms : []),
  ];
  return {
    width: 4,
    score: (sums) => meteorScore(sums, parameters),
    resources: lists.length > 0 ? [`words:${lists.join('+')}`] : [],
    async statistics(batch) {
      const words = batch.tokens(wordTokenizer(settings));
      const keys = await Promise.all(stages.map((stage) => batch.keys(words, stage)));
      const alignments = meteorAlignments(words, batch, [sameForm(words), ...keys]);
      const candidate = new Float64Array(4);
      return batch.statistics(4, 'ignore', (statistics, { text, row, first, references, at }) => {
        let best = 0;
        for (const r of references) {
          const pair = 2 * (row * batch.references + r);
          const [matches, chunks] = [alignments[pair], alignments[pair + 1]];
          candidate[MATCHES] = matches;
          candidate[OUTPUT_LENGTH] = words.length(text);
          candidate[REFERENCE_LENGTH] = words.length(first + r);
          // A full match in one chunk has no penalty, so it adds no chunk to the total either.
          const whole = 2 * matches === words.length(text) + words.length(first + r);
          candidate[CHUNKS] = whole && chunks === 1 ? 0 : chunks;
          const score = meteorScore(candidate, parameters);
          if (score === null) return void statistics.fill(0, at, at + 4);
          if (score >= best) statistics.set(candidate, at);
          best = Math.max(best, score);
        }
      });
    },
  };
}

const WAYS_OUT: Readonly<Record<string, string>> = {
  stem: 'stemmer for %. Use meteor-exact or chrf.',
  base: 'list of base forms for %. Use meteor-stem, meteor-exact or chrf.',
  synonyms: 'list of synonyms for %. Load a synonym file.',
};

function meteor(suffix: string, matching: string, stages: KeyKind[]): MetricDefinition {
  const last = stages.at(-1);
  return {
    id: `meteor-${suffix}`,
    label: `METEOR-${suffix}`,
    level: 'lexical',
    description: `Words aligned by ${matching}, with a penalty for a broken order.`,
    higherIsBetter: true,
    range: [0, 100],
    options: { tokenize: WORD_TOKENIZE_OPTION, case: caseOption('lower') },
    cost: 30 + 10 * stages.length,
    needsLanguage: last !== undefined,
    unavailable: (context) =>
      last === undefined || supports(last, context)
        ? undefined
        : `There is no ${WAYS_OUT[last].replace('%', languageName(context.language ?? 'en'))}`,
    create: (settings, context) => createMeteor(stages, settings, context),
  };
}

export const METEOR_METRICS: MetricDefinition[] = [
  meteor('exact', 'their exact form', []),
  meteor('stem', 'form or stem', ['stem']),
  meteor('wnstem', 'form, stem or base form', ['stem', 'base']),
  meteor('wnsyn', 'form, stem, base form or synonym', ['stem', 'base', 'synonyms']),
];
