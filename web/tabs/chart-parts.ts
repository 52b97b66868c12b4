// The axes, colours and legend that a study's charts share.
import type { MeasuredMetric } from '../../src/metrics/measurements.ts';
import type { Table } from '../../src/report/table.ts';
import type { Focus } from '../state/store.ts';
import type { ChartSpec, Plot } from '../ui/plot.ts';

export interface StudyChart {
  heading: string;
  caption: string;
  spec: ChartSpec;
  /** The same figures, for reading and for screen readers. */
  table?: Table;
}

export interface Focused extends Pick<Focus, 'system' | 'rival'> {
  systems: string[];
}

const ROW_HEIGHT = 30;
const LETTER_WIDTH = 7.2;

/** An axis with a row for each index, so that equal or odd names cannot merge or break rows. */
export function namedRows(names: string[], order: number[], width: number): ReturnType<ChartSpec> {
  const room = Math.floor(width / 3.2 / LETTER_WIDTH);
  const shown = names.map((name) => (name.length > room ? `${name.slice(0, room - 1)}…` : name));
  return {
    marginLeft: 14 + LETTER_WIDTH * Math.max(...order.map((row) => shown[row].length)),
    marginTop: 30,
    marginBottom: 42,
    height: 72 + ROW_HEIGHT * order.length,
    y: {
      type: 'band',
      domain: order,
      tickFormat: (row: number) => shown[row],
      tickSize: 0,
      label: null,
    },
  };
}

export function scoreAxis({ label, higherIsBetter }: MeasuredMetric): ReturnType<ChartSpec>['x'] {
  const better = higherIsBetter ? 'higher' : 'lower';
  return { label: `${label} (${better} is better)`, labelArrow: 'none', grid: true, nice: true };
}

export function colourOf({ system, rival }: Focused, shown: number): string {
  return shown === system ? 'var(--accent)' : shown === rival ? 'var(--rival)' : 'var(--edge)';
}

/** The rest first, so that the two in focus are drawn on top. */
export function drawingOrder({ systems, system, rival }: Focused): number[] {
  const rest = [...systems.keys()].filter((one) => one !== system && one !== rival);
  return [...new Set([...rest, rival, system])];
}

/** Part of the drawing, so that it is in the SVG file too. */
export function legend(
  plot: Plot,
  { systems, system, rival }: Focused,
): ReturnType<Plot['text']>[] {
  const entry = (text: string, fill: string, left: boolean): ReturnType<Plot['text']> =>
    plot.text([text], {
      frameAnchor: left ? 'top-left' : 'top-right',
      dy: -24,
      fill,
      fontWeight: 600,
    });
  return [
    entry(`● ${systems[system].slice(0, 28)}`, 'var(--accent)', true),
    ...(rival === system ? [] : [entry(`◆ ${systems[rival].slice(0, 28)}`, 'var(--rival)', false)]),
  ];
}

export function dotStyle(subject: Focused, shown: number): Parameters<Plot['dot']>[1] {
  const inFocus = shown === subject.system || shown === subject.rival;
  return {
    fill: colourOf(subject, shown),
    fillOpacity: inFocus ? 1 : 0.5,
    r: inFocus ? 4.5 : 2.5,
    symbol: shown === subject.rival && shown !== subject.system ? 'diamond2' : 'circle',
    title: () => subject.systems[shown],
  };
}
