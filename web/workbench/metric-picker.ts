import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LEVELS, type Level, type MetricDefinition } from '../../src/metrics/metric.ts';
import type { Context } from '../../src/metrics/options.ts';
import { DEFAULT_METRICS, defaultMetrics, REGISTRY } from '../../src/metrics/registry.ts';
import { settingsOf } from '../../src/metrics/selection.ts';
import type { TestBed } from '../../src/model/testbed.ts';
import {
  parseChoice,
  usableMetrics,
  whyUnusable,
  writeChoice,
} from '../../src/study/metric-choice.ts';
import { emptyState } from '../ui/feedback.ts';
import { checkbox, selectField, textField } from '../ui/fields.ts';
import { Component, type Content } from '../ui/view.ts';

const LEVEL_NAMES: Record<Level, [name: string, compares: string]> = {
  lexical: ['Lexical', 'words and characters'],
  'shallow-syntactic': ['Shallow syntactic', 'tags, lemmas and chunks'],
  syntactic: ['Syntactic', 'dependency and constituency trees'],
  'shallow-semantic': ['Shallow semantic', 'names and who does what'],
  semantic: ['Semantic', 'meaning'],
  neural: ['Neural', 'meaning, by a multilingual model'],
  combined: ['Combined', 'several levels in one score'],
};

/** Chooses metrics from the registry, with their options. Fires `choose` with the new list. */
@customElement('cj-metric-picker')
export class MetricPicker extends Component {
  @property({ attribute: false }) chosen: readonly string[] = [];
  @property({ attribute: false }) context: Context = { synonyms: [] };
  @property({ attribute: false }) bed?: TestBed;
  @state() private query = '';
  /** The place in `chosen` of the metric whose options are shown. */
  @state() private editing?: number;

  private choose(chosen: readonly string[], editing?: number): void {
    this.editing = editing;
    this.emit('choose', chosen);
  }

  private has(id: string): boolean {
    return this.chosen.some((text) => parseChoice(text).definition?.id === id);
  }

  private toggle(ids: string[], on: boolean): void {
    const without = this.chosen.filter(
      (text) => !ids.includes(parseChoice(text).definition?.id ?? ''),
    );
    this.choose(on ? [...this.chosen, ...ids.filter((id) => !this.has(id))] : without);
  }

  private renderOptionFields(place: number): Content {
    const { definition, given } = parseChoice(this.chosen[place] ?? '');
    if (place >= this.chosen.length) return nothing;
    const remove = html`<button @click=${() => this.choose(this.chosen.toSpliced(place, 1))}>
      Remove
    </button>`;
    if (!definition) return html`<div class="options">${remove}</div>`;
    const settings = settingsOf(definition, this.context, given);
    const fields = Object.entries(definition.options).map(([name, { help, values }]) => {
      const set = (value: string): void => {
        const text = writeChoice(definition, { ...given, [name]: value }, this.context);
        this.choose(this.chosen.with(place, text), place);
      };
      const field = values
        ? selectField(
            name,
            values.map((value) => [value, value] as const),
            settings[name],
            set,
          )
        : textField(name, settings[name], set, { whenDone: true });
      return html`<div class="stack tight">${field}<span class="hint">${help}</span></div>`;
    });
    return html`<fieldset class="options stack" aria-label="Options of ${definition.label}">
      <div class="option-fields">
        ${fields.length > 0 ? fields : `${definition.label} has no options.`}
      </div>
      <div class="row">
        ${remove}
        ${
          fields.length > 0
            ? html`<button
                @click=${() => this.choose([...this.chosen, definition.id], this.chosen.length)}
              >
                Add it again, with other options
              </button>`
            : nothing
        }
      </div>
    </fieldset>`;
  }

  private renderChosen(): TemplateResult {
    const chip = (text: string, place: number): TemplateResult => {
      const { definition, options } = parseChoice(text);
      const isOpen = this.editing === place;
      return html`<button
        class="chip menu"
        translate="no"
        aria-expanded=${isOpen}
        @click=${() => (this.editing = isOpen ? undefined : place)}
      >
        ${definition?.label ?? text} ${options && `(${options})`}
        <span class="visually-hidden">options</span>
      </button>`;
    };
    return html`<div class="row">${this.chosen.map(chip)}</div>
      ${this.editing === undefined ? nothing : this.renderOptionFields(this.editing)}`;
  }

  private renderMetric(definition: MetricDefinition, sharedReason: string | undefined): Content {
    const { id, label, description, higherIsBetter } = definition;
    const reason = whyUnusable(definition, this.context, this.bed);
    const checked = this.has(id);
    return html`<li>
      ${checkbox(html`<span translate="no">${label}</span>`, checked, (on) => this.toggle([id], on), Boolean(reason) && !checked)}
      <p class="hint">
        ${description} ${higherIsBetter ? 'Higher' : 'Lower'} is better.
        ${reason && reason !== sharedReason ? html`<span class="doubt">Not available. ${reason}</span>` : nothing}
      </p>
    </li>`;
  }

  private renderLevel(level: Level, found: MetricDefinition[]): Content {
    const members = found.filter((definition) => definition.level === level);
    if (members.length === 0) return nothing;
    const reasons = members.map((definition) => whyUnusable(definition, this.context, this.bed));
    const sharedReason = new Set(reasons).size === 1 ? reasons[0] : undefined;
    const usable = members.filter((_, i) => !reasons[i]).map(({ id }) => id);
    const count = members.filter(({ id }) => this.has(id)).length;
    const [name, compares] = LEVEL_NAMES[level];
    const lacking =
      this.context.language || !sharedReason?.includes('language')
        ? 'not available'
        : 'needs a language';
    return html`<details class="level" ?open=${this.query.trim() !== ''}>
      <summary>
        ${name} <span class="hint">${compares}</span>
        <span class="badge ${count > 0 ? 'good' : ''}"
          >${usable.length + count > 0 ? `${count} of ${members.length}` : lacking}</span
        >
      </summary>
      ${sharedReason ? html`<p class="hint doubt">${sharedReason}</p>` : nothing}
      ${
        usable.length > 1
          ? checkbox(
              `All ${name.toLowerCase()} metrics`,
              usable.every((id) => this.has(id)),
              (on) => this.toggle(usable, on),
            )
          : nothing
      }
      <ul class="bare">
        ${members.map((definition) => this.renderMetric(definition, sharedReason))}
      </ul>
    </details>`;
  }

  override render(): TemplateResult {
    const wanted = this.query.trim().toLowerCase();
    const found = REGISTRY.filter(({ id, label, description }) =>
      `${id} ${label} ${description}`.toLowerCase().includes(wanted),
    );
    const usable = usableMetrics(this.context, this.bed);
    return html`<section class="card stack">
      <div class="heading">
        <div>
          <h2>Metrics</h2>
          <p class="hint">Press a chosen metric to set its options.</p>
        </div>
        <div>
          <button
            class="quiet"
            @click=${() => this.choose(this.bed ? defaultMetrics(this.bed) : DEFAULT_METRICS)}
          >
            The usual
          </button>
          <button
            class="quiet"
            @click=${() =>
              this.toggle(
                usable.map(({ id }) => id),
                true,
              )}
          >
            All available
          </button>
        </div>
      </div>
      ${this.renderChosen()}
      ${textField('Find a metric', this.query, (query) => (this.query = query), { type: 'search', hideLabel: true, placeholder: `Find among ${REGISTRY.length} metrics` })}
      <div>
        ${found.length > 0 ? LEVELS.map((level) => this.renderLevel(level, found)) : emptyState('No metric matches')}
      </div>
    </section>`;
  }
}
