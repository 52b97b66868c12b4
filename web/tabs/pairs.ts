import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Comparison } from '../../src/analysis/compare.ts';
import { ranking } from '../../src/analysis/explore/scores.ts';
import { pValueDigits } from '../../src/report/method-notes.ts';
import { formatNumber } from '../../src/report/numbers.ts';
import { go, href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { cautions, focusedComparison, type Compared } from './comparison.ts';
import { metricField, metricNote, needsTwoSystems, signed } from './pickers.ts';
import './standings.css';
import { confidence, resamplingFields, testFields } from './test-fields.ts';

type Pairs = Map<string, Comparison>;

function reversed({ a, b, difference, interval, ...rest }: Comparison): Comparison {
  return {
    ...rest,
    a: b,
    b: a,
    difference: difference === null ? null : -difference,
    interval: interval && [-interval[1], -interval[0]],
  };
}

function pairKey(a: string, b: string): string {
  return JSON.stringify([a, b]);
}

function bothWays(comparisons: Comparison[]): Pairs {
  const all = comparisons.flatMap((one) => [one, reversed(one)]);
  return new Map(all.map((one) => [pairKey(one.a, one.b), one]));
}

const TEST_NAMES = { bootstrap: 'Paired bootstrap', randomization: 'Randomisation' };

function verdictOn({ a, b, better, p }: Comparison): TemplateResult {
  if (p === null) return html`No test ran for ${userName(a)} and ${userName(b)}`;
  return better === null
    ? html`No significant difference between ${userName(a)} and ${userName(b)}`
    : html`${userName(better)} is significantly better than ${userName(better === a ? b : a)}`;
}

const MOVES: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The matrix is one stop for the Tab key, and the arrow keys move within it. */
function moveInMatrix(event: KeyboardEvent): void {
  const move = MOVES[event.key];
  const cell = (event.target as HTMLElement).closest('td');
  if (!move || !cell) return;
  event.preventDefault();
  const { rows } = event.currentTarget as HTMLTableElement;
  const { rowIndex } = cell.parentElement as HTMLTableRowElement;
  // The diagonal has no button, and is stepped over.
  const [next] = [1, 2].flatMap((steps) => {
    const reached = rows[rowIndex + steps * move[0]]?.cells[cell.cellIndex + steps * move[1]];
    return reached?.querySelector('button') ?? [];
  });
  next?.focus();
  next?.click();
}

@customElement('cj-pairs')
export default class PairMatrix extends Tab {
  private readonly comparison = focusedComparison(this);

  private showWins(metric: string, system: number, rival: number): void {
    store.setFocus({ system, rival });
    void store.setFilter({ ...store.filter, wins: { metric, system, rival } });
    go('workbench', 'segments');
  }

  private renderPair({ metric, result }: Compared, pair: Comparison): TemplateResult {
    const { a, b } = pair;
    const [system, rival] = [a, b].map((name) => this.results.measurements.systems.indexOf(name));
    const p = (value: number | null): string => formatNumber(value, pValueDigits(result.resamples));
    const figures = {
      Difference: signed(metric, pair.difference),
      [`${confidence(result.alpha)} interval`]:
        pair.interval?.map((end) => signed(metric, end)).join(' to ') ?? 'n/a',
      p: p(pair.p),
      'p, corrected': p(pair.pAdjusted),
      'Segments that both have': pair.segments.toLocaleString('en'),
      ...(pair.test && { Test: TEST_NAMES[pair.test] }),
    };
    const wins = (winner: number, loser: number, name: string): TemplateResult =>
      html`<button @click=${() => this.showWins(metric.key, winner, loser)}>
        <span>Where ${userName(name)} wins</span>
      </button>`;
    return html`<section class="card stack" aria-live="polite">
      <h2>${verdictOn(pair)}</h2>
      <dl class="figures">
        ${Object.entries(figures).map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      <div class="row">
        ${wins(system, rival, a)} ${wins(rival, system, b)}
        <a
          class="button"
          href=${href('workbench', 'phrases')}
          @click=${() => store.setFocus({ system, rival })}
          >Compare their phrases</a
        >
      </div>
    </section>`;
  }

  private renderMatrix(compared: Compared): Content {
    const { metric, result } = compared;
    const { systems } = this.results.measurements;
    const pairs = bothWays(result.comparisons);
    const pairOf = (a: number, b: number): Comparison | undefined =>
      pairs.get(pairKey(systems[a], systems[b]));
    const scores = result.systems.map(({ scores }) => scores[metric.key].score);
    const rows = ranking(scores, metric.higherIsBetter);
    const columns = result.baseline === null ? rows : [systems.indexOf(result.baseline)];
    const { system, rival } = store.focus;
    const chosen = (columns.includes(rival) && pairOf(system, rival)) || result.comparisons[0];
    const cell = (a: number, b: number): TemplateResult => {
      const pair = pairOf(a, b);
      if (!pair) return html`<td></td>`;
      const verdict = pair.better === null ? '' : pair.better === pair.a ? 'better' : 'worse';
      return html`<td>
        <button
          class=${verdict}
          tabindex=${pair === chosen ? 0 : -1}
          aria-pressed=${pair === chosen}
          @click=${() => store.setFocus({ system: a, rival: b })}
        >
          ${signed(metric, pair.difference)}
          <span class="visually-hidden"
            >${verdict || (pair.p === null ? 'no test ran' : 'not significant')}</span
          >
        </button>
      </td>`;
    };
    const table = html`<table class="matrix" @keydown=${moveInMatrix}>
      <thead>
        <tr>
          <th>Row minus column</th>
          ${columns.map((b) => html`<th>${userName(systems[b])}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (a) =>
            html`<tr>
              <th scope="row">${userName(systems[a])}</th>
              ${columns.map((b) => cell(a, b))}
            </tr>`,
        )}
      </tbody>
    </table>`;
    return html`<section class="card stack">
        ${scrollable('Differences between systems', table)}
        <p class="row hint">
          <span class="key better">the row is significantly better</span>
          <span class="key worse">significantly worse</span>
          <span>p ≤ ${result.alpha} after Holm's correction. Choose a cell for its test.</span>
        </p>
      </section>
      ${this.renderPair(compared, chosen)} ${cautions(result)}`;
  }

  override render(): TemplateResult {
    if (this.results.bed.systems.length < 2) return needsTwoSystems();
    return html`<div class="stack">
      <div class="row fields">${metricField()} ${testFields()}</div>
      ${resamplingFields()} ${metricNote(store.metric)}
      ${this.comparison.show('Resampling', (compared) =>
        compared.metric.unavailable ? nothing : this.renderMatrix(compared),
      )}
    </div>`;
  }
}
