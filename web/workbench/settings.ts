import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { go, href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { View } from '../ui/view.ts';
import { fitted, intake } from './intake.ts';
import './setup.ts';
import type { Setup } from './setup.ts';

/** Changes the open study's settings. Nothing takes effect until it has been scored with them. */
@customElement('cj-settings')
export default class Settings extends View {
  @state() private setup: Setup = { name: store.study.name, settings: store.study.settings };

  private async score(): Promise<void> {
    const { bed } = store.study;
    if (!bed) return;
    const name = this.setup.name.trim() || store.study.name;
    if (await store.rescore({ name, settings: fitted(this.setup.settings, bed) })) go('workbench');
  }

  private changeFiles(): void {
    Object.assign(intake, this.setup);
    go('workbench', 'files');
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      <div class="heading">
        <h1>Metrics and settings</h1>
        <div class="row">
          ${intake.isOpen ? html`<button @click=${this.changeFiles}>Files and roles</button>` : nothing}
          <a class="button quiet" href=${href('workbench')}>Back to the results</a>
        </div>
      </div>
      <cj-setup
        .setup=${this.setup}
        .bed=${store.study.bed}
        @setup=${({ detail }: CustomEvent<Setup>) => (this.setup = detail)}
        @score=${this.score}
      ></cj-setup>
    </div>`;
  }
}
