import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { VERSION } from '../../src/base/version.ts';
import { activity } from '../state/activity.ts';
import { offline } from '../state/offline.ts';
import { store } from '../state/store.ts';
import { notice } from '../ui/feedback.ts';
import { View } from '../ui/view.ts';

const OFFLINE_STATES = {
  unsupported:
    'Offline use is not available here: it needs the built site on HTTPS or localhost, in a ' +
    'browser that allows service workers. Everything else works.',
  installing: 'The program is being stored for offline use.',
  program:
    'The program now opens without a network. Word lists and language models are fetched when ' +
    'a metric first needs them.',
  everything: 'Ready for offline use, word lists and language models included.',
};

@customElement('cj-privacy')
export class Privacy extends View {
  @state() private erasure = '';

  private async erase(): Promise<void> {
    if (!confirm('Erase everything that Cotejo keeps in this browser, and close the open study?')) {
      return;
    }
    await activity.run('Erasing', async () => {
      const { eraseEverything } = await import('../../src/storage/shelf.ts');
      store.close();
      (await import('../workbench/intake.ts')).intake.forget();
      (await import('../medical/intake.ts')).intake.forget();
      await eraseEverything(() => (this.erasure = 'Close the other Cotejo tabs to finish.'));
      this.erasure = 'Everything was erased.';
    });
  }

  override render(): TemplateResult {
    return html`<div class="stack prose">
      <h1>Privacy and offline use</h1>
      <section class="card stack">
        <h2>No text leaves this computer</h2>
        <p>
          Files are read, scored and exported by this page, inside your browser. There is no account
          and no analytics, and the page's security policy stops it and its scoring workers from
          connecting to any other site. Browser extensions are outside its control.
        </p>
      </section>
      <section class="card stack">
        <h2>Work without a network</h2>
        <p role="status">${OFFLINE_STATES[offline.state]}</p>
        <div>
          <button
            ?disabled=${offline.state === 'unsupported' || offline.state === 'everything'}
            @click=${() => activity.run('Preparing', (work) => offline.prepare(work))}
          >
            Prepare for offline
          </button>
        </div>
      </section>
      <section class="card stack">
        <h2>What this browser keeps</h2>
        <p>
          Text is stored only when you save a study or a review. Linguistic analyses and meaning
          scores are kept to spare time, as labels, numbers and positions without any words. Erasing
          removes both, with ratings and preferences. Files that you downloaded stay where they are.
        </p>
        <div><button class="danger" @click=${this.erase}>Erase everything</button></div>
        ${this.erasure ? notice('info', this.erasure) : nothing}
      </section>
      <p class="hint">Cotejo ${VERSION}</p>
    </div>`;
  }
}
