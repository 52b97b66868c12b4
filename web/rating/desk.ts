// Rating on this computer. Answers go straight into the study.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Answer } from '../../src/rating/answer.ts';
import { currentEntries, withAnswer } from '../../src/rating/entries.ts';
import { withHandout } from '../../src/rating/handouts.ts';
import { raterNamed, type Rater, type RaterLanguage } from '../../src/rating/plan.ts';
import { saveButton } from '../shell/saving.ts';
import { href } from '../state/route.ts';
import { store } from '../state/store.ts';
import { Computed } from '../ui/computed.ts';
import { selectField } from '../ui/fields.ts';
import { userName } from '../ui/text.ts';
import { drafts } from './drafts.ts';
import { LANGUAGE_NAMES, WORDS } from './rater/options.ts';
import './rater/rater.ts';
import type { Change } from './rater/rater.ts';
import { assignmentOf, atDesk, changeRound, RoundView } from './state.ts';

@customElement('cj-rating-desk')
export class Desk extends RoundView {
  @state() private language?: RaterLanguage;

  private get rater(): Rater {
    return raterNamed(this.open.round.plan, atDesk.rater ?? '') as Rater;
  }

  private readonly assignment = new Computed(
    this,
    () => [this.open.items],
    (_, work) => assignmentOf(this.open, this.rater, work),
  );

  private answers(): Map<string, Answer> {
    const { name } = this.rater;
    const own = currentEntries(this.open.round).filter(({ rater }) => rater === name);
    return new Map(own.map((entry) => [entry.item, entry]));
  }

  private answer({ detail }: CustomEvent<Change>): void {
    const answer = { value: null, ...this.answers().get(detail.item), ...detail };
    const { name } = this.rater;
    changeRound(({ round, items }) => withAnswer(withHandout(round, items, name), name, answer));
  }

  private renderConsent(): TemplateResult {
    const goUnsaved = (): void => {
      drafts().mayRateUnsaved = true;
      this.requestUpdate();
    };
    return html`<section class="card stack prose">
      <h1>Keep each rating as it is given?</h1>
      <p>
        If the study is saved in this browser, every rating is stored at once and survives a reload
        or a crash. If not, the ratings last until this page closes, unless you download the
        project.
      </p>
      <div class="row">
        ${saveButton()}
        <button class="quiet" @click=${goUnsaved}>Rate without saving</button>
      </div>
    </section>`;
  }

  override render(): TemplateResult {
    const { state } = store.saver;
    if (state === 'off' && !drafts().mayRateUnsaved) return this.renderConsent();
    const language = this.language ?? this.open.round.plan.language;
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
          <strong>${userName(this.rater.name)}</strong>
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
