import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { listSegments, type Listing, type Order } from '../../src/analysis/explore/order.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { selectField, type Choice } from '../ui/fields.ts';
import { Tab, type Content } from '../ui/view.ts';
import { metricField, rivalField, scoreText, signed, systemField } from './pickers.ts';
import './segment-detail.ts';
import './segment-list.ts';
import './segments.css';

const ORDERS: Choice<Order>[] = [
  ['position', 'Position'],
  ['worst', 'Worst first'],
  ['best', 'Best first'],
  ['longest', 'Longest first'],
  ['shortest', 'Shortest first'],
];

const PAIR_ORDERS: Choice<Order>[] = [
  ['lead', 'Largest lead first'],
  ['loss', 'Largest loss first'],
];

/** More than a row can show, and little enough to lay out quickly. */
const PREVIEW_LENGTH = 240;

@customElement('cj-segments')
export default class SegmentExplorer extends Tab {
  private listedOrder = store.focus.order;

  private readonly listing = new Computed(
    this,
    () =>
      [
        this.results,
        store.metric,
        store.focus.system,
        store.focus.rival,
        store.focus.order,
      ] as const,
    async ([results, metric, system, rival, order], { signal }) => {
      const listing = await listSegments(results, { metric, system, rival }, order, signal);
      signal.throwIfAborted();
      // A new order starts from its top; otherwise the chosen segment stays, if it is listed.
      if (order !== this.listedOrder || !listing.segments.includes(store.focus.segment)) {
        store.setFocus({ segment: listing.segments[0] ?? 0 });
      }
      this.listedOrder = order;
      return listing;
    },
  );

  private renderRow({ scores, leads }: Listing, segment: number): Content {
    const { systems } = this.results.bed;
    const { metric, focus } = store;
    const lead = leads[segment];
    const text = systems[focus.system].lines[segment].slice(0, PREVIEW_LENGTH);
    return html`<span class="hint">${segment + 1}</span>
      <span class="preview" dir="auto" translate="no">${text}</span>
      <span class="number">
        ${scoreText(metric, scores[segment])}
        ${
          systems.length > 1
            ? html`<small class=${lead > 0 ? 'ahead' : lead < 0 ? 'behind' : ''}>
                <span class="visually-hidden">lead</span> ${signed(metric, lead)}
              </small>`
            : nothing
        }
      </span>`;
  }

  private renderExplorer(listing: Listing): TemplateResult {
    const { segment } = store.focus;
    return html`<div class="explorer">
      <div class="stack tight">
        <cj-segment-list
          .segments=${listing.segments}
          .chosen=${segment}
          .row=${(shown: number) => this.renderRow(listing, shown)}
          @choose=${({ detail }: CustomEvent<number>) => store.setFocus({ segment: detail })}
        ></cj-segment-list>
        <p class="hint">
          <kbd>↑</kbd> <kbd>↓</kbd> move through the list.
          ${this.results.bed.systems.length > 1 ? 'Under each score is the lead over the other system.' : ''}
        </p>
      </div>
      <cj-segment-detail .segment=${segment}></cj-segment-detail>
    </div>`;
  }

  override render(): TemplateResult {
    const orders = this.results.bed.systems.length > 1 ? [...ORDERS, ...PAIR_ORDERS] : ORDERS;
    return html`<div class="stack">
      <div class="row fields">
        ${metricField()} ${systemField()} ${rivalField()}
        ${selectField('Sort by', orders, store.focus.order, (order) => store.setFocus({ order }))}
      </div>
      ${this.listing.show('Sorting', (listing) => this.renderExplorer(listing))}
    </div>`;
  }
}
