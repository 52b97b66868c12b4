// Small pieces that several views show.
import { html, nothing, type TemplateResult } from 'lit';
import type { Item, Items } from '../../src/rating/items.ts';
import { isDangerous } from '../../src/rating/queue.ts';
import type { Entry, RatingRound, Verdict } from '../../src/rating/round.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import type { Table } from '../../src/report/table.ts';
import { activity } from '../state/activity.ts';
import { download, fileName } from '../ui/download.ts';
import { userName, userText } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';

export const WHEN = new Intl.DateTimeFormat('en', { dateStyle: 'long', timeStyle: 'long' });

export const VERDICT_NAMES: Record<Verdict, string> = {
  accepted: 'Accepted as it is',
  corrected: 'Corrected',
  rejected: 'Rejected',
};

export function saveReport(name: string, format: Format, make: () => Report): Promise<void> {
  return activity.run('Exporting', async () => {
    download(fileName(name, `.${FORMATS[format].extension}`), await reportBytes(make(), format));
  });
}

export function reportOf(table: Table): Report {
  return { title: table.title ?? '', tables: [table], data: null };
}

/** As in "Segment 3 (base, tuned)". */
export function placesOf({ places }: Item, items: Items): TemplateResult {
  const segments = [...new Set(places.map(({ segment }) => segment + 1))];
  const systems = [...new Set(places.map(({ system }) => items.nameOf(system)))];
  return html`Segment${segments.length > 1 ? 's' : ''} ${segments.join(', ')} ·
  ${userName(systems.join(', '))}`;
}

export function labelledText(label: string, text: string): TemplateResult {
  const shown = text.trim() === '' ? html`<p class="hint">(nothing)</p>` : userText(text);
  return html`<div><span class="hint">${label}</span>${shown}</div>`;
}

export function ratingBadges(review: RatingRound, entries: readonly Entry[]): TemplateResult {
  const badge = (entry: Entry): TemplateResult =>
    html`<li class="badge ${isDangerous(review, entry) ? 'error' : ''}">
      ${userName(entry.rater)} <strong>${userName(entry.value ?? '')}</strong>
    </li>`;
  return html`<ul class="votes">
    ${entries.filter(({ value }) => value !== null).map(badge)}
  </ul>`;
}

export function remarks(entries: readonly Entry[]): Content {
  const remark = (rater: string, verb: string, text?: string): Content =>
    text
      ? html`<p class="remark">
          <span class="hint">${userName(rater)} ${verb}:</span> ${userName(text)}
        </p>`
      : nothing;
  return entries.flatMap(({ rater, comment, correction }) => [
    remark(rater, 'says', comment),
    remark(rater, 'suggests', correction),
  ]);
}

/** Long lists grow on request. */
export function moreButton(shown: number, total: number, showMore: () => void): Content {
  if (shown >= total) return nothing;
  return html`<div><button @click=${showMore}>Show more (${total - shown} left)</button></div>`;
}
