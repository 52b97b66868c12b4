// The reports that the Export tab writes, in the order that the page shows.
import { listSegments } from '../../src/analysis/explore/order.ts';
import { ranking } from '../../src/analysis/explore/scores.ts';
import { comparisonReport, leaderboardTable } from '../../src/report/compare-tables.ts';
import type { Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import { segmentRecords } from '../../src/report/segment-records.ts';
import { partRecords, slicedParts } from '../../src/report/side-by-side.ts';
import { equivalentCommand } from '../../src/study/handover.ts';
import type { Work } from '../state/activity.ts';
import { store, type Results } from '../state/store.ts';
import { fileName } from '../ui/download.ts';
import { chartFile } from '../ui/plot.ts';
import { breakdownCharts, intervalChart } from './charts.ts';
import { compareOn } from './comparison.ts';

export const PAPER_FORMATS: Format[] = ['html', 'latex', 'markdown'];

interface Wanted {
  format: Format;
  /** The column whose groups are also compared apart. */
  by?: string;
  intervals?: boolean;
}

export function commandFor({ bed }: Results): string {
  const { name, settings } = store.study;
  return equivalentCommand(bed, settings, fileName(name, '.jsonl'));
}

export async function resultsReport(
  results: Results,
  { format, by, intervals }: Wanted,
  work: Work,
): Promise<Report> {
  const { study, metric, focus } = store;
  const command = results.segments || by ? undefined : commandFor(results);
  const { metrics } = results.measurements;
  const compared = await compareOn(results, metrics, study.settings, work, by);
  const scores = compared.systems.map((system) => system.scores[metric.key].score);
  const systems = ranking(scores, metric.higherIsBetter).map((at) => compared.systems[at]);
  const result = { ...compared, systems };
  const shown =
    format === 'html'
      ? [
          intervalChart(result, metric),
          ...(await breakdownCharts(results, metric, focus, work.signal)),
        ]
      : [];
  const charts = shown.map(async ({ heading, spec }) => ({
    title: heading,
    svg: await chartFile(spec, heading),
  }));
  const layout = { rankedBy: metric.key, intervals, compact: PAPER_FORMATS.includes(format) };
  const report = comparisonReport(result, metrics, layout);
  const order = systems.map(({ name }) => name);
  return {
    ...report,
    title: study.name,
    // A CSV file holds one table, and the leaderboard is the one that people come for.
    records: by
      ? partRecords(slicedParts(result), metrics, by, { order, tested: result, intervals: true })
      : leaderboardTable(result, metrics, layout),
    charts: await Promise.all(charts),
    command,
  };
}

export async function segmentsReport(results: Results, { signal }: Work): Promise<Report> {
  const { study, metric, focus } = store;
  const { segments } = await listSegments(results, { ...focus, metric }, focus.order, signal);
  const table = await segmentRecords({ ...results, segments }, signal);
  return { title: study.name, tables: [table], data: table };
}
