// The charts of a study, which the Breakdown tab shows and the HTML report holds.
import type { CompareResult } from '../../src/analysis/compare.ts';
import { distributions, type Distributions } from '../../src/analysis/explore/distribution.ts';
import { scoresByColumn, scoresByLength, type Group } from '../../src/analysis/explore/groups.ts';
import { ranking, systemScores } from '../../src/analysis/explore/scores.ts';
import { pacer } from '../../src/base/pacing.ts';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import { sliceColumns } from '../../src/model/slices.ts';
import { digitsFor } from '../../src/report/numbers.ts';
import type { Table } from '../../src/report/table.ts';
import type { Focus, Results } from '../state/store.ts';
import type { ChartSpec } from '../ui/plot.ts';
import {
  colourOf,
  dotStyle,
  drawingOrder,
  legend,
  namedRows,
  scoreAxis,
  type Focused,
  type StudyChart,
} from './chart-parts.ts';
import { confidence } from './test-fields.ts';

interface Subject extends Focused {
  metric: MeasuredMetric;
}

const MAX_GROUPS = 60;

function groupTable(name: string, groups: Group[], { metric, systems }: Subject): Table {
  return {
    header: [name, 'segments', ...systems],
    rows: groups.map(({ label, count, scores }) => [
      label,
      { value: count, digits: 0 },
      ...scores.map((value) => ({ value, digits: digitsFor(metric) })),
    ]),
  };
}

export function intervalChart(result: CompareResult, metric: MeasuredMetric): StudyChart {
  const names = result.systems.map(({ name }) => name);
  const all = result.systems.map(({ scores }, y) => ({ ...scores[metric.key], y }));
  const order = ranking(
    all.map(({ score }) => score),
    metric.higherIsBetter,
  );
  const rows = all.flatMap(({ score, interval, cluster, y }) =>
    interval ? { y, x: score, x1: interval[0], x2: interval[1], cluster } : [],
  );
  return {
    heading: `${metric.label} with ${confidence(result.alpha)} intervals`,
    caption: rows.some(({ cluster }) => cluster)
      ? 'The number beside an interval is its rank cluster.'
      : '',
    spec: (plot, width) => ({
      ...namedRows(names, order, width),
      marginRight: 30,
      x: scoreAxis(metric),
      marks: [
        plot.ruleY(rows, { y: 'y', x1: 'x1', x2: 'x2', stroke: 'var(--accent)', strokeWidth: 2 }),
        plot.dot(rows, { y: 'y', x: 'x', r: 4.5, fill: 'var(--accent)' }),
        plot.text(rows, { y: 'y', x: 'x2', text: 'cluster', dx: 12, fill: 'var(--muted)' }),
      ],
    }),
  };
}

function distributionChart(found: Distributions, order: number[], subject: Subject): StudyChart {
  const { metric, systems } = subject;
  const { edges } = found;
  const tallest = Math.max(1, ...found.systems.flatMap(({ bins }) => bins));
  const spec: ChartSpec = (plot, width) => {
    const { y: fy, ...frame } = namedRows(systems, order, width);
    const marks = found.systems.flatMap(({ bins, quartiles }, shown) => {
      const colour = colourOf(subject, shown);
      const row = { fy: () => shown };
      const medians = quartiles ? [quartiles[1]] : [];
      return [
        plot.rectY(bins, {
          ...row,
          x1: (_, bin) => edges[bin],
          x2: (_, bin) => edges[bin + 1],
          y: (count) => count,
          fill: colour,
          fillOpacity: 0.7,
          insetLeft: 1,
        }),
        plot.ruleX(medians, { ...row, x: (median) => median, strokeWidth: 2 }),
      ];
    });
    return {
      ...frame,
      marginTop: 6,
      height: 48 + 40 * order.length,
      fy: { ...fy, padding: 0.15 },
      y: { axis: null, domain: [0, tallest] },
      x: { ...scoreAxis(metric), nice: false, grid: false },
      marks: [plot.ruleY([0], { stroke: 'var(--line)' }), ...marks],
    };
  };
  const figure = (value: number | null): Table['rows'][number][number] => ({
    value,
    digits: digitsFor(metric),
  });
  return {
    heading: `${metric.label} of single segments`,
    caption: 'How many segments get each score. The upright line is the median.',
    spec,
    table: {
      header: ['system', 'segments', 'first quartile', 'median', 'third quartile'],
      rows: order.map((shown) => {
        const { count, quartiles } = found.systems[shown];
        return [
          systems[shown],
          { value: count, digits: 0 },
          ...(quartiles ?? [null, null, null]).map(figure),
        ];
      }),
    },
  };
}

function lengthChart(groups: Group[], measured: string, subject: Subject): StudyChart {
  const spec: ChartSpec = (plot) => ({
    height: 320,
    marginTop: 30,
    marginLeft: 52,
    marginBottom: 42,
    x: {
      type: 'point',
      domain: groups.map(({ label }) => label),
      label: `Words in the ${measured}`,
    },
    y: { ...scoreAxis(subject.metric), labelAnchor: 'center' },
    marks: [
      ...drawingOrder(subject).flatMap((shown) => {
        const place = { x: 'label', y: ({ scores }: Group) => scores[shown] };
        const stroke = colourOf(subject, shown);
        const weight = stroke === 'var(--edge)' ? { strokeWidth: 1, strokeOpacity: 0.4 } : {};
        return [
          plot.line(groups, { ...place, stroke, strokeWidth: 2, ...weight }),
          plot.dot(groups, { ...place, ...dotStyle(subject, shown) }),
        ];
      }),
      ...legend(plot, subject),
    ],
  });
  return {
    heading: `${subject.metric.label} by length`,
    caption: 'Segments are put in groups of about equal size. Other systems are grey.',
    spec,
    table: groupTable('words', groups, subject),
  };
}

function columnChart(column: string, all: Group[], subject: Subject): StudyChart {
  const scores = all.map((group) => group.scores[subject.system]);
  const order = ranking(scores, !subject.metric.higherIsBetter);
  const groups = order.slice(0, MAX_GROUPS).map((document) => all[document]);
  const names = groups.map(({ label }) => label);
  const cut =
    all.length > groups.length ? ` Only ${groups.length} of ${all.length} are shown.` : '';
  return {
    heading: `${subject.metric.label} by ${column}`,
    caption: `The chosen system's worst comes first.${cut}`,
    spec: (plot, width) => ({
      ...namedRows(names, [...names.keys()], width),
      x: scoreAxis(subject.metric),
      marks: [
        plot.gridY(),
        ...drawingOrder(subject).map((shown) =>
          plot.dot(groups, {
            x: (group: Group) => group.scores[shown],
            y: (_, row) => row,
            ...dotStyle(subject, shown),
          }),
        ),
        ...legend(plot, subject),
      ],
    }),
    table: groupTable(column, groups, subject),
  };
}

export async function breakdownCharts(
  { bed, measurements: { systems }, segments }: Results,
  metric: MeasuredMetric,
  { system, rival }: Pick<Focus, 'system' | 'rival'>,
  signal: AbortSignal,
): Promise<StudyChart[]> {
  if (metric.unavailable) return [];
  const pause = pacer(signal);
  const subject = { metric, systems, system, rival };
  const order = ranking(await systemScores(metric, segments, pause), metric.higherIsBetter);
  const byColumn: StudyChart[] = [];
  for (const column of sliceColumns(bed)) {
    byColumn.push(
      columnChart(column.name, await scoresByColumn(column, metric, segments, pause), subject),
    );
  }
  return [
    distributionChart(await distributions(metric, segments, pause), order, subject),
    lengthChart(
      await scoresByLength(bed, metric, segments, pause),
      bed.references.length > 0 ? 'reference' : bed.source ? 'source' : 'output',
      subject,
    ),
    ...byColumn,
  ];
}
