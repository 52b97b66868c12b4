import { html, nothing } from 'lit';
import { groupBy } from '../../src/base/memo.ts';
import { plural } from '../../src/base/wording.ts';
import type { Unchecked } from '../../src/model/document.ts';
import { notice } from '../ui/feedback.ts';
import type { Content } from '../ui/view.ts';

const SHOWN_FOR_REASON = 200;

/** The text that no check has seen, by the reason why. */
export function coverage(unchecked: readonly Unchecked[]): Content {
  if (unchecked.length === 0) return nothing;
  const reasons = [...groupBy(unchecked, ({ reason }) => reason)].map(([reason, own]) => {
    const places = own.slice(0, SHOWN_FOR_REASON).map(({ place }) => place);
    const more = own.length - places.length;
    const rest =
      more > 0 ? `; and ${more.toLocaleString('en')} more, which every export lists` : '';
    return html`<li>${places.join('; ')}${rest}. <em>${reason}</em></li>`;
  });
  return notice(
    'warning',
    html`<strong>Not checked: ${plural(unchecked.length, 'piece')} of text.</strong> Read these
      yourself.
      <ul class="medical-unchecked" tabindex="0" aria-label="Text that was not checked">
        ${reasons}
      </ul>`,
  );
}
