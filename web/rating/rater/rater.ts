// Judging items one by one. The page and the packet both use it, so it knows nothing of storage.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { isPair, type Answer } from '../../../src/rating/answer.ts';
import type { Assignment, Task } from '../../../src/rating/assignment.ts';
import type { RaterLanguage } from '../../../src/rating/plan.ts';
import { checkbox, textArea } from '../../ui/fields.ts';
import type { Content } from '../../ui/view.ts';
import type { Words } from './english.ts';
import { guide, keyList } from './guide.ts';
import { rankingOptions, scaleOptions, WORDS, type Option } from './options.ts';
import './rater.css';
import { findingList, optionButtons, passages } from './task.ts';

/** Only the fields that changed. */
export type Change = Pick<Answer, 'item'> & Partial<Answer>;

export type Screen = 'guide' | 'task' | 'finished';

/** Fires `answer` with a `Change`, and expects `answers` to be replaced at once. Fires `screen`. */
@customElement('cj-rater')
export class RaterScreen extends LitElement {
  @property({ attribute: false }) assignment!: Assignment;
  @property({ attribute: false }) answers: ReadonlyMap<string, Answer> = new Map();
  @property() language: RaterLanguage = 'en';
  /** What the host says before the first rating, beside its button, and after the last. */
  @property({ attribute: false }) opening: Content = nothing;
  @property({ attribute: false }) besideStart: Content = nothing;
  @property({ attribute: false }) closing: Content = nothing;
  /** Starts with the guide even if there are answers. */
  @property({ attribute: false }) needsGuide = false;
  @state() private screen?: Screen;
  @state() private at = 0;
  @state() private history: { at: number; was: string | null; chosen: Option['value'] }[] = [];
  @state() private tried: string[] = [];
  @state() private showsNotes = false;
  @state() private showsFindings = true;
  /** The task whose correction was just cleared, to be typed anew. */
  private emptied?: Task;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('keydown', this.pressed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('keydown', this.pressed);
  }

  protected override willUpdate(): void {
    if (this.screen === undefined && this.doneCount > 0 && !this.needsGuide) this.goOn(0);
    this.screen ??= 'guide';
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (changed.has('screen'))
      this.dispatchEvent(new CustomEvent('screen', { detail: this.screen }));
    if (changed.get('screen') === undefined) return;
    this.querySelector<HTMLElement>('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private get words(): Words {
    return WORDS[this.language];
  }

  private get tasks(): Task[] {
    return this.assignment.tasks;
  }

  private isDone({ item }: Task): boolean {
    return this.answers.get(item)?.value != null;
  }

  private get doneCount(): number {
    return this.tasks.filter((task) => this.isDone(task)).length;
  }

  private optionsOf(task: Task): Option[] {
    const { scale } = this.assignment;
    return isPair(task.item) ? rankingOptions(task, this.words) : scaleOptions(scale, this.words);
  }

  private change(change: Omit<Change, 'item'>): void {
    const detail: Change = { item: this.tasks[this.at].item, ...change };
    this.dispatchEvent(new CustomEvent('answer', { detail }));
  }

  private show(at: number): void {
    this.at = Math.max(0, Math.min(this.tasks.length - 1, at));
    this.screen = 'task';
  }

  /** To the next item without an answer, or else to one that was skipped. */
  private goOn(from: number, answered = -1): void {
    const isOpen = (task: Task, at: number): boolean => at !== answered && !this.isDone(task);
    const later = this.tasks.findIndex((task, at) => at >= from && isOpen(task, at));
    const next = later >= 0 ? later : this.tasks.findIndex(isOpen);
    if (next >= 0) this.show(next);
    else this.screen = 'finished';
  }

  private choose({ value }: Option): void {
    const { at } = this;
    const was = this.answers.get(this.tasks[at].item)?.value ?? null;
    this.history = [...this.history, { at, was, chosen: value }];
    this.change({ value });
    // Someone who is looking through their answers goes on in order.
    if (was !== null && at + 1 < this.tasks.length) this.show(at + 1);
    else this.goOn(at, at);
  }

  private undo(): void {
    const last = this.history.at(-1);
    if (!last) return;
    this.history = this.history.slice(0, -1);
    this.show(last.at);
    this.change({ value: last.was });
  }

  private async write(field: number): Promise<void> {
    this.showsNotes = true;
    await this.updateComplete;
    this.querySelectorAll('textarea')[field]?.focus();
  }

  private actionFor(key: string): (() => unknown) | undefined {
    if (this.screen === 'guide') return undefined;
    if (key === 'z') return () => this.undo();
    if (this.screen !== 'task') return undefined;
    const option = this.optionsOf(this.tasks[this.at]).find((one) => one.key === key);
    const actions: Record<string, (() => unknown) | undefined> = {
      arrowleft: () => this.show(this.at - 1),
      arrowright: () => this.show(this.at + 1),
      c: () => this.write(0),
      e: () => this.write(1),
    };
    return option ? () => this.choose(option) : actions[key];
  }

  private readonly pressed = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if ((event.target as Element).closest?.('textarea, select')) {
      if (key === 'escape') this.querySelector<HTMLElement>('h1')?.focus({ preventScroll: true });
      return;
    }
    if (event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z')) return;
    const action = this.actionFor(key);
    if (!action) return;
    event.preventDefault();
    // A key that is held down must not judge item after item.
    if (!event.repeat || key.startsWith('arrow')) action();
  };

  private renderGuide(): TemplateResult {
    const { words, tried, doneCount } = this;
    const attempt = (exercise: number, value: string): void => {
      this.tried = Object.assign([...tried], { [exercise]: value });
    };
    const start = html`<div class="begin row">
      <button class="primary large" @click=${() => this.goOn(this.at)}>
        ${doneCount > 0 ? words.resume : words.start}
      </button>
      ${this.besideStart}
    </div>`;
    return html`<h1 tabindex="-1">${words.title}</h1>
      <p>${words.welcome(this.tasks.length - doneCount)}</p>
      ${this.opening} ${guide(this.assignment, words, { tried, attempt })} ${start}`;
  }

  private renderNotes(task: Task): TemplateResult {
    const { words } = this;
    const { comment = '', correction } = this.answers.get(task.item) ?? {};
    const [translation] = task.translations;
    const correct = (text: string): void => {
      this.emptied = text === '' ? task : undefined;
      this.change({ correction: text === translation ? '' : text });
    };
    const corrected = correction || (this.emptied === task ? '' : translation);
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.showsNotes = !this.showsNotes;
    };
    const fields = html`<div class="columns">
      ${textArea(words.comment, comment, (text) => this.change({ comment: text }), { rows: 2 })}
      ${isPair(task.item) ? nothing : textArea(words.correction, corrected, correct, { rows: 2 })}
    </div>`;
    return html`<details .open=${live(this.showsNotes || !!comment || !!correction)}>
      <summary @click=${toggle}>${words.notes}</summary>
      ${keyed(task, fields)}
    </details>`;
  }

  private renderLast(): TemplateResult {
    const { words, history } = this;
    const last = history.at(-1);
    const chosen = last && this.optionsOf(this.tasks[last.at]).find((o) => o.value === last.chosen);
    return html`<div class="row">
      <span class="hint" role="status" translate="no">
        ${last && chosen ? words.last(last.at + 1, chosen.name) : nothing}
      </span>
      <button ?disabled=${!last} @click=${this.undo}>${words.undo}</button>
    </div>`;
  }

  private renderTask(): TemplateResult {
    const { words, at, tasks, doneCount } = this;
    const task = tasks[at];
    const progress = words.progress(doneCount, tasks.length);
    const showFindings = (shown: boolean): void => void (this.showsFindings = shown);
    return html`<div class="advance">
        <progress aria-label=${progress} max=${tasks.length} value=${doneCount}></progress>
        <span class="hint">${progress}</span>
      </div>
      <section class="card stack">
        <div class="row spread">
          <h1 tabindex="-1">${isPair(task.item) ? words.askRanking : words.askRating}</h1>
          <span class="badge">${words.place(at + 1)}</span>
        </div>
        ${passages(task, this.assignment, words)}
        ${optionButtons(this.optionsOf(task), this.answers.get(task.item)?.value, (option) =>
          this.choose(option),
        )}
        ${task.findings ? checkbox(words.showFindings, this.showsFindings, showFindings) : nothing}
        ${task.findings && this.showsFindings ? findingList(task.findings, words) : nothing}
        ${this.renderNotes(task)}
      </section>
      <div class="row spread">
        <div class="row">
          <button ?disabled=${at === 0} @click=${() => this.show(at - 1)}>${words.previous}</button>
          <button ?disabled=${at === tasks.length - 1} @click=${() => this.show(at + 1)}>
            ${words.next}
          </button>
          <button class="quiet" @click=${() => (this.screen = 'guide')}>${words.guide}</button>
        </div>
        ${this.renderLast()}
      </div>
      ${keyList(words)}`;
  }

  private renderFinished(): TemplateResult {
    const { words, tasks } = this;
    return html`<section class="card stack">
        <h1 tabindex="-1">${words.finished}</h1>
        <p class="hint">${words.progress(this.doneCount, tasks.length)}</p>
        ${this.closing}
      </section>
      <div class="row spread">
        <button ?disabled=${tasks.length === 0} @click=${() => this.show(0)}>
          ${words.lookAgain}
        </button>
        ${this.renderLast()}
      </div>`;
  }

  override render(): TemplateResult {
    const screens = {
      guide: () => this.renderGuide(),
      task: () => this.renderTask(),
      finished: () => this.renderFinished(),
    };
    return html`<div class="stack" lang=${this.language}>
      ${screens[this.screen ?? 'guide']()}
    </div>`;
  }
}
