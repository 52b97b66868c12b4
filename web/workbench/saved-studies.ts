import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { plural } from '../../src/base/wording.ts';
import type { Receipt } from '../../src/storage/shelf.ts';
import type { StudyHead } from '../../src/study/storage.ts';
import { openSaved } from '../shell/saving.ts';
import { activity } from '../state/activity.ts';
import { go, route } from '../state/route.ts';
import { store } from '../state/store.ts';
import { userName } from '../ui/text.ts';
import { Component, type Content } from '../ui/view.ts';
import { areaOf } from './intake.ts';

type SavedStudy = StudyHead & Receipt;

const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

function areaFor({ study }: SavedStudy): string {
  return route()[0] === 'rating' ? 'rating' : areaOf(study);
}

@customElement('cj-saved-studies')
export class SavedStudies extends Component {
  @state() private saved: SavedStudy[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.list();
  }

  private async list(): Promise<void> {
    this.saved = await (await import('../../src/study/storage.ts')).STUDIES.list();
    this.hidden = this.saved.length === 0;
  }

  private async delete({ id, study }: SavedStudy): Promise<void> {
    if (!confirm(`Delete “${study.name}” from this browser?`)) return;
    await activity.run('Deleting', async () => {
      await (await import('../../src/study/storage.ts')).STUDIES.delete(id);
      if (store.saver.receipt?.id === id) store.saver.detach();
    });
    await this.list();
  }

  private renderStudy(saved: SavedStudy): Content {
    const { id, study, systems, segments, savedAt } = saved;
    const size =
      systems > 0 ? `${plural(systems, 'system')} · ${plural(segments, 'segment')} · ` : '';
    const name = html`<span class="visually-hidden">${userName(study.name)}</span>`;
    return html`<li class="heading">
      <div>
        <strong>${userName(study.name)}</strong>
        <p class="hint">${size}${WHEN.format(savedAt)}</p>
      </div>
      <div class="row">
        <button @click=${async () => (await openSaved(id)) && go(areaFor(saved))}>
          Open ${name}
        </button>
        <button class="quiet" @click=${() => this.delete(saved)}>Delete ${name}</button>
      </div>
    </li>`;
  }

  override render(): Content {
    if (this.saved.length === 0) return nothing;
    return html`<section class="card stack">
      <h2>Saved in this browser</h2>
      <ul class="stack bare">
        ${this.saved.map((saved) => this.renderStudy(saved))}
      </ul>
    </section>`;
  }
}
