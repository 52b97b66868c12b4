import { html, nothing } from 'lit';
import { PAGE_SIZE } from '../../src/medical/desk.ts';
import type { Content } from '../ui/view.ts';

/** Only a page of rows is ever drawn, so that a review of any length stays quick. */
export function pager(page: number, total: number, turn: (page: number) => void): Content {
  if (total <= PAGE_SIZE) return nothing;
  const last = Math.min(total, (page + 1) * PAGE_SIZE);
  const [from, to, all] = [page * PAGE_SIZE + 1, last, total].map((n) => n.toLocaleString('en'));
  return html`<nav class="row" aria-label="Pages">
    <button ?disabled=${page === 0} @click=${() => turn(page - 1)}>Previous</button>
    <span role="status">${from}–${to} of ${all}</span>
    <button ?disabled=${last === total} @click=${() => turn(page + 1)}>Next</button>
  </nav>`;
}
