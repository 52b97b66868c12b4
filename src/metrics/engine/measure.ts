// From a test bed and the names of metrics to their statistics.
import type { CacheOptions } from '../../runtime/cache/cache.ts';
import { CotejoError, throwIfAborted } from '../../base/errors.ts';
import { remember } from '../../base/memo.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { withLanguagePair } from '../../base/tags.ts';
import { fingerprint, parseSynonyms, type SynonymFile } from '../../language/synonyms.ts';
import { directedScores, type Directions } from '../../model/outside.ts';
import { withReferenceSet, type ReferenceSets } from '../../model/references.ts';
import { bedOfSegments, segmentsWhere, sliceColumns, type Where } from '../../model/slices.ts';
import { segmentCount, validateBed, type TestBed } from '../../model/testbed.ts';
import type { WorkOptions } from '../../runtime/progress.ts';
import { adviseOn } from '../advice.ts';
import { checkAlignment } from '../alignment.ts';
import { lacksLongNgrams } from '../bleu.ts';
import { contextOfBed } from '../context.ts';
import { inspectBed } from '../inspect.ts';
import { checkLanguage } from '../language-check.ts';
import type { LexiconOptions, LookUp } from '../lexicon.ts';
import {
  scoredCount,
  sumStatistics,
  totalScore,
  type MeasuredMetric,
  type Measurements,
} from '../measurements.ts';
import type { Context } from '../options.ts';
import { defaultMetrics } from '../registry.ts';
import type { SegmenterOptions } from '../segmenters/segmenter.ts';
import { selectMetrics } from '../selection.ts';
import { checkClaims, signedLanguage } from '../signatures.ts';
import { measureSelected } from './measure-combinations.ts';
import type { Measuring } from './measure-singles.ts';
import { gapNotices, outsideMetric } from './outside-metrics.ts';
import { PROVIDERS } from './providers.ts';
import type { Provision } from './provision.ts';

export interface MeasureOptions extends WorkOptions, SegmenterOptions, CacheOptions, Directions {
  /** A BERT, RoBERTa or XLM-R folder for bertscore: its files or, in Node, its path. */
  bertscoreModel?: string | ArrayLike<File>;
  /** Ids with any options, levels, "all", or signatures. By default bleu, chrf and ter, or without references meaning-qe. */
  metrics?: readonly string[];
  /** The target language, as a BCP 47 tag, or a pair such as "en-de". */
  lang?: string;
  sourceLang?: string;
  /** For meteor-wnsyn. */
  synonyms?: readonly SynonymFile[];
  /** Each metric is also scored against each set, under a name such as "bleu@translators". */
  referenceSets?: ReferenceSets;
  /** Also score each type of a typed metric: each tag, relation, role or entity type. */
  breakdown?: boolean;
  /** Only the segments with these values in these columns, as in `{ domain: 'news' }`. */
  where?: Where;
  /** Score even an output that is empty or slips against the references, or text in another language. */
  asIs?: boolean;
}

function isEmpty(where: Where): boolean {
  return typeof where === 'object' && Object.keys(where).length === 0;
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

function noticesOf(metric: MeasuredMetric, systems: string[]): Notice[] {
  if (metric.unavailable)
    return [noticeOf('not-available', `${metric.key} is not available. ${metric.unavailable}`)];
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

export async function measure(whole: TestBed, options: MeasureOptions = {}): Promise<Measurements> {
  throwIfAborted(options.signal);
  checkOptions(options);
  validateBed(whole);
  const { metrics: names = defaultMetrics(whole), where, asIs } = options;
  const filter = where == null || isEmpty(where) ? undefined : segmentsWhere(whole, where);
  const bed = filter ? bedOfSegments(whole, filter.segments) : whole;
  const { lang, sourceLang } = withLanguagePair(options);
  const lists = (options.synonyms ?? []).map((file) => ({ ...file, groups: parseSynonyms(file) }));
  const context: Context = {
    ...contextOfBed(whole, lang || signedLanguage(names) || bed.lang, sourceLang),
    hasBertscoreModel: options.bertscoreModel != null,
    hasSpmModel: options.spmModel !== undefined,
    synonyms: lists.map(({ name = 'synonyms', groups }) => `${name}#${fingerprint(groups)}`),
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
  if (!asIs) {
    notices.push(...checkAlignment(whole));
    await checkLanguage(whole, selected, context);
  }

  const synonyms = lists.flatMap(({ groups }) => groups);
  const lookUp = lazyLexicon({
    ...options,
    language: context.language,
    synonyms,
  });
  const provisions = new Map<string, Promise<Provision>>();
  const provide = ((need) =>
    remember(provisions, need, () =>
      PROVIDERS[need](bed, context, options),
    )) as Measuring['provide'];
  const measuring: Measuring = { ...options, context, lookUp, provide };
  const metrics = await measureSelected(bed, selected, outside, measuring, notices);
  for (const { key, signature, unavailable } of metrics)
    if (!unavailable) checkClaims(key, signature);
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
  const segments = segmentCount(bed);
  notices.push(
    ...(bed.notices ?? []),
    ...inspectBed(bed),
    ...(await Promise.all(provisions.values())).flatMap((one) => one.notices ?? []),
    ...adviseOn(selected, context),
    ...metrics.flatMap((metric) => noticesOf(metric, systems)),
    ...outside.flatMap((metric) => gapNotices(metric, segments)),
  );
  return { systems, segments, metrics, columns: sliceColumns(bed), filter, notices };
}
