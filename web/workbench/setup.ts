import { type Notice } from '../../src/base/notices.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { languageName, pairOf } from '../../src/base/tags.ts';
import { contextOf, forecast, mayOverride } from '../../src/study/forecast.ts';
import { fitted } from '../../src/study/renaming.ts';
import type { StudySettings } from '../../src/storage/study.ts';
import { segmentCount, type TestBed } from '../../src/model/testbed.ts';
import { plural } from '../../src/base/wording.ts';
import { activity } from '../state/activity.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { notice, noticeList } from '../ui/feedback.ts';
import { checkbox, textField } from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import type { Setup } from './intake.ts';
import './metric-picker.ts';
import './own-files.ts';
import './setup.css';

type ReferenceSet = StudySettings['referenceSets'][number];

const LANGUAGES = 'ar cs de en es fr he hi it ja ko nl pl pt ru th tr uk vi zh'.split(' ');

/** The settings of a study, and the notices before scoring. Fires `setup` and `score`. */
@customElement('cj-setup')
export class SetupForm extends View {
  @property({ attribute: false }) setup!: Setup;
  /** Absent while the files do not make a test bed. */
  @property({ attribute: false }) bed?: TestBed;
  @property({ attribute: false }) notices: readonly Notice[] = [];
  /** What must be answered before scoring. */
  @property({ attribute: false }) question?: string;

  private isOverrideShown = mayOverride(store.failure);

  private readonly outlook = new Computed(
    this,
    () => [this.bed, this.setup.settings] as const,
    ([bed, settings]) => (bed ? forecast(bed, fitted(settings, bed)) : { notices: [] }),
  );

  private change(part: Partial<StudySettings>): void {
    this.emit<Setup>('setup', { ...this.setup, settings: { ...this.setup.settings, ...part } });
  }

  private renderStudy(): TemplateResult {
    const { name, settings } = this.setup;
    const language = (label: string, key: 'lang' | 'sourceLang', placeholder: string): Content =>
      textField(
        label,
        settings[key] ?? '',
        (tag, input) => {
          const [sourceLang, lang] = pairOf(tag) ?? [];
          const part = lang ? { sourceLang, lang } : { [key]: tag.trim() || undefined };
          input.value = part[key] ?? '';
          this.change(part);
        },
        {
          list: 'languages',
          placeholder,
          whenDone: true,
        },
      );
    return html`<section class="card stack">
      <h2>Study</h2>
      ${textField('Name of the study', name, (text) => this.emit<Setup>('setup', { name: text, settings }))}
      <div class="row fields">
        ${language('Target language', 'lang', 'en, es-419, zh…')}
        ${language('Source language', 'sourceLang', 'optional')}
      </div>
      <p class="hint">
        The target language chooses tokenizers and stemmers, and which metrics are available.
      </p>
      <datalist id="languages">
        ${LANGUAGES.map((tag) => html`<option value=${tag}>${languageName(tag)}</option>`)}
      </datalist>
    </section>`;
  }

  private renderSet(set: ReferenceSet, place: number, names: string[]): TemplateResult {
    const sets = this.setup.settings.referenceSets;
    const edit = (part: Partial<ReferenceSet>): void =>
      this.change({ referenceSets: sets.with(place, { ...set, ...part }) });
    const member = (name: string): Content =>
      checkbox(userName(name), set.references.includes(name), (on) =>
        edit({
          references: names.filter((one) => (one === name ? on : set.references.includes(one))),
        }),
      );
    return html`<fieldset class="row" aria-label="Reference set ${place + 1}">
      ${textField(`Name of set ${place + 1}`, set.name, (name) => edit({ name }), { hideLabel: true, whenDone: true })}
      ${names.map(member)}
      <button
        class="quiet"
        @click=${() => this.change({ referenceSets: sets.toSpliced(place, 1) })}
      >
        Remove
      </button>
    </fieldset>`;
  }

  private renderSets(): Content {
    const names = this.bed?.references.map(({ name }) => name) ?? [];
    const sets = this.setup.settings.referenceSets;
    if (names.length < 2 && sets.length === 0) return nothing;
    const first = names[sets.length % names.length];
    const added = { name: `set-${sets.length + 1}`, references: [first] };
    return html`<section class="card stack">
      <div>
        <h2>Reference sets</h2>
        <p class="hint">
          Conclusions can change with the references. Each metric is scored against all of them, and
          again against each set.
        </p>
      </div>
      ${sets.map((set, place) => this.renderSet(set, place, names))}
      <div>
        <button @click=${() => this.change({ referenceSets: [...sets, added] })}>Add a set</button>
      </div>
    </section>`;
  }

  private renderOverride(): Content {
    const { asIs = false } = this.setup.settings;
    const isOffered = asIs || this.outlook.latest?.mayOverride || mayOverride(activity.cause);
    this.isOverrideShown ||= isOffered;
    if (!this.isOverrideShown) return nothing;
    return checkbox('Score it as it is', asIs, (on) => {
      activity.report();
      this.change({ asIs: on || undefined });
    });
  }

  override render(): TemplateResult {
    const { bed } = this;
    const { settings } = this.setup;
    const outlook = this.outlook.latest;
    const size =
      bed &&
      `${plural(bed.systems.length, 'system')} · ${plural(segmentCount(bed), 'segment')} · ${plural(settings.metrics.length, 'metric')}`;
    const notices = [...this.notices, ...(outlook?.notices ?? [])];
    return html`<div class="stack">
      ${noticeList(notices)}
      <div class="setup">
        <div class="stack">
          ${this.renderStudy()} ${this.renderSets()}
          <cj-own-files
            .settings=${settings}
            @settings=${({ detail }: CustomEvent<Partial<StudySettings>>) => this.change(detail)}
          ></cj-own-files>
        </div>
        <cj-metric-picker
          .bed=${bed}
          .chosen=${settings.metrics}
          .context=${contextOf(settings, bed)}
          @choose=${({ detail }: CustomEvent<string[]>) => this.change({ metrics: detail })}
        ></cj-metric-picker>
      </div>
      <div class="score-bar">
        ${
          this.question
            ? notice('warning', this.question)
            : outlook?.problem
              ? notice('error', outlook.problem)
              : html`<span class="hint">
                  ${size ?? 'Mend the problem above to score.'}
                  ${notices.length > 0 ? html`<span class="badge warning">${plural(notices.length, 'warning')} above</span>` : nothing}
                </span>`
        }
        ${this.renderOverride()}
        <button
          class="primary large"
          ?disabled=${!bed || this.question !== undefined}
          @click=${() => this.emit('score', null)}
        >
          Score
        </button>
      </div>
    </div>`;
  }
}
