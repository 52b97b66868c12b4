import type { Grain, Points, SearchResult } from '../../src/analysis/correlate.ts';
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import { searchTable } from '../../src/report/correlation-tables.ts';
import { namedRows, scoreAxis, type StudyChart } from '../tabs/chart-parts.ts';

const MAX_DOTS = 2500;

const UNITS = { segment: 'rated output', document: 'document of a system', system: 'system' };

export function scatterChart(
  metric: MeasuredMetric,
  points: Points,
  grain: Grain,
  systems: string[],
): StudyChart {
  const all = points.metric.map((x, i) => ({
    x,
    y: points.human[i],
    name: systems[points.system[i]],
  }));
  const step = Math.ceil(all.length / MAX_DOTS);
  const dots = all.filter((_, i) => i % step === 0);
  const isDense = dots.length > 200;
  const place = { x: 'x', y: 'y' };
  return {
    heading: `${metric.label} against people`,
    caption: `A dot for each ${UNITS[grain]}${step > 1 ? `; one in ${step} is drawn` : ''}. The line is the least-squares fit of them all.`,
    spec: (plot) => ({
      height: 380,
      marginTop: 30,
      marginLeft: 52,
      marginRight: grain === 'system' ? 50 : 20,
      marginBottom: 42,
      x: scoreAxis(metric),
      y: { label: 'Human score (higher is better)', labelArrow: 'none', grid: true, nice: true },
      marks: [
        plot.dot(dots, {
          ...place,
          fill: 'var(--accent)',
          r: isDense ? 2 : 4,
          fillOpacity: isDense ? 0.3 : 0.8,
        }),
        plot.text(grain === 'system' ? dots : [], {
          ...place,
          text: 'name',
          dy: -10,
          fill: 'var(--muted)',
        }),
        plot.linearRegressionY(all, { ...place, ci: 0, stroke: 'var(--rival)' }),
      ],
    }),
  };
}

export function searchChart(search: SearchResult, labelOf: (key: string) => string): StudyChart {
  const steps = search.steps.map((step, y) => ({ ...step, y }));
  const kept = steps.filter((step) => step.kept);
  const names = steps.map(({ metric }) => labelOf(metric));
  const withSet = { x: 'pearson', y: 'y' };
  return {
    heading: 'The search, step by step',
    caption:
      'Metrics are tried from the best alone (grey). A filled mark raised the set and was kept; a ring did not.',
    spec: (plot, width) => ({
      ...namedRows(names, [...names.keys()], width),
      height: 72 + 20 * steps.length,
      x: { label: 'Segment-level Pearson', labelArrow: 'none', grid: true, nice: true },
      marks: [
        plot.dot(steps, { x: 'alone', y: 'y', r: 2.5, fill: 'var(--edge)' }),
        plot.line(kept, { ...withSet, stroke: 'var(--accent)', curve: 'step-before' }),
        plot.dot(steps, { ...withSet, r: 3.5, stroke: 'var(--accent)' }),
        plot.dot(kept, { ...withSet, r: 5, fill: 'var(--accent)' }),
      ],
    }),
    table: searchTable(search),
  };
}
