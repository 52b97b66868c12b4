import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Component, type Content } from '../ui/view.ts';

const ROW_HEIGHT = 64;
const ROWS_DRAWN = 24;
const PAGE = 8;
/** Browsers cannot lay out much more. A longer list scrolls faster than its scroll bar. */
const MAX_HEIGHT = 8_000_000;

/** A list box that draws only the rows in view. Fires `choose` with a segment. */
@customElement('cj-segment-list')
export class SegmentList extends Component {
  @property({ attribute: false }) segments: Int32Array = new Int32Array();
  @property({ attribute: false }) chosen = 0;
  @property({ attribute: false }) row!: (segment: number) => Content;
  @state() private scrolled = 0;
  @query('.segment-list') private box?: HTMLElement;

  private get height(): number {
    return Math.min(MAX_HEIGHT, this.segments.length * ROW_HEIGHT);
  }

  /** Pixels of rows for each pixel of scrolling. */
  private get speed(): number {
    const inView = this.box?.clientHeight ?? 0;
    if (this.height < MAX_HEIGHT) return 1;
    return (this.segments.length * ROW_HEIGHT - inView) / (this.height - inView);
  }

  protected override updated(changes: PropertyValues<this>): void {
    if (!this.box || !(changes.has('chosen') || changes.has('segments'))) return;
    const top = this.segments.indexOf(this.chosen) * ROW_HEIGHT;
    const least = top + ROW_HEIGHT - this.box.clientHeight;
    const wanted = Math.min(top, Math.max(least, this.box.scrollTop * this.speed));
    this.box.scrollTop = wanted / this.speed;
  }

  private pressed(event: KeyboardEvent): void {
    const { length } = this.segments;
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE,
      PageUp: -PAGE,
      End: length,
      Home: -length,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    const place = this.segments.indexOf(this.chosen) + steps[event.key as keyof typeof steps];
    this.emit('choose', this.segments[Math.max(0, Math.min(length - 1, place))]);
  }

  override render(): TemplateResult {
    const { segments, chosen, scrolled, speed } = this;
    const reached = Math.min(segments.length - 1, Math.floor((scrolled * speed) / ROW_HEIGHT));
    const first = Math.max(0, reached - 4);
    const drawn = [...segments.subarray(first, first + ROWS_DRAWN)];
    const offset = scrolled + first * ROW_HEIGHT - scrolled * speed;
    return html`<div
      class="segment-list"
      role="listbox"
      aria-label="Segments"
      aria-activedescendant=${drawn.includes(chosen) ? `segment-${chosen}` : nothing}
      tabindex="0"
      @scroll=${() => (this.scrolled = this.box?.scrollTop ?? 0)}
      @keydown=${this.pressed}
    >
      <div .style=${`height: ${this.height}px; --row: ${ROW_HEIGHT}px; --offset: ${offset}px`}>
        ${drawn.map(
          (segment, i) =>
            html`<div
              id="segment-${segment}"
              role="option"
              aria-selected=${segment === chosen}
              aria-posinset=${first + i + 1}
              aria-setsize=${segments.length}
              @click=${() => this.emit('choose', segment)}
            >
              ${this.row(segment)}
            </div>`,
        )}
      </div>
    </div>`;
  }
}
