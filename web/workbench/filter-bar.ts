import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { conditionsInWords } from '../../src/analysis/explore/filter-words.ts';
import { isBounded, type Bounds, type Filter } from '../../src/analysis/explore/filter.ts';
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
const MAX_VALUES_LISTED = 1000;

function change(part: Filter): void {
  void store.setFilter({ ...store.filter, ...part });
}

function valueField(
  label: string,
  lines: readonly string[],
  chosen: string | undefined,
  choose: (value: string | undefined) => void,
): Content {
  const values = [...new Set(lines)];
  if (values.length > MAX_VALUES_LISTED)
    return textField(label, chosen ?? '', (value) => choose(value || undefined));
  const choices: Choice<string | undefined>[] = [
    [undefined, 'All'],
    ...values.map((value) => [value, value || '(blank)'] as const),
  ];
  return selectField(label, choices, chosen, choose);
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

  private renderColumns(): Content {
    const { documents, labels: columns = [] } = this.results.bed;
    const { document, labels = {} } = store.filter;
    return [
      documents
        ? valueField('Document', documents.lines, document, (name) => change({ document: name }))
        : nothing,
      columns.map(({ name, lines }) =>
        valueField(name, lines, new Map(Object.entries(labels)).get(name), (value) =>
          change({ labels: { ...store.filter.labels, [name]: value } }),
        ),
      ),
    ];
  }

  private renderMore(): TemplateResult {
    const { bed, measurements } = this.results;
    const { systems } = measurements;
    const { filter, focus, metric } = store;
    const places: Choice<Filter['within']>[] = [
      [undefined, 'All text'],
      ...(bed.source ? [['source', 'The source'] as const] : []),
      ...(bed.references.length > 0 ? [['references', 'The references'] as const] : []),
      ...indexed(systems),
    ];
    const set = isBounded(filter.score) ? filter.score : undefined;
    const score = set ?? { metric: metric.key, system: focus.system };
    const wins = filter.wins ?? { metric: metric.key, system: focus.system, rival: focus.rival };
    const beats = html`Only where ${userName(systems[wins.system])} beats
    ${userName(systems[wins.rival])} on ${userName(this.labelOf(wins.metric))}`;
    return html`<div class="card stack">
      <div class="row fields">
        ${selectField('Search in', places, filter.within, (within) => change({ within }))}
        ${guard([filter.document, filter.labels], () => this.renderColumns())}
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

  /** The search has its own field, which shows it. */
  private renderChips(): Content {
    const { filter } = store;
    const conditions = conditionsInWords(
      { ...filter, text: filter.within === undefined ? undefined : filter.text },
      this.results.measurements,
    );
    return conditions.map(
      ({ text, removal }) =>
        html`<button class="chip" @click=${() => change(removal)}>
          <span class="visually-hidden">Remove the filter</span> ${userName(text)}
        </button>`,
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
