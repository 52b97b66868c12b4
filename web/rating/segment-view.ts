// Each segment's outputs, with the ratings beside the automatic scores.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { segmentScores, type Measurements } from '../../src/metrics/measurements.ts';
import { shownRating } from '../../src/rating/queue.ts';
import { ratedSegments, type RatedOutput, type RatedSegment } from '../../src/rating/segments.ts';
import { formatNumber } from '../../src/report/numbers.ts';
import { metricFor, RATED_METRICS } from '../../src/report/rated-metric-tables.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState } from '../ui/feedback.ts';
import { selectField } from '../ui/fields.ts';
import { scrollable } from '../ui/table.ts';
import { userName, userText } from '../ui/text.ts';
import { moreButton, ratingBadges, remarks } from './parts.ts';
import { RoundView } from './state.ts';

const PAGE = 5;

const FILTERS: [(output: RatedOutput) => boolean, string][] = [
  [() => true, 'All outputs'],
  [({ isDangerous }) => isDangerous, 'Rated dangerous by anyone'],
  [({ isDisputed }) => isDisputed, 'Raters disagree'],
  [({ entries }) => entries.some((one) => one.comment || one.correction), 'With a remark'],
];

/** For each metric and system, each segment's score. */
type Scores = (number | null)[][][];

@customElement('cj-rated-segments')
export class RatedSegments extends RoundView {
  @property({ attribute: false }) measurements?: Measurements;
  /** The segments that were measured, where that is not all. */
  @property({ attribute: false }) scored?: number[];
  @property() set?: string;
  @state() private filter = FILTERS[0][0];
  @state() private shown = PAGE;

  private readonly rated = new Computed(
    this,
    () => [this.open.round, this.open.items, this.measurements, this.set] as const,
    ([round, items, measurements, set]) => ({
      segments: ratedSegments(round, items),
      scores: Object.keys(measurements ? RATED_METRICS : {}).map((id) => {
        const metric = metricFor(measurements as Measurements, id, set);
        return metric.statistics.map((_, system) => segmentScores(metric, system));
      }),
    }),
  );

  private renderSegment(
    { segment, source, outputs }: RatedSegment,
    scores: Scores,
  ): TemplateResult {
    const { round, items } = this.open;
    const at = this.scored?.indexOf(segment) ?? segment;
    const row = ({ system, item, entries, majority }: RatedOutput): TemplateResult =>
      html`<tr>
        <th scope="row">${userName(items.nameOf(system))}</th>
        <td class="output">
          ${userText(item.translation)}
          ${ratingBadges(entries.map((entry) => shownRating(round.plan, entry)))}
          ${remarks(entries)}
        </td>
        <td>${entries.length > 0 ? userName(majority ?? 'no agreement') : 'not rated'}</td>
        ${scores.map((own) => html`<td class="number">${formatNumber(own[system][at] ?? null, 1)}</td>`)}
      </tr>`;
    return html`<tbody>
      <tr class="source">
        <th scope="rowgroup">${segment + 1}</th>
        <td colspan=${2 + scores.length}>${userText(source)}</td>
      </tr>
      ${outputs.filter(this.filter).map(row)}
    </tbody>`;
  }

  private renderList(all: RatedSegment[], scores: Scores): TemplateResult {
    const segments = all.filter(({ outputs }) => outputs.some(this.filter));
    if (segments.length === 0) return emptyState('No output is of this kind');
    const headings = scores.length > 0 ? Object.values(RATED_METRICS) : [];
    const table = html`<table class="rated">
      <thead>
        <tr>
          <th>segment</th>
          <th>text and ratings</th>
          <th>majority</th>
          ${headings.map((heading) => html`<th class="number">${heading}</th>`)}
        </tr>
      </thead>
      ${segments.slice(0, this.shown).map((one) => this.renderSegment(one, scores))}
    </table>`;
    return html`${scrollable('Segments', table)}
    ${moreButton(this.shown, segments.length, () => (this.shown *= 3))}`;
  }

  override render(): TemplateResult {
    const { value } = this.rated;
    return html`<section class="card stack">
      <div class="heading">
        <h2>Segments</h2>
        ${selectField('Show', FILTERS, this.filter, (filter) => (this.filter = filter))}
      </div>
      ${this.rated.status('Listing')}
      ${value ? this.renderList(value.segments, value.scores) : nothing}
    </section>`;
  }
}
