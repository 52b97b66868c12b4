import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Table } from '../../src/report/table.ts';
import { activity } from '../state/activity.ts';
import { Computed } from './computed.ts';
import { download, fileName } from './download.ts';
import { chartFile, drawChart, type ChartSpec } from './plot.ts';
import { dataTable } from './table.ts';
import { Component } from './view.ts';

/** A chart that fills its width and can be saved as SVG. It is drawn again when `spec` changes. */
@customElement('cj-chart')
export class Chart extends Component {
  @property() heading = '';
  @property() caption = '';
  @property({ attribute: false }) spec!: ChartSpec;
  /** The chart's figures, for those who would rather read them. */
  @property({ attribute: false }) table?: Table;
  /** Lines for its file: what the page around the chart says of it. */
  @property({ attribute: false }) notes: readonly string[] = [];
  @state() private width = 0;

  private readonly resizing = new ResizeObserver(() =>
    requestAnimationFrame(() => (this.width = this.querySelector('.plot')?.clientWidth ?? 0)),
  );

  private readonly drawing = new Computed(
    this,
    () => [this.spec, this.width] as const,
    ([spec, width]) => (width > 0 ? drawChart(spec, this.heading, width) : undefined),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizing.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizing.disconnect();
  }

  private save(): void {
    const { spec, heading, caption, notes } = this;
    void activity.alongside('Drawing', async () =>
      download(fileName(heading, '.svg'), await chartFile(spec, heading, [caption, ...notes])),
    );
  }

  override render(): TemplateResult {
    return html`<figure class="card stack">
      <figcaption class="heading">
        <div>
          <h2 translate="no">${this.heading}</h2>
          ${this.caption ? html`<p class="hint">${this.caption}</p>` : nothing}
        </div>
        <button class="quiet" @click=${this.save}>Save SVG</button>
      </figcaption>
      <div class="plot" translate="no">${this.drawing.show('Drawing', (svg) => html`${svg}`)}</div>
      ${
        this.table
          ? html`<details>
              <summary class="hint">The figures</summary>
              ${dataTable(this.heading, this.table)}
            </details>`
          : nothing
      }
    </figure>`;
  }
}
