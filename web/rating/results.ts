import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { analyseJudgements } from '../../src/analysis/agreement/analyse.ts';
import type { Measurements } from '../../src/metrics/measurements.ts';
import { segmentCount } from '../../src/model/testbed.ts';
import { defaultMetrics } from '../../src/metrics/registry.ts';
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
import {
  CORRECTIONS,
  correctionsOf,
  withCorrections,
  type CorrectionSet,
} from '../../src/rating/corrections.ts';
import { humanScoresOf, judgementsOf } from '../../src/rating/judged.ts';
import { rankingsTable, ratingsTable } from '../../src/rating/tables.ts';
import { plural } from '../../src/base/wording.ts';
import type { Work } from '../state/activity.ts';
import { href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState, notice, noticeList } from '../ui/feedback.ts';
import { selectField, type Choice } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';
import { drafts } from './drafts.ts';
import { reportOf, saveReport } from './parts.ts';
import './segment-view.ts';
import { RoundView } from './state.ts';
import { tableCard } from './table-card.ts';

const REPORT_FORMATS: Format[] = ['html', 'xlsx', 'latex', 'markdown', 'json'];
/** The segment view shows what these list, and more. */
const FOLDED = ['Pairs of raters', 'Rated dangerous by any rater'];

const PARTS = [
  ['Automatic scores', '.computed .computed'],
  ['Exports', '.exports'],
  ['Segments', 'cj-rated-segments'],
];

/** `segments` are those that were scored, where that is not all. */
interface Scored extends Partial<Pick<CorrectionSet, 'segments'>> {
  measurements: Measurements;
  sets: string[];
}

interface Automatic extends Scored {
  set?: string;
  scores: Table;
  correlations: Table;
}

@customElement('cj-rating-results')
export class RatingResults extends RoundView {
  /** The reference set for the correlations and the segments. */
  @state() private set?: string;
  private added?: string;

  private readonly human = new Computed(
    this,
    () => [this.open.round, this.open.items] as const,
    async ([round, items], work) => {
      const judgements = judgementsOf(round, items);
      const isEmpty = judgements.ratings.length + judgements.rankings.length === 0;
      return isEmpty ? null : agreementReport(await analyseJudgements(judgements, work));
    },
  );

  private readonly scored = new Computed(
    this,
    () => {
      const { round, items } = this.open;
      return [items, store.study.settings, drafts().scoresCorrections && round] as const;
    },
    async ([items, own, round], work): Promise<Scored | null> => {
      const corrected = round ? withCorrections({ settings: own }, round, items) : undefined;
      const { bed, settings } = corrected ?? { bed: items.bed, settings: own };
      if (bed.references.length === 0) return null;
      const { measure } = await import('../../src/metrics/engine/measure.ts');
      const options = { ...measureOptions(settings), metrics: Object.keys(RATED_METRICS), ...work };
      return {
        measurements: await measure({ ...bed, outside: undefined }, options),
        sets: settings.referenceSets.map(({ name }) => name),
        segments: corrected?.segments,
      };
    },
  );

  private readonly automatic = new Computed(
    this,
    () => [this.scored.value, this.set, this.open.round] as const,
    ([scored, set], work) => scored && this.correlate(scored, set, work),
  );

  private async correlate(scored: Scored, set: string | undefined, work: Work): Promise<Automatic> {
    const { round, items } = this.open;
    const { measurements, sets, segments } = scored;
    const scores = referenceSetTable(measurements, items.systems, sets);
    if (segments) {
      scores.notes = [
        `Over ${segments.length} of ${plural(segmentCount(items.bed), 'segment')}: the others have ` +
          'no correction to score against. A higher BLEU is better, and a lower WER or TER.',
      ];
    }
    const { correlateMeasurements } = await import('../../src/analysis/correlate.ts');
    const metrics = Object.keys(RATED_METRICS).map((id) => metricFor(measurements, id, set));
    const human = humanScoresOf(round, items).map((own) => segments?.map((at) => own[at]) ?? own);
    const result = await correlateMeasurements({ ...measurements, metrics }, human, work);
    return { ...scored, set, scores, correlations: ratingCorrelationTable(result, set) };
  }

  private async addCorrections(): Promise<void> {
    const { round, items } = this.open;
    const { bed, settings, segments } = withCorrections(store.study, round, items);
    const isPartial = segments.length < segmentCount(items.bed);
    drafts().scoresCorrections = isPartial;
    const metrics = settings.metrics.length > 0 ? settings.metrics : defaultMetrics(bed);
    const isAdded = isPartial || (await store.rescore({ bed, settings: { ...settings, metrics } }));
    const limit = isPartial
      ? ` It has ${segments.length} of ${plural(segmentCount(items.bed), 'segment')}, so it is used ` +
        'here and not in the workbench.'
      : '';
    this.added = isAdded ? `The reference set “${CORRECTIONS}” was added.${limit}` : undefined;
    this.requestUpdate();
  }

  private renderAutomatic({ scores, correlations, sets }: Automatic): TemplateResult {
    const choices: Choice<string | undefined>[] = [
      [undefined, ALL_REFERENCES],
      ...sets.map((name) => [name, name] as const),
    ];
    const field = selectField('Reference set', choices, this.set, (set) => (this.set = set));
    return html`${tableCard(scores)}
    ${tableCard(correlations, choices.length > 1 ? field : nothing)}`;
  }

  private renderCorrections(): Content {
    const count = correctionsOf(this.open.round, this.open.items).filter(({ length }) => length);
    if (count.length === 0) return nothing;
    return html`<div class="row">
        <button @click=${this.addCorrections}>Use the corrections as a reference set</button>
        <span class="hint">
          For ${plural(count.length, 'segment')}; the others keep their first reference or, without
          one, a translation that every rater gave the best rating. Scores against all references
          will then include them.
        </span>
      </div>
      ${this.added ? notice('info', this.added) : nothing}`;
  }

  private renderExports(report: Report): TemplateResult {
    const { round, items } = this.open;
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
      html`<button @click=${() => saveReport(file, 'tsv', () => reportOf(table(round, items)))}>
        ${label} as ${file}.tsv
      </button>`;
    return html`<section class="card stack exports">
      <h2>Export</h2>
      <div class="row">${REPORT_FORMATS.map(results)}</div>
      <div class="row">
        ${round.plan.scale.length > 0 ? rows('Ratings', 'human', ratingsTable) : nothing}
        ${round.plan.ranking ? rows('Rankings', 'rankings', rankingsTable) : nothing}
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
      <cj-rated-segments
        .measurements=${automatic?.measurements}
        .scored=${automatic?.segments}
        .set=${automatic?.set}
      >
      </cj-rated-segments>`;
  }

  override render(): TemplateResult {
    return this.human.show('Measuring agreement', (report) => this.renderReport(report));
  }
}
