// Everything around the rating screen in a packet: saving, handing in, resuming and erasing.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { resumed } from '../../../src/rating/answer.ts';
import { fileTag, type Assignment } from '../../../src/rating/assignment.ts';
import {
  answersToResume,
  RefusedFile,
  RETURNED_EXTENSION,
  writeReturned,
} from '../../../src/rating/returned.ts';
import type { RaterLanguage } from '../../../src/rating/plan.ts';
import { download, fileName } from '../../ui/download.ts';
import { notice } from '../../ui/feedback.ts';
import { selectField } from '../../ui/fields.ts';
import { userName } from '../../ui/text.ts';
import type { Words } from '../rater/english.ts';
import { LANGUAGE_NAMES, WORDS } from '../rater/options.ts';
import '../rater/rater.ts';
import type { Change, Screen } from '../rater/rater.ts';
import { AnswerStore } from './answer-store.ts';

@customElement('cj-packet')
export class Packet extends LitElement {
  @state() private screen?: Screen;
  @state() private message?: (words: Words) => TemplateResult;
  @state() private isReady = false;
  private readonly store: AnswerStore;
  /** Whether the answers, as they are now, are in a file. */
  private isDownloaded = false;

  constructor(
    private readonly assignment: Assignment,
    key: string,
  ) {
    super();
    this.store = new AnswerStore(assignment, key, () => this.requestUpdate());
    void this.store.read().then(() => (this.isReady = true));
    // Tabs that were opened from disk cannot always signal to each other.
    addEventListener('focus', () => this.store.read());
    addEventListener('beforeunload', (event) => {
      if (!this.store.isSaved && !this.isDownloaded) event.preventDefault();
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  private get language(): RaterLanguage {
    return this.store.language ?? this.assignment.language;
  }

  private answer({ detail }: CustomEvent<Change>): void {
    this.isDownloaded = false;
    this.message = undefined;
    this.store.save([detail]);
  }

  private async download(): Promise<void> {
    await this.store.read();
    const { assignment, store } = this;
    // Answers to an earlier packet's items go too: one of them may be a dangerous rating.
    const items = new Set([...assignment.tasks.map(({ item }) => item), ...store.answers.keys()]);
    const answers = [...items].flatMap((item) => store.answers.get(item) ?? []);
    const name = fileName(assignment.rater.name, `-${fileTag(assignment)}${RETURNED_EXTENSION}`);
    download(name, writeReturned(assignment, answers));
    this.isDownloaded = true;
  }

  private async resume(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      await this.store.read();
      const newer = answersToResume({ path: file.name, bytes }, this.assignment).flatMap(
        (filed) => resumed(this.store.answers.get(filed.item), filed) ?? [],
      );
      this.store.save(newer);
      this.message = (words) => notice('info', words.loaded(newer.length));
      await this.startAgain();
    } catch (error) {
      const problem = error instanceof RefusedFile ? error.problem : 'foreign';
      this.message = (words) =>
        notice('error', `${file.name} ${words.problems[problem]} ${words.unchanged}`);
    }
    input.value = '';
  }

  private async erase(): Promise<void> {
    if (!confirm(WORDS[this.language].confirmErase)) return;
    const isErased = await this.store.erase();
    this.message = (words) =>
      isErased ? notice('info', words.erased) : notice('error', words.notErased);
    await this.startAgain();
  }

  /** A new rating screen opens at the first item without an answer, and has nothing to undo. */
  private async startAgain(): Promise<void> {
    this.isReady = false;
    await this.updateComplete;
    this.isReady = true;
  }

  private saveState(words: Words): TemplateResult {
    const { hasFailed, isSaved, answers } = this.store;
    if (hasFailed) return html`<span class="badge error">${words.notSaved}</span>`;
    if (answers.size === 0) return html``;
    return html`<span class="badge good">${isSaved ? words.saved : words.saving}</span>`;
  }

  override render(): TemplateResult {
    const { assignment, language, store } = this;
    const words = WORDS[language];
    document.documentElement.lang = language;
    document.title = `${words.title} · Cotejo`;
    const choose = (chosen: RaterLanguage): void => {
      store.chooseLanguage(chosen);
      // The keys belong to the rating again.
      this.querySelector('select')?.blur();
    };
    const handIn = (kind: string): TemplateResult =>
      html`<button class=${kind} @click=${() => this.download()}>${words.download}</button>`;
    const load = html`<label class="button">
      ${words.load}
      <input
        class="visually-hidden"
        type="file"
        accept=".json"
        @change=${(event: Event) => this.resume(event)}
      />
    </label>`;
    const opening = [
      store.askedAgain > 0 ? notice('warning', words.askedAgain(store.askedAgain)) : nothing,
      store.hasFailed ? nothing : notice('info', words.storageNotice),
    ];
    const screen = html`<cj-rater
      .assignment=${assignment}
      .answers=${store.answers}
      .language=${language}
      .opening=${opening}
      .needsGuide=${store.askedAgain > 0}
      .besideStart=${load}
      .closing=${html`<p>${words.handIn}</p>
        <div>${handIn('primary large')}</div>`}
      @screen=${({ detail }: CustomEvent<Screen>) => (this.screen = detail)}
      @answer=${this.answer}
    ></cj-rater>`;
    return html`<header class="rater-bar">
        <div class="row">
          <span class="brand">Cotejo</span> ${userName(assignment.rater.name)}
          ${this.saveState(words)}
        </div>
        ${selectField(words.language, LANGUAGE_NAMES, language, choose, { hideLabel: true })}
      </header>
      <main class="stack">
        ${store.hasFailed ? notice('error', words.storageFailed, handIn('')) : nothing}
        ${this.message?.(words)} ${this.isReady ? screen : nothing}
      </main>
      <footer class="rater-bar">
        <div class="row">${handIn('')} ${this.screen === 'guide' ? nothing : load}</div>
        <button class="danger" @click=${this.erase}>${words.erase}</button>
      </footer>`;
  }
}
