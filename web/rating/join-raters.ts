// For one person who has come in under two names.
import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { withRatersJoined } from '../../src/rating/replan.ts';
import { indexed, selectField } from '../ui/fields.ts';
import { oneClick } from '../ui/one-click.ts';
import type { Content } from '../ui/view.ts';
import { changeRound, RoundView } from './state.ts';

@customElement('cj-join-raters')
export class JoinRaters extends RoundView {
  @state() private kept = 0;
  @state() private other?: number;

  override render(): Content {
    const { raters } = this.open.round.plan;
    if (raters.length < 2) return nothing;
    const at = this.other ?? raters.length - 1;
    const [kept, other, names] = [raters[this.kept], raters[at], raters.map(({ name }) => name)];
    const join = (): void => {
      const question = `Count all that ${other.name} gave as ${kept.name}'s? This cannot be undone.`;
      if (!confirm(question)) return;
      [this.kept, this.other] = [0, undefined];
      changeRound(({ round }) => withRatersJoined(round, kept, other));
    };
    return html`<details>
      <summary>Is one person here twice?</summary>
      <div class="row fields" @click=${oneClick} @keydown=${oneClick}>
        ${selectField('This rater', indexed(names), at, (chosen) => (this.other = chosen))}
        ${selectField('is the same as', indexed(names), this.kept, (chosen) => (this.kept = chosen))}
        <button ?disabled=${!kept || !other || kept === other} @click=${join}>Join them</button>
      </div>
    </details>`;
  }
}
