import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Bounds, Filter } from '../../src/analysis/explore/filter.ts';
import { plural } from '../../src/base/wording.ts';
import { store } from '../state/store.ts';
import {
  checkbox,
  indexed,
  numberField,
  selectField,
  textField,
  type Choice,
} from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';

/** A longer menu would stall the page, and be no help. */
const MAX_DOCUMENTS_LISTED = 1000;

function change(part: Filter): void {
  void store.setFilter({ ...store.filter, ...part });
}

function boundsText({ min, max }: Bounds = {}): string {
  if (min === undefined) return max === undefined ? '' : `up to ${max}`;
  return max === undefined ? `${min} or more` : `${min} to ${max}`;
}

function boundsFields(name: string, bounds: Bounds, set: (bounds: Bounds) => void): Content {
  return html`<div class="row fields">
    ${numberField(`${name}, from`, bounds.min, (min) => set({ ...bounds, min }))}
    ${numberField(`${name}, to`, bounds.max, (max) => set({ ...bounds, max }))}
  </div>`;
}

/** The filter that every tab's statistics follow. */
@customElement('cj-filter-bar')
export class FilterBar extends Tab {
  @state() private expanded = false;

  private labelOf(metric: string): string {
    return this.results.measurements.metrics.find(({ key }) => key === metric)?.label ?? metric;
  }

  private renderDocuments(): Content {
    const names = [...new Set(this.results.bed.documents?.lines)];
    if (names.length === 0) return nothing;
    const { document } = store.filter;
    if (names.length > MAX_DOCUMENTS_LISTED) {
      return textField('Document', document ?? '', (name) =>
        change({ document: name || undefined }),
      );
    }
    const choices: Choice<string | undefined>[] = [
      [undefined, 'All'],
      ...names.map((name) => [name, name] as const),
    ];
    return selectField('Document', choices, document, (name) => change({ document: name }));
  }

  private renderMore(): TemplateResult {
    const { bed, measurements } = this.results;
    const { systems } = measurements;
    const { filter, focus, metric } = store;
    const places: Choice<Filter['within']>[] = [
      [undefined, 'All text'],
      ...(bed.source ? [['source', 'The source'] as const] : []),
      ['references', 'The references'],
      ...indexed(systems),
    ];
    const set = boundsText(filter.score) ? filter.score : undefined;
    const score = set ?? { metric: metric.key, system: focus.system };
    const wins = filter.wins ?? { metric: metric.key, system: focus.system, rival: focus.rival };
    const beats = html`Only where ${userName(systems[wins.system])} beats
    ${userName(systems[wins.rival])} on ${userName(this.labelOf(wins.metric))}`;
    return html`<div class="card stack">
      <div class="row fields">
        ${selectField('Search in', places, filter.within, (within) => change({ within }))}
        ${guard([filter.document], () => this.renderDocuments())}
        ${boundsFields('Words', filter.length ?? {}, (length) => change({ length }))}
        ${boundsFields(
          `${this.labelOf(score.metric)} of ${systems[score.system]}`,
          set ?? {},
          (bounds) => change({ score: { ...score, ...bounds } }),
        )}
      </div>
      ${
        systems.length > 1
          ? checkbox(beats, filter.wins !== undefined, (on) =>
              change({ wins: on ? wins : undefined }),
            )
          : nothing
      }
    </div>`;
  }

  private renderChips(): Content {
    const { systems } = this.results.measurements;
    const { within, document, length, score, wins } = store.filter;
    const chips: Partial<Record<keyof Filter, string | false>> = {
      within:
        within !== undefined &&
        `in ${typeof within === 'number' ? systems[within] : `the ${within}`}`,
      document: document !== undefined && `document ${document}`,
      length: boundsText(length) && `${boundsText(length)} words`,
      score:
        score &&
        boundsText(score) &&
        `${this.labelOf(score.metric)} of ${systems[score.system]} ${boundsText(score)}`,
      wins:
        wins &&
        `${systems[wins.system]} beats ${systems[wins.rival]} on ${this.labelOf(wins.metric)}`,
    };
    return Object.entries(chips).map(([key, text]) =>
      text
        ? html`<button class="chip" @click=${() => change({ [key]: undefined })}>
            <span class="visually-hidden">Remove the filter</span> ${userName(text)}
          </button>`
        : nothing,
    );
  }

  override render(): TemplateResult {
    const { segments, measurements } = this.results;
    const all = plural(measurements.segments, 'segment');
    return html`<div class="stack tight" role="search">
      <div class="row filter">
        ${textField('Search the segments', store.filter.text ?? '', (text) => change({ text }), {
          type: 'search',
          hideLabel: true,
          placeholder: 'Search the segments',
        })}
        <button
          class="quiet"
          aria-expanded=${this.expanded}
          @click=${() => (this.expanded = !this.expanded)}
        >
          More filters
        </button>
        ${this.renderChips()}
        <span class="hint count" role="status"
          >${segments ? `${segments.length.toLocaleString('en')} of ${all}` : `All ${all}`}</span
        >
        ${segments ? html`<button class="quiet" @click=${() => store.setFilter({})}>Clear</button>` : nothing}
      </div>
      ${this.expanded ? this.renderMore() : nothing}
    </div>`;
  }
}
