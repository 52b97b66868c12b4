import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { CANNOT_FIND } from '../../src/model/finding-kinds.ts';
import { readLanguages } from '../../src/medical/languages.ts';
import { loadReview, REVIEWS } from '../../src/medical/storage.ts';
import { type Receipt } from '../../src/storage/shelf.ts';
import { activity } from '../state/activity.ts';
import { go, href } from '../state/route.ts';
import { notice } from '../ui/feedback.ts';
import { textArea } from '../ui/fields.ts';
import '../ui/file-drop.ts';
import type { PickedFile } from '../ui/files.ts';
import { userName, userText } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import { waitingDecisions } from './decided.ts';
import { desk } from './desk.ts';
import { intake, textFile } from './intake.ts';
import { sampleFiles } from './sample.ts';

type SavedReview = Receipt & { name: string };

function specimen(): TemplateResult {
  const line = (before: string, marked: string, after: string): Content =>
    userText([before, html`<mark class="critical">${marked}</mark>`, after]);
  return html`<figure class="card stack tight" aria-label="An example of a finding">
    <span class="hint">Original</span>
    ${line('Do not take more than ', '4 tablets', ' in 24 hours.')}
    <span class="hint">Translation</span>
    <div lang="es">${line('No tome más de ', '40 tabletas', ' en 24 horas.')}</div>
    <p><span class="badge error">Critical</span> The number was changed.</p>
  </figure>`;
}

@customElement('cj-medical-start')
export class MedicalStart extends View {
  @state() private saved: SavedReview[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.listSaved();
  }

  private async listSaved(): Promise<void> {
    this.saved = await REVIEWS.list();
  }

  private async openSaved({ id }: SavedReview): Promise<void> {
    if (!desk.mayReplace()) return;
    const loaded = await activity.run('Opening the review', () => loadReview(id));
    if (loaded && (await desk.begin(loaded.review, loaded.receipt))) go('medical');
  }

  private async deleteSaved({ id, name }: SavedReview): Promise<void> {
    if (!confirm(`Delete the review “${name}” from this browser?`)) return;
    await activity.run('Deleting', () => REVIEWS.delete(id));
    if (desk.saver?.receipt?.id === id) desk.close();
    await this.listSaved();
  }

  private renderSaved(): Content {
    if (this.saved.length === 0) return nothing;
    return html`<section class="card stack tight">
      <h2>Reviews saved in this browser</h2>
      ${this.saved.map(
        (one) =>
          html`<div class="row">
            <button class="quiet" @click=${() => this.openSaved(one)}>${userName(one.name)}</button>
            <span class="hint"
              >${new Date(one.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span
            >
            <button
              class="quiet"
              aria-label="Delete ${one.name}"
              @click=${() => this.deleteSaved(one)}
            >
              Delete
            </button>
          </div>`,
      )}
    </section>`;
  }

  private renderPaste(): TemplateResult {
    const { pasted } = intake;
    const type =
      (side: 'source' | 'target') =>
      (text: string): void => {
        pasted[side] = text;
        this.requestUpdate();
      };
    const begin = (): Promise<void> =>
      intake.begin([
        textFile('Pasted original.txt', pasted.source),
        textFile('Pasted translation.txt', pasted.target),
      ]);
    return html`<section class="card stack">
      <h2>Or paste two texts</h2>
      <div class="columns">
        ${textArea('Original', pasted.source, type('source'))}
        ${textArea('Translation', pasted.target, type('target'))}
      </div>
      <div>
        <button ?disabled=${!pasted.source.trim() || !pasted.target.trim()} @click=${begin}>
          Use these texts
        </button>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const back = html`<a class="button" href=${href('medical')}>Back to it</a>`;
    return html`<div class="stack">
      ${desk.open ? notice('info', html`${userName(desk.open.review.name)} is still open.`, back) : nothing}
      <section class="columns medical-intro">
        <div class="stack">
          <h1>Check a medical translation</h1>
          <p>
            Cotejo compares a translation with its original, and lists where doses, medicines, times
            and warnings differ, the worst first. It reads ${readLanguages()}.
            <strong>No text leaves this computer.</strong>
          </p>
          <div class="row">
            <button class="primary large" @click=${() => intake.begin(sampleFiles())}>
              Try the sample
            </button>
            <span class="hint">Model-written discharge instructions, with planted errors.</span>
          </div>
        </div>
        ${specimen()}
      </section>
      ${waitingDecisions(desk.open !== undefined)}
      <cj-file-drop
        heading="Drop a file with both languages, or two documents"
        hint="Excel, CSV, XLIFF, TMX or a Word table; two Word, PDF or text files; or a review that you saved. A file of earlier decisions can come with them"
        @files=${({ detail }: CustomEvent<PickedFile[]>) => intake.take(detail)}
      ></cj-file-drop>
      ${this.renderSaved()} ${this.renderPaste()}
      <section class="stack tight prose">
        <h2>What these checks cannot find</h2>
        <p>${CANNOT_FIND}</p>
      </section>
    </div>`;
  }
}
