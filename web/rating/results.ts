import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { analyseJudgements } from '../../src/analysis/agreement/analyse.ts';
import type { Measurements } from '../../src/metrics/measurements.ts';
import { measureOptions } from '../../src/study/settings.ts';
import { agreementReport } from '../../src/report/agreement-tables.ts';
import { FORMATS, type Format } from '../../src/report/export.ts';
import {
  ALL_REFERENCES,
  metricFor,
  RATED_METRICS,
  ratingCorrelationTable,
  referenceSetTable,
} from '../../src/report/rated-metric-tables.ts';
import type { Report } from '../../src/report/report.ts';
import type { Table } from '../../src/report/table.ts';
import { CORRECTIONS, correctionsOf, withCorrections } from '../../src/rating/corrections.ts';
import { humanScoresOf, judgementsOf } from '../../src/rating/judged.ts';
import { rankingsTable, ratingsTable } from '../../src/rating/sheets.ts';
import { plural } from '../../src/base/wording.ts';
import { activity, type Work } from '../state/activity.ts';
import { href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState, notice, noticeList } from '../ui/feedback.ts';
import { selectField, type Choice } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';
import { reportOf, saveReport } from './parts.ts';
import './segment-view.ts';
import { changeText, ReviewView } from './state.ts';
import { tableCard } from './table-card.ts';

const REPORT_FORMATS: Format[] = ['html', 'xlsx', 'latex', 'markdown', 'json'];
/** The segment view shows what these list, and more. */
const FOLDED = ['Pairs of raters', 'Rated dangerous by any rater'];

const PARTS = [
  ['Automatic scores', '.computed .computed'],
  ['Exports', '.exports'],
  ['Segments', 'cj-rated-segments'],
];

interface Automatic {
  measurements: Measurements;
  set?: string;
  scores: Table;
  correlations: Table;
}

@customElement('cj-rating-results')
export class RatingResults extends ReviewView {
  /** The reference set for the correlations and the segments. */
  @state() private set?: string;
  @state() private hasAddedSet = false;

  private readonly human = new Computed(
    this,
    () => [this.open.review, this.open.items] as const,
    async ([review, items], work) => {
      const judgements = judgementsOf(review, items);
      const isEmpty = judgements.ratings.length + judgements.rankings.length === 0;
      return isEmpty ? null : agreementReport(await analyseJudgements(judgements, work));
    },
  );

  private readonly scored = new Computed(
    this,
    () => [this.open.items.bed, store.study.settings] as const,
    async ([bed, settings], work) => {
      if (bed.references.length === 0) return null;
      const { measure } = await import('../../src/metrics/engine/measure.ts');
      const options = { ...measureOptions(settings), metrics: Object.keys(RATED_METRICS), ...work };
      return measure({ ...bed, outside: undefined }, options);
    },
  );

  private readonly automatic = new Computed(
    this,
    () => [this.scored.value, this.set, this.open.review] as const,
    ([measurements, set], work) => measurements && this.correlate(measurements, set, work),
  );

  private get sets(): string[] {
    return store.study.settings.referenceSets.map(({ name }) => name);
  }

  private async correlate(
    measurements: Measurements,
    set: string | undefined,
    work: Work,
  ): Promise<Automatic> {
    const { review, items } = this.open;
    const scores = referenceSetTable(measurements, items.systems, this.sets);
    const { correlateMeasurements } = await import('../../src/analysis/correlate.ts');
    const metrics = Object.keys(RATED_METRICS).map((id) => metricFor(measurements, id, set));
    const human = humanScoresOf(review, items);
    const result = await correlateMeasurements({ ...measurements, metrics }, human, work);
    return { measurements, set, scores, correlations: ratingCorrelationTable(result, set) };
  }

  private async addCorrections(): Promise<void> {
    const { review, items } = this.open;
    const change = await activity.run('Adding', () => withCorrections(store.study, review, items));
    this.hasAddedSet = change !== undefined && (await changeText(change));
  }

  private renderAutomatic({ scores, correlations }: Automatic): TemplateResult {
    const choices: Choice<string | undefined>[] = [
      [undefined, ALL_REFERENCES],
      ...this.sets.map((name) => [name, name] as const),
    ];
    const field = selectField('Reference set', choices, this.set, (set) => (this.set = set));
    return html`${tableCard(scores)}
    ${tableCard(correlations, choices.length > 1 ? field : nothing)}`;
  }

  private renderCorrections(): Content {
    const count = correctionsOf(this.open.review, this.open.items).filter(({ length }) => length);
    if (count.length === 0) return nothing;
    return html`<div class="row">
        <button @click=${this.addCorrections}>Use the corrections as a reference set</button>
        <span class="hint">
          For ${plural(count.length, 'segment')}; the others keep their first reference. Scores
          against all references will then include them.
        </span>
      </div>
      ${this.hasAddedSet ? notice('info', `The reference set “${CORRECTIONS}” was added.`) : nothing}`;
  }

  private renderExports(report: Report): TemplateResult {
    const { review, items } = this.open;
    const { name } = store.study;
    const whole = (): Report => {
      const { scores, correlations } = this.automatic.value ?? {};
      const more = [scores, correlations].flatMap((table) => table ?? []);
      return { ...report, title: `${name}: human evaluation`, tables: [...report.tables, ...more] };
    };
    const results = (format: Format): TemplateResult =>
      html`<button @click=${() => saveReport(`${name} ratings`, format, whole)}>
        ${FORMATS[format].label}
      </button>`;
    const rows = (label: string, file: string, table: typeof ratingsTable): TemplateResult =>
      html`<button @click=${() => saveReport(file, 'tsv', () => reportOf(table(review, items)))}>
        ${label} as ${file}.tsv
      </button>`;
    return html`<section class="card stack exports">
      <h2>Export</h2>
      <div class="row">${REPORT_FORMATS.map(results)}</div>
      <div class="row">
        ${review.plan.scale.length > 0 ? rows('Ratings', 'human', ratingsTable) : nothing}
        ${review.plan.ranking ? rows('Rankings', 'rankings', rankingsTable) : nothing}
        <span class="hint"
          ><code>cotejo agree</code> and <code>cotejo correlate</code> read these.</span
        >
      </div>
      ${this.renderCorrections()}
    </section>`;
  }

  private renderContents(): TemplateResult {
    const jump = (selector: string): void => this.querySelector(selector)?.scrollIntoView();
    return html`<div class="row">
      <span class="hint">Below the ratings:</span>
      ${PARTS.map(
        ([label, selector]) =>
          html`<button class="quiet" @click=${() => jump(selector)}>${label}</button>`,
      )}
    </div>`;
  }

  private renderReport(report: Report | null): TemplateResult {
    if (!report) {
      const advice = html`<a href=${href('rating', 'raters')}>Hand out the work, or merge it.</a>`;
      return emptyState('Nothing has been rated yet', advice);
    }
    const isFolded = ({ title = '' }: Table): boolean => FOLDED.includes(title);
    const automatic = this.automatic.value;
    const unscored = 'This study has no references, so there are no automatic scores to compare.';
    return html`${noticeList(report.notices ?? [])} ${this.renderContents()}
      ${report.tables.filter((table) => !isFolded(table)).map((table) => tableCard(table))}
      ${report.tables.filter(isFolded).map(
        (table) =>
          html`<details>
            <summary>${table.title} (${table.rows.length})</summary>
            ${tableCard(table)}
          </details>`,
      )}
      ${this.scored.status('Scoring')}
      ${this.automatic.show('Correlating', (own) =>
        own ? this.renderAutomatic(own) : notice('info', unscored),
      )}
      ${this.renderExports(report)}
      <cj-rated-segments .measurements=${automatic?.measurements} .set=${automatic?.set}>
      </cj-rated-segments>`;
  }

  override render(): TemplateResult {
    return this.human.show('Measuring agreement', (report) => this.renderReport(report));
  }
}
