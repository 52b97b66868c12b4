// Where one rater gave two answers, the coordinator chooses.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { plural } from '../../src/base/wording.ts';
import { partsOf } from '../../src/rating/answer.ts';
import { answerKey, withChoices, type Standing } from '../../src/rating/entries.ts';
import { conflictsOf } from '../../src/rating/judged.ts';
import { isDangerous } from '../../src/rating/plan.ts';
import type { Entry } from '../../src/rating/round.ts';
import { oneClick } from '../ui/one-click.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { labelledText, moreButton, remarks, WHEN } from './parts.ts';
import { changeRound, RoundView } from './state.ts';

const PAGE = 20;
const CHOICE_NAMES: Record<string, string> = { first: 'A', tie: 'the tie', second: 'B' };

function keep(entries: Entry[]): void {
  changeRound(({ round }) => withChoices(round, entries));
}

@customElement('cj-conflicts')
export class Conflicts extends RoundView {
  @state() private shown = PAGE;

  private keepLatest(conflicts: Standing[]): void {
    const { plan } = this.open.round;
    const { length } = conflicts.filter(({ rivals }) =>
      rivals.some(({ value }) => isDangerous(plan, value)),
    );
    const question = `This sets aside ${plural(length, 'dangerous rating')}. The record will say so.`;
    if (length === 0 || confirm(question)) keep(conflicts.map(({ current }) => current));
  }

  private renderConflict({ current, rivals }: Standing): TemplateResult {
    const shown = partsOf(current.item).flatMap((id) => this.open.items.byId.get(id) ?? []);
    const choice = (entry: Entry): TemplateResult => {
      const name = shown.length > 1 ? CHOICE_NAMES[entry.value ?? ''] : entry.value;
      const when = entry.at > 0 ? WHEN.format(entry.at) : entry === current ? 'later' : 'earlier';
      return html`<button @click=${() => keep([entry])}>
        Keep ${userName(name ?? '')} <span class="hint">${when}</span>
      </button>`;
    };
    return html`<li class="stack tight">
      <strong>${userName(current.rater)}</strong>
      <div class="columns">
        ${labelledText('Source', shown[0].source)}
        ${shown.map(({ translation }, at) =>
          labelledText(shown.length > 1 ? 'AB'[at] : 'Translation', translation),
        )}
      </div>
      ${remarks([current])}
      <div class="row">${[current, ...rivals].map(choice)}</div>
    </li>`;
  }

  override render(): Content {
    const conflicts = conflictsOf(this.open.round, this.open.items);
    if (conflicts.length === 0) return nothing;
    return html`<section class="card stack" @click=${oneClick} @keydown=${oneClick}>
      <div class="heading">
        <div>
          <h2>${plural(conflicts.length, 'conflict')}</h2>
          <p class="hint">A rater gave two answers. Until you choose, the later one counts.</p>
        </div>
        <button @click=${() => this.keepLatest(conflicts)}>Keep all the later answers</button>
      </div>
      <ul class="ruled">
        ${repeat(
          conflicts.slice(0, this.shown),
          ({ current }) => answerKey(current),
          (conflict) => this.renderConflict(conflict),
        )}
      </ul>
      ${moreButton(this.shown, conflicts.length, () => (this.shown += PAGE))}
    </section>`;
  }
}
