// From a test bed and the names of metrics to their statistics.
import { importsOf } from '../../annotate/availability.ts';
import type { CacheOptions } from '../../annotate/cache/cache.ts';
import { CotejoError, throwIfAborted } from '../../base/errors.ts';
import { remember } from '../../base/memo.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { languageOf, withLanguagePair } from '../../base/tags.ts';
import { USUAL_LANGUAGE } from '../../language/packs.ts';
import { fingerprint, parseSynonyms, type SynonymFile } from '../../language/synonyms.ts';
import { directedScores, type Directions } from '../../model/outside.ts';
import { withReferenceSet, type ReferenceSets } from '../../model/references.ts';
import {
  segmentCount,
  validateBed,
  type OutsideScores,
  type TestBed,
} from '../../model/testbed.ts';
import type { WorkOptions } from '../../runtime/progress.ts';
import { adviseOn } from '../advice.ts';
import { lacksLongNgrams } from '../bleu.ts';
import { inspectBed, scriptOf } from '../inspect.ts';
import type { LexiconOptions, LookUp } from '../lexicon.ts';
import {
  meanStatistics,
  scoredCount,
  sumStatistics,
  totalScore,
  type MeasuredMetric,
  type Measurements,
} from '../measurements.ts';
import { MEAN } from '../metric.ts';
import type { Context } from '../options.ts';
import { DEFAULT_METRICS } from '../registry.ts';
import type { SegmenterOptions } from '../segmenters/segmenter.ts';
import { selectMetrics, signedLanguage } from '../selection.ts';
import { measureSelected } from './measure-combinations.ts';
import type { Measuring } from './measure-singles.ts';
import { PROVIDERS } from './providers.ts';
import type { Provision } from './provision.ts';

export interface MeasureOptions extends WorkOptions, SegmenterOptions, CacheOptions, Directions {
  /** Ids with any options, levels, "all", or signatures. By default bleu, chrf and ter. */
  metrics?: readonly string[];
  /** The target language, as a BCP 47 tag. */
  lang?: string;
  /** For meteor-wnsyn. */
  synonyms?: readonly SynonymFile[];
  /** Each metric is also scored against each set, under a name such as "bleu@translators". */
  referenceSets?: ReferenceSets;
  /** Also score each type of a typed metric: each tag, relation, role or entity type. */
  breakdown?: boolean;
}

function checkOptions({ metrics, lang, synonyms = [] }: MeasureOptions): void {
  const refuse = (message: string): never => {
    throw new CotejoError('bad-option', message);
  };
  if (
    metrics !== undefined &&
    !(Array.isArray(metrics) && metrics.every((name) => typeof name === 'string'))
  ) {
    refuse("metrics must be a list of names, such as ['bleu', 'chrf'].");
  }
  if (lang != null && typeof lang !== 'string')
    refuse("lang must be a language tag, such as 'en'.");
  if (!Array.isArray(synonyms) || synonyms.some((file) => typeof file?.text !== 'string')) {
    refuse('synonyms must be a list of files, each as { name, text }.');
  }
}

/** Stemmers and word lists are a chunk of their own, which most calls never load. */
function lazyLexicon(options: LexiconOptions): LookUp {
  let lexicon: Promise<LookUp> | undefined;
  return async (kind, words) => {
    lexicon ??= import('../lexicon.ts').then(({ createLexicon }) => createLexicon(options));
    return (await lexicon)(kind, words);
  };
}

function outsideMetric(
  bed: TestBed,
  { name, higherIsBetter, systems }: Required<OutsideScores>,
): MeasuredMetric {
  const direction = higherIsBetter ? 'higher' : 'lower';
  return {
    key: name,
    label: name,
    description: 'Scores from another tool, averaged over segments.',
    higherIsBetter,
    range: [null, null],
    signature: `${name}|outside|better:${direction}`,
    formula: MEAN,
    statistics: bed.systems.map(({ name: system, lines }) =>
      meanStatistics(
        systems.find((column) => column.name === system)?.lines ?? lines.map(() => null),
      ),
    ),
  };
}

function noticesOf(metric: MeasuredMetric, systems: string[], { language }: Context): Notice[] {
  if (metric.unavailable)
    return [
      noticeOf(
        'not-available',
        `${metric.key} is not available. ${metric.unavailable}`,
        language ? undefined : { lang: true },
      ),
    ];
  if (metric.partial) {
    const { missing, reason } = metric.partial;
    return [
      noticeOf(
        'partial-metric',
        `${metric.key} is partial, and cannot be compared with the whole set: it lacks ${missing.join(', ')}. ${reason}`,
      ),
    ];
  }
  if (
    /^[^|]*[:,]type=/.test(metric.signature) &&
    systems.every((_, i) => scoredCount(metric, i) === 0)
  ) {
    return [
      noticeOf(
        'no-such-type',
        `No segment has the type of ${metric.key}. The types that occur are in the breakdown.`,
        { breakdown: true },
      ),
    ];
  }
  if (!metric.id?.startsWith('bleu')) return [];
  const zeroed = systems.filter(
    (_, system) =>
      totalScore(metric, system) === 0 && lacksLongNgrams(sumStatistics(metric, system)),
  );
  if (zeroed.length === 0) return [];
  return [
    noticeOf(
      'short-segments',
      `${metric.label} is 0 for ${zeroed.join(', ')} although words match: the segments are too short ` +
        'to share its longest n-grams. For short text, use BLEU-2 (bleu-2) or chrF.',
    ),
  ];
}

export async function measure(bed: TestBed, options: MeasureOptions = {}): Promise<Measurements> {
  throwIfAborted(options.signal);
  checkOptions(options);
  validateBed(bed);
  const { metrics: names = DEFAULT_METRICS } = options;
  const tag = withLanguagePair(options).lang || signedLanguage(names) || bed.lang;
  const lists = (options.synonyms ?? []).map((file) => ({ ...file, groups: parseSynonyms(file) }));
  const context: Context = {
    language: tag && languageOf(tag),
    tag,
    script: scriptOf(bed),
    synonyms: lists.map(({ name = 'synonyms', groups }) => `${name}#${fingerprint(groups)}`),
    hasSpmModel: options.spmModel !== undefined,
    imports: importsOf(bed),
    outside: bed.outside?.map(({ name }) => name),
  };
  const { selected, notices } = selectMetrics(names, context);
  const outside = directedScores(bed.outside, options).map((scores) => outsideMetric(bed, scores));
  const clash = outside.find(({ key }) => selected.some((one) => one.key === key));
  if (clash) {
    throw new CotejoError(
      'bad-input',
      `Outside scores are called "${clash.key}", like a chosen metric. Rename them.`,
    );
  }
  if (selected.length + outside.length === 0) {
    throw new CotejoError('bad-option', 'No metric was chosen. Name at least one, such as chrf.');
  }
  const sets = Object.entries(options.referenceSets ?? {}).map(
    ([set, members]) => [set, withReferenceSet(bed, set, members)] as const,
  );

  const synonyms = lists.flatMap(({ groups }) => groups);
  const lookUp = lazyLexicon({
    ...options,
    language: context.language ?? USUAL_LANGUAGE,
    synonyms,
  });
  const provisions = new Map<string, Promise<Provision>>();
  const provide = ((need) =>
    remember(provisions, need, () =>
      PROVIDERS[need](bed, context, options),
    )) as Measuring['provide'];
  const measuring: Measuring = { ...options, context, lookUp, provide };
  const metrics = await measureSelected(bed, selected, outside, measuring, notices);
  for (const [set, narrowed] of sets) {
    for (const metric of await measureSelected(narrowed, selected, outside, measuring, [])) {
      metrics.push({ ...metric, key: `${metric.key}@${set}`, label: `${metric.label} @${set}` });
    }
  }
  metrics.push(...outside);
  if (options.breakdown && !metrics.some(({ breakdown }) => breakdown)) {
    notices.push(
      noticeOf(
        'no-breakdown',
        'None of these metrics has types to break down. Add one such as dp-or-all.',
      ),
    );
  }

  const systems = bed.systems.map(({ name }) => name);
  notices.push(
    ...(bed.notices ?? []),
    ...inspectBed(bed),
    ...(await Promise.all(provisions.values())).flatMap((one) => one.notices ?? []),
    ...adviseOn(selected, context),
    ...metrics.flatMap((metric) => noticesOf(metric, systems, context)),
  );
  return { systems, segments: segmentCount(bed), metrics, notices };
}
