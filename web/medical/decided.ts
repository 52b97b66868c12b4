import { html, nothing } from 'lit';
import { plural } from '../../src/base/wording.ts';
import { changed } from '../state/changes.ts';
import { notice } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { intake } from './intake.ts';

/** Files of decisions that were dropped, and wait for the texts that they are about. */
export function waitingDecisions(offersOpenReview = false): Content {
  return intake.decided.map((file) => {
    const remove = (): void => {
      intake.decided = intake.decided.filter((one) => one !== file);
      changed();
    };
    const count = plural(Object.keys(file.decisions).length, 'earlier decision');
    return notice(
      'info',
      html`${userName(file.name)} holds ${count}, for the texts that you check next.`,
      html`${offersOpenReview ? html`<button @click=${() => intake.finish()}>Use for the open review</button>` : nothing}
        <button class="quiet" @click=${remove}>Remove</button>`,
    );
  });
}
