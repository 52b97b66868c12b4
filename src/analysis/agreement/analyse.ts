// From judgements to every result, for each system and each group of raters.
import { CotejoError, throwIfAborted } from '../../base/errors.ts';
import { groupBy } from '../../base/memo.ts';
import { noticeOf, type Notice } from '../../base/notices.ts';
import { pacer } from '../../base/pacing.ts';
import {
  itemKey,
  RANKING,
  type Categories,
  type Judgement,
  type Judgements,
} from '../../model/judgements.ts';
import { startStage, type WorkOptions } from '../../runtime/progress.ts';
import { resamplingOf, type ResamplingOptions } from '../resampling-options.ts';
import { ratingDifferences, segmentMeans, testDifferences } from './differences.ts';
import type {
  Agreement,
  AgreeResult,
  GroupAgreement,
  Preferences,
  RankedPair,
  SystemAgreement,
} from './result.ts';
import { summarise, type Setting } from './summary.ts';

export interface AnalysisOptions extends ResamplingOptions, WorkOptions {}

/** More categories than this are a measurement, on which exact agreement says little. */
export const MANY_CATEGORIES = 12;
const MAX_COMPARED_SYSTEMS = 60;

function named(
  judgements: readonly Judgement[],
  nameOf: (one: Judgement) => string | undefined,
): Map<string, Judgement[]> {
  const groups = groupBy(judgements, (one) => nameOf(one) ?? '');
  groups.delete('');
  return groups;
}

async function byGroup(
  judgements: readonly Judgement[],
  scale: Categories,
  setting: Setting,
): Promise<GroupAgreement[]> {
  const groups: GroupAgreement[] = [];
  for (const [name, own] of named(judgements, ({ group }) => group)) {
    groups.push({ name, ...(await summarise(own, scale, setting)).agreement });
  }
  return groups;
}

function preferences(own: readonly Judgement[], agreement: Agreement): Preferences {
  const share = (label: string): number =>
    own.filter(({ category }) => RANKING.labels[category] === label).length / own.length;
  return { prefersA: share('a'), prefersB: share('b'), tie: share('tie'), agreement };
}

async function rankedPairs(
  rankings: readonly Judgement[],
  setting: Setting,
  options: AnalysisOptions,
): Promise<RankedPair[]> {
  const pairs = [
    ...named(rankings, ({ system, rival }) => system && `${system}\0${rival}`).values(),
  ];
  const differences = pairs.map((own) => ({
    a: own[0].system,
    b: own[0].rival ?? '',
    bySegment: segmentMeans(own, RANKING.values ?? []),
  }));
  const ranked: RankedPair[] = [];
  for (const [at, test] of (await testDifferences(differences, options)).entries()) {
    const own = pairs[at];
    const { agreement } = await summarise(own, RANKING, setting);
    const groups = (await byGroup(own, RANKING, setting)).map(({ name, ...within }) => ({
      name,
      ...preferences(
        own.filter(({ group }) => group === name),
        within,
      ),
    }));
    ranked.push({ ...test, ...preferences(own, agreement), groups });
  }
  return ranked;
}

function dangerousItems({ scale, ratings }: Judgements): AgreeResult['dangerous'] {
  const alarms = ratings.filter(({ category }) =>
    scale.dangerous?.includes(scale.labels[category]),
  );
  return Array.from(groupBy(alarms, itemKey).values(), (own) => ({
    system: own[0].system || null,
    segment: own[0].segment,
    raters: own.map(({ rater }) => rater),
  }));
}

function cautions({ labels }: Categories, overall: Agreement, systems: number): Notice[] {
  return [
    overall.sharedItems === 0 &&
      noticeOf(
        'no-shared-items',
        'No item was rated by two raters, so agreement cannot be measured.',
      ),
    overall.sharedItems > 0 &&
      labels.length > MANY_CATEGORIES &&
      noticeOf(
        'many-categories',
        `The ratings take ${labels.length} values, and kappa, AC1 and nominal alpha count only exact ` +
          'agreement. Read the ordinal or interval alpha, or choose a column of categories.',
        { column: true },
      ),
    systems > MAX_COMPARED_SYSTEMS &&
      noticeOf(
        'many-systems',
        `With more than ${MAX_COMPARED_SYSTEMS} systems, their differences are not tested.`,
      ),
  ].filter((caution) => caution !== false);
}

export async function analyseJudgements(
  judgements: Judgements,
  options: AnalysisOptions = {},
): Promise<AgreeResult> {
  throwIfAborted(options.signal);
  const { scale, ratings, rankings } = judgements;
  if (ratings.length + rankings.length === 0) {
    throw new CotejoError('bad-input', 'There are no ratings. Give at least one.');
  }
  const resampling = resamplingOf(options);
  const setting = { ...resampling, pause: pacer(options.signal) };
  const bySystem = named(ratings, ({ system }) => system);
  const advance = startStage(options, 'Measuring agreement', bySystem.size + 2);

  const [main, mainScale] = ratings.length > 0 ? [ratings, scale] : [rankings, RANKING];
  const { agreement: overall, raterPairs } = await summarise(main, mainScale, setting);
  const groups = await byGroup(main, mainScale, setting);
  advance(1);
  const systems: SystemAgreement[] = [];
  for (const [name, own] of bySystem) {
    systems.push({
      name,
      ...(await summarise(own, scale, setting)).agreement,
      untranslated: judgements.untranslated?.get(name) ?? null,
      groups: await byGroup(own, scale, setting),
    });
    advance(1);
  }
  const { values } = scale;
  const isCompared = values && bySystem.size <= MAX_COMPARED_SYSTEMS;
  const differences = isCompared ? ratingDifferences(bySystem, values) : [];
  const comparisons = await testDifferences(differences, options);
  const ranked = rankings.length > 0 && {
    overall: main === rankings ? overall : (await summarise(rankings, RANKING, setting)).agreement,
    groups: main === rankings ? groups : await byGroup(rankings, RANKING, setting),
    pairs: await rankedPairs(rankings, setting, options),
  };
  advance(1);
  return {
    overall,
    scale: [...mainScale.labels],
    groups,
    systems,
    raterPairs,
    comparisons,
    rankings: ranked || null,
    dangerous: dangerousItems(judgements),
    ...resampling,
    notices: [...judgements.notices, ...cautions(mainScale, overall, bySystem.size)],
  };
}
