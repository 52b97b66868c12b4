// Several test sets or language pairs side by side, with their mean.
import type { CompareResult } from '../analysis/compare-result.ts';
import type { ScoreResult } from '../analysis/score-result.ts';
import type { Notice } from '../base/notices.ts';
import { comparisonRecords } from './compare-tables.ts';
import type { Described } from './method-notes.ts';
import type { Report } from './report.ts';
import { rankedNames, type Showing } from './results-table.ts';
import {
  meanPart,
  partRecords,
  partsForPaper,
  partTables,
  signatureNotes,
  type Part,
} from './side-by-side.ts';

export interface SetResult {
  name: string;
  segments: number;
  metrics: readonly Described[];
  result: ScoreResult | CompareResult;
}

const SUBJECT = 'test set';

export function setsReport(sets: readonly SetResult[], given: Showing): Report {
  const keyed = sets.flatMap((set) => set.metrics.map((metric) => [metric.key, metric] as const));
  const metrics = [...new Map(keyed).values()];
  const own = sets.map(({ result, ...set }): Part => ({ ...result, ...set }));
  const mean = meanPart(own, metrics);
  const parts = [...own, mean];
  const isCompared = 'comparisons' in sets[0].result;
  const showing = { ...given, order: isCompared ? rankedNames(mean, metrics[0]) : undefined };
  const tables = partTables(parts, metrics, SUBJECT, showing);
  tables.at(-1)?.notes?.push(...signatureNotes(parts, metrics));
  const notices = sets.flatMap(({ name, result }) =>
    result.notices.map((notice): Notice => ({ ...notice, message: `${name}: ${notice.message}` })),
  );
  const filters = sets.flatMap(({ name, result: { filter } }) =>
    filter ? `${name}: ${filter}` : [],
  );
  const listed = sets.map(({ name, segments, result }) => ({
    ...result,
    notices: undefined,
    name,
    segments,
  }));
  return {
    title: 'Scores by test set',
    tables,
    paper: partsForPaper(parts, metrics, SUBJECT, showing),
    records:
      given.tested && isCompared
        ? comparisonRecords(given.tested, own, metrics, SUBJECT)
        : partRecords(parts, metrics, SUBJECT, showing),
    data: { sets: listed, mean: { systems: mean.systems }, notices },
    notices,
    filter: filters.join('; ') || undefined,
  };
}
