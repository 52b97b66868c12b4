import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.ts';
import { defaultMetrics } from '../../src/metrics/registry.ts';
import type { Study } from '../../src/storage/study.ts';
import { fitted } from '../../src/study/renaming.ts';
import { go, href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice } from '../ui/feedback.ts';
import { View } from '../ui/view.ts';
import { intake, type Setup } from './intake.ts';
import './setup.ts';

/** A study that has only been rated has no metrics yet. */
function setupOf({ name, settings, bed }: Study): Setup {
  const metrics = bed && settings.metrics.length === 0 ? defaultMetrics(bed) : settings.metrics;
  return { name, settings: store.results ? settings : { ...settings, metrics } };
}

/** Changes the open study's settings. Nothing takes effect until it has been scored with them. */
@customElement('cj-settings')
export default class Settings extends View {
  @state() private setup = setupOf(store.study);

  private async score(): Promise<void> {
    const { bed } = store.study;
    if (!bed) return;
    const name = this.setup.name.trim() || store.study.name;
    if (await store.rescore({ name, settings: fitted(this.setup.settings, bed) })) go('workbench');
  }

  private async changeFiles(): Promise<void> {
    if (await intake.revise(this.setup)) go('workbench', 'files');
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      <div class="heading">
        <h1>Metrics and settings</h1>
        <div class="row">
          <button @click=${this.changeFiles}>Files and roles</button>
          ${store.results ? html`<a class="button quiet" href=${href('workbench')}>Back to the results</a>` : html`<a class="button quiet" href=${href('workbench', 'open')}>Open another</a>`}
        </div>
      </div>
      ${store.failure ? notice('error', `“${store.study.name}” is open, but could not be scored. ${messageOf(store.failure)}`) : nothing}
      <cj-setup
        .setup=${this.setup}
        .bed=${store.study.bed}
        @setup=${({ detail }: CustomEvent<Setup>) => (this.setup = detail)}
        @score=${this.score}
      ></cj-setup>
    </div>`;
  }
}
