import { html, nothing, type TemplateResult } from 'lit';
import { plural } from '../../src/base/wording.ts';
import { decodeText } from '../../src/files/text/decode.ts';
import type { Open } from '../../src/medical/desk.ts';
import { isCorrected } from '../../src/medical/pairs.ts';
import { findingsReport, summaryOf, textsReport } from '../../src/medical/report.ts';
import { acceptAll, type MedicalReview } from '../../src/medical/review.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import { readAccepted, writeAccepted } from '../../src/storage/accepted.ts';
import { activity } from '../state/activity.ts';
import { download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import { desk } from './desk.ts';
import { fileButton } from './settings.ts';

function saveReport(name: string, report: () => Report, format: Format): Promise<void> {
  return activity.run('Writing the file', async () =>
    download(fileName(name, `.${FORMATS[format].extension}`), await reportBytes(report(), format)),
  );
}

function saveCorrected(review: MedicalReview): Promise<void> {
  return activity.run('Writing the corrected file', async () => {
    const { correctedFile } = await import('../../src/medical/corrected.ts');
    const { path, bytes } = await correctedFile(review);
    download(path, bytes);
  });
}

export function exportPanel({ review, checked }: Open): TemplateResult {
  const { name, pairs, decisions } = review;
  const findings = (label: string, format: Format): TemplateResult =>
    html`<button
      class=${format === 'xlsx' ? 'primary' : ''}
      @click=${() => saveReport(`${name} findings`, () => findingsReport(review, checked), format)}
    >
      ${label}
    </button>`;
  const ids = Object.keys(decisions);
  const closed = checked.rows.flat().filter(({ id }) => decisions[id]).length;
  const typing =
    'A correction is still being typed, and is in none of these files. Finish it under “Findings”.';
  return html`${desk.drafts.size > 0 ? notice('warning', typing) : nothing}
    <div class="columns wide">
      <section class="card stack">
        <h2>The corrected translation</h2>
        <p>
          ${plural(pairs.filter(isCorrected).length, 'row')} corrected. You get a copy of your file
          in which only those words have changed.
        </p>
        <div class="row">
          <button class="primary" @click=${() => saveCorrected(review)}>
            Download the corrected file
          </button>
          <button
            @click=${() => saveReport(`${name} both texts`, () => textsReport(review), 'xlsx')}
          >
            Both texts side by side
          </button>
        </div>
      </section>
      <section class="card stack">
        <h2>The findings</h2>
        <p>${summaryOf(review, checked)} The list has each finding with your decision on it.</p>
        <div class="row">
          ${findings('Findings for Excel', 'xlsx')} ${findings('Findings to print', 'html')}
          ${findings('Findings as CSV', 'csv')}
        </div>
      </section>
    </div>
    <section class="card stack">
      <h2>Decisions, for the next check</h2>
      <p class="prose">
        ${plural(closed, 'finding')} accepted or dismissed. Their file holds none of the text. Load
        it when you check the next version, and they stay closed wherever neither text has changed.
        The <code>cotejo check</code> command takes the same file.
      </p>
      <div class="row">
        <button
          ?disabled=${ids.length === 0}
          @click=${() => download(fileName(`${name} accepted`, '.json'), writeAccepted([], ids))}
        >
          Download accepted findings
        </button>
        ${fileButton(
          'Load accepted findings',
          ({ path, bytes }) => readAccepted(decodeText(bytes, path), path),
          (accepted) => desk.change((latest) => acceptAll(latest, accepted)),
        )}
      </div>
    </section>`;
}
