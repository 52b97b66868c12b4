// Rating on this computer. Answers go straight into the study.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Answer } from '../../src/rating/answer.ts';
import { currentEntries, withAnswer } from '../../src/rating/entries.ts';
import { raterNamed, type RaterLanguage, type Rater } from '../../src/rating/round.ts';
import { saveButton } from '../shell/saving.ts';
import { href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { selectField } from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import { LANGUAGE_NAMES, WORDS } from './rater/options.ts';
import './rater/rater.ts';
import type { Change } from './rater/rater.ts';
import { assignmentOf, atDesk, changeReview, ReviewView } from './state.ts';

@customElement('cj-rating-desk')
export class Desk extends ReviewView {
  @state() private language?: RaterLanguage;
  @state() private mayGoUnsaved = false;
  private readonly name = atDesk.rater ?? '';

  private readonly assignment = new Computed(
    this,
    () => [this.open.items],
    (_, work) =>
      assignmentOf(this.open, raterNamed(this.open.review.plan, this.name) as Rater, work),
  );

  private answers(): Map<string, Answer> {
    const own = currentEntries(this.open.review).filter(({ rater }) => rater === this.name);
    return new Map(own.map((entry) => [entry.item, entry]));
  }

  private answer({ detail }: CustomEvent<Change>): void {
    const answer = { value: null, at: 0, ...this.answers().get(detail.item), ...detail };
    changeReview(({ review }) => withAnswer(review, this.name, answer));
  }

  private renderConsent(): TemplateResult {
    return html`<section class="card stack prose">
      <h1>Keep each rating as it is given?</h1>
      <p>
        If the study is saved in this browser, every rating is stored at once and survives a reload
        or a crash. If not, the ratings last until this page closes, unless you download the
        project.
      </p>
      <div class="row">
        ${saveButton()}
        <button class="quiet" @click=${() => (this.mayGoUnsaved = true)}>
          Rate without saving
        </button>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const { state } = store.saver;
    if (state === 'off' && !this.mayGoUnsaved) return this.renderConsent();
    const language = this.language ?? this.open.review.plan.language;
    const words = WORDS[language];
    const choose = (chosen: RaterLanguage): void => {
      this.language = chosen;
      this.querySelector('select')?.blur();
    };
    const saving = state === 'saved' ? words.saved : state === 'saving' ? words.saving : undefined;
    const leave = html`<a class="button" href=${href('rating', 'raters')}>${words.leave}</a>`;
    return html`<div class="stack">
      <div class="rater-bar" lang=${language}>
        <div class="row">
          <strong>${userName(this.name)}</strong>
          <span class="badge ${saving ? 'good' : 'error'}">${saving ?? words.notSaved}</span>
        </div>
        <div class="row">
          ${selectField(words.language, LANGUAGE_NAMES, language, choose, { hideLabel: true })}
          ${leave}
        </div>
      </div>
      ${this.assignment.status('Preparing')}
      ${
        this.assignment.value
          ? html`<cj-rater
              .assignment=${this.assignment.value}
              .answers=${this.answers()}
              .language=${language}
              @answer=${this.answer}
            ></cj-rater>`
          : nothing
      }
    </div>`;
  }
}
