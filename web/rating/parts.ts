// Small pieces that several views show.
import { html, nothing, type TemplateResult } from 'lit';
import type { ShownRating } from '../../src/rating/record-format.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import type { Table } from '../../src/report/table.ts';
import { activity } from '../state/activity.ts';
import { download, fileName } from '../ui/download.ts';
import { textField } from '../ui/fields.ts';
import { userName, userText } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { atDesk } from './state.ts';

export const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'long', timeStyle: 'long' });

export function reviewerField(): TemplateResult {
  return textField('Reviewer', atDesk.reviewer, (name) => (atDesk.reviewer = name), {
    placeholder: 'Your name, for the record',
  });
}

export function saveReport(name: string, format: Format, make: () => Report): Promise<void> {
  return activity.alongside('Exporting', async () => {
    download(fileName(name, `.${FORMATS[format].extension}`), await reportBytes(make(), format));
  });
}

export function reportOf(table: Table): Report {
  return { title: table.title ?? '', tables: [table], data: null };
}

export function labelledText(label: string, text: string): TemplateResult {
  const shown = text.trim() === '' ? html`<p class="hint">(nothing)</p>` : userText(text);
  return html`<div><span class="hint">${label}</span>${shown}</div>`;
}

export function ratingBadges(ratings: readonly ShownRating[]): Content {
  const given = ratings.filter(({ value }) => value !== null);
  if (given.length === 0) return nothing;
  const badge = ({ rater, value, dangerous }: ShownRating): TemplateResult =>
    html`<li class="badge ${dangerous ? 'error' : ''}">
      ${userName(rater)} <strong>${userName(value ?? '')}</strong>
    </li>`;
  return html`<ul class="votes">
    ${given.map(badge)}
  </ul>`;
}

export function remarks(ratings: readonly Omit<ShownRating, 'dangerous'>[]): Content {
  const remark = (rater: string, verb: string, text?: string): Content =>
    text
      ? html`<p class="remark">
          <span class="hint">${userName(rater)} ${verb}:</span> ${userName(text)}
        </p>`
      : nothing;
  return ratings.flatMap(({ rater, comment, correction }) => [
    remark(rater, 'says', comment),
    remark(rater, 'suggests', correction),
  ]);
}

/** Long lists grow on request. */
export function moreButton(shown: number, total: number, showMore: () => void): Content {
  if (shown >= total) return nothing;
  return html`<div><button @click=${showMore}>Show more (${total - shown} left)</button></div>`;
}
