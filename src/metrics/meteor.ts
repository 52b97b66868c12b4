import { whyUnavailable } from '../annotate/availability.ts';
import { Numbering } from '../base/memo.ts';
import { languageName } from '../base/tags.ts';
import type { LanguagePack } from '../language/pack.ts';
import { packOf, USUAL_METEOR } from '../language/packs.ts';
import { meteorAlignments } from '../runtime/kernels/comparisons.ts';
import { packLists, type PackedLists, type Sequences } from '../runtime/kernels/sequences.ts';
import type { Batch } from './batch.ts';
import { CLINICAL_WORDS } from './clinical-facts.ts';
import type { KeyKind } from './lexicon.ts';
import type { Metric, MetricDefinition } from './metric.ts';
import type { Context, Settings } from './options.ts';
import { structuresOf } from './structures/of-batch.ts';
import { WORD_TOKENIZE_OPTION, caseOption, wordTokenizer } from './tokenizers.ts';

type Parameters = readonly [alpha: number, beta: number, gamma: number];

// Statistics, from the best reference.
const MATCHES = 0;
const CHUNKS = 1;
const OUTPUT_LENGTH = 2;
const REFERENCE_LENGTH = 3;

function meteorScore(sums: Float64Array, [alpha, beta, gamma]: Parameters): number | null {
  if (sums[REFERENCE_LENGTH] === 0) return null;
  if (sums[MATCHES] === 0) return 0;
  const length = sums[OUTPUT_LENGTH] + alpha * (sums[REFERENCE_LENGTH] - sums[OUTPUT_LENGTH]);
  return 100 * (sums[MATCHES] / length) * (1 - gamma * (sums[CHUNKS] / sums[MATCHES]) ** beta);
}

function sameForm({ alphabet }: Sequences): PackedLists {
  const starts = Int32Array.from({ length: alphabet + 1 }, (_, id) => id);
  return { starts, items: starts.subarray(0, alphabet), alphabet };
}

function packIn({ language }: Context): LanguagePack {
  return packOf(language);
}

/** Without WordNet's base forms, a language needs an annotator's lemmas, or imported ones. */
function hasLemmas(context: Context): boolean {
  return !packIn(context).hasWordNet && !whyUnavailable(['lemmas'], context);
}

function supports(stage: KeyKind, context: Context): boolean {
  const { stemmer, hasWordNet, hasClinicalSynonyms } = packIn(context);
  if (stage === 'stem') return stemmer !== undefined;
  const hasList = hasClinicalSynonyms || context.synonyms.length > 0;
  return hasWordNet || hasLemmas(context) || (stage === 'synonyms' && hasList);
}

/** Words, and for each stage the keys of every word id. */
type Staged = [Sequences, PackedLists[]];

async function stagedByForm(batch: Batch, words: Sequences, stages: KeyKind[]): Promise<Staged> {
  const keys = await Promise.all(stages.map((stage) => batch.keys(words, stage)));
  return [words, [sameForm(words), ...keys]];
}

async function stagedByLemma(
  batch: Batch,
  plain: Sequences,
  stages: KeyKind[],
  keepCase: boolean,
): Promise<Staged> {
  const { words, forms, lemmas } = structuresOf(batch).lemmatise(plain, keepCase);
  const keysAt = ({ starts, items }: PackedLists, id: number): Int32Array =>
    items.subarray(starts[id], starts[id + 1]);
  const ofForms = (keys: PackedLists): PackedLists =>
    packLists(
      forms.map((form) => keysAt(keys, form)),
      keys.alphabet,
    );
  const keysOf = async (stage: KeyKind): Promise<PackedLists> => {
    if (stage === 'stem') return ofForms(await batch.keys(plain, stage));
    if (stage === 'base') {
      const numbering = new Numbering();
      const ids = lemmas.map((lemma) => [numbering.idOf(lemma)]);
      return packLists(ids, numbering.size);
    }
    // A lemma may be wrong, so the word itself is looked up too.
    const ofWord = await batch.keys(plain, stage);
    const ofLemma = await batch.lookUp(stage, lemmas);
    const both = forms.map((form, id) => [
      ...new Set([...keysAt(ofWord, form), ...keysAt(ofLemma, id)]),
    ]);
    return packLists(both, ofLemma.alphabet);
  };
  return [words, [ofForms(sameForm(plain)), ...(await Promise.all(stages.map(keysOf)))]];
}

function createMeteor(wanted: KeyKind[], settings: Settings, context: Context): Metric {
  const pack = packIn(context);
  const parameters = pack.meteor ?? USUAL_METEOR;
  const stages = wanted.filter((stage) => supports(stage, context));
  const usesLemmas = stages.includes('base') && hasLemmas(context);
  const lists = [
    ...(usesLemmas ? ['lemmas'] : []),
    ...(pack.hasWordNet && stages.includes('base') ? ['wordnet-3.0'] : []),
    ...(pack.hasClinicalSynonyms && stages.includes('synonyms') ? [CLINICAL_WORDS] : []),
    ...(stages.includes('synonyms') ? context.synonyms : []),
  ];
  return {
    width: 4,
    score: (sums) => meteorScore(sums, parameters),
    resources: lists.length > 0 ? [`words:${lists.join('+')}`] : [],
    ...(usesLemmas && { annotated: {} }),
    async statistics(batch) {
      const plain = batch.tokens(wordTokenizer(settings));
      const [words, keys] = usesLemmas
        ? await stagedByLemma(batch, plain, stages, settings.case === 'keep')
        : await stagedByForm(batch, plain, stages);
      const alignments = meteorAlignments(words, batch, keys);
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
          if (score === null) continue;
          if (score >= best) statistics.set(candidate, at);
          best = Math.max(best, score);
        }
      });
    },
  };
}

const WAYS_OUT: Readonly<Record<string, string>> = {
  stem: 'stemmer for %. Use meteor-exact or chrf.',
  base: 'list of base forms for %. Use meteor-stem, meteor-exact or chrf, or import lemmas as CoNLL-U.',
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
    needs: last === undefined ? ['references'] : ['references', 'language'],
    unavailable: (context) =>
      last === undefined || supports(last, context)
        ? undefined
        : `There is no ${WAYS_OUT[last].replace('%', context.language ? languageName(context.language) : 'an unknown language')}`,
    create: (settings, context) => createMeteor(stages, settings, context),
  };
}

export const METEOR_METRICS: MetricDefinition[] = [
  meteor('exact', 'their exact form', []),
  meteor('stem', 'form or stem', ['stem']),
  meteor('wnstem', 'form, stem or base form', ['stem', 'base']),
  meteor('wnsyn', 'form, stem, base form or synonym', ['stem', 'base', 'synonyms']),
];
