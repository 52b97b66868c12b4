import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { activity } from '../state/activity.ts';
import { offline } from '../state/offline.ts';
import { href, route } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice, progressBar } from '../ui/feedback.ts';
import '../ui/outlet.ts';
import { View, type Content } from '../ui/view.ts';
import { AREAS } from '../areas.ts';
import './privacy.ts';
import { isReopening, saveProblem } from './saving.ts';
import './shell.css';
import { themeField } from './theme.ts';

const PRIVACY = { id: 'privacy', label: 'Privacy and offline use' };

// A file that misses a drop zone would replace the page, and the study with it.
for (const type of ['dragover', 'drop'] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
}

addEventListener('beforeunload', (event) => {
  if (store.saver.hasUnsavedWork) event.preventDefault();
});

@customElement('cj-app')
export class App extends View {
  @query('main') private main!: HTMLElement;
  private shownAddress = location.hash;

  /** When the control that led to a view is gone, the keyboard starts again at that view. */
  protected override updated(): void {
    if (this.shownAddress === location.hash) return;
    this.shownAddress = location.hash;
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      this.main.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }

  private renderActivity(): TemplateResult {
    const { progress, error } = activity;
    const dismiss = html`<button @click=${() => activity.report()}>Dismiss</button>`;
    return html`<div class="activity">
      ${error ? notice('error', error, dismiss) : nothing}
      ${progress ? progressBar(progress, () => activity.cancel()) : nothing}
    </div>`;
  }

  private renderArea(area: (typeof AREAS)[number] | undefined): Content {
    if (!area) return html`<cj-privacy></cj-privacy>`;
    if (!area.withoutStudy && isReopening()) return nothing;
    return html`<cj-outlet .entry=${area}></cj-outlet>`;
  }

  override render(): TemplateResult {
    const [id] = route();
    const area = id === PRIVACY.id ? undefined : (AREAS.find((one) => one.id === id) ?? AREAS[0]);
    document.title = `${(area ?? PRIVACY).label} · Cotejo`;
    const update = 'A new version is ready. It starts once every Cotejo tab has been closed.';
    return html`
      <header class="masthead">
        <button class="skip" @click=${() => this.main.focus()}>Skip to the content</button>
        <a class="brand" href=${href(AREAS[0].id, 'open')} translate="no">
          <img src="icon.svg" alt="" width="28" height="28" />Cotejo
        </a>
        <nav aria-label="Areas">
          ${AREAS.map(
            (one) =>
              html`<a href=${href(one.id)} aria-current=${one === area ? 'page' : nothing}>
                ${one.label}
              </a>`,
          )}
        </nav>
        <a class="promise" href=${href(PRIVACY.id)}>No text leaves this computer</a>
      </header>
      <main tabindex="-1" class="stack">
        ${offline.updateWaiting ? notice('info', update) : nothing} ${saveProblem()}
        ${this.renderArea(area)} ${this.renderActivity()}
      </main>
      <footer class="colophon">
        <a href=${href(PRIVACY.id)}>${PRIVACY.label}</a>
        ${themeField()}
      </footer>
    `;
  }
}
