import { html, nothing, type TemplateResult } from 'lit';
import { yieldToEvents } from '../../src/base/platform.ts';
import { plural } from '../../src/base/wording.ts';
import { DOCX } from '../../src/files/docx/format.ts';
import { extensionOf } from '../../src/files/paths.ts';
import { PDF } from '../../src/files/pdf/format.ts';
import type { Open } from '../../src/medical/desk.ts';
import { isCorrected } from '../../src/medical/pairs.ts';
import { findingsReport, summaryOf, textsReport } from '../../src/medical/report.ts';
import { FORMATS, reportBytes, type Format } from '../../src/report/export.ts';
import type { Report } from '../../src/report/report.ts';
import { writeDecisions } from '../../src/storage/accepted.ts';
import { activity } from '../state/activity.ts';
import { download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import { textField } from '../ui/fields.ts';
import { desk } from './desk.ts';
import { decisionsIn, intake } from './intake.ts';
import { fileButton } from './settings.ts';

async function saveReport(
  title: string,
  report: (open: Open) => Report,
  format: Format,
): Promise<void> {
  const open = await desk.finished();
  if (!open) return;
  const name = fileName(`${open.review.name} ${title}`, `.${FORMATS[format].extension}`);
  await activity.alongside('Writing the file', async () => {
    const tables = report(open);
    await yieldToEvents();
    download(name, await reportBytes(tables, format));
  });
}

async function saveCorrected(author?: string): Promise<void> {
  const open = await desk.finished();
  if (!open) return;
  await activity.alongside('Writing the corrected file', async () => {
    const { correctedFile } = await import('../../src/medical/writing/corrected.ts');
    const { path, bytes } = await correctedFile(open.review, author);
    download(path, bytes);
  });
}

function correctedCard({ review: { pairs, origin } }: Open): TemplateResult {
  const extension = extensionOf(origin.files[origin.target].path);
  const [isWord, isPdf] = [DOCX, PDF].map(({ extensions }) => extensions.test(extension));
  const what = isPdf
    ? 'A PDF cannot be corrected, so the corrections go into a table of both texts.'
    : isWord
      ? 'You get a copy of your file with the corrections as tracked changes, or a clean copy with all changes accepted.'
      : 'You get a copy of your file in which only those words have changed.';
  const save = (): unknown =>
    saveCorrected(isWord ? intake.reviewer.trim() || 'Reviewer' : undefined);
  return html`<section class="card stack">
    <h2>The corrected translation</h2>
    <p>${plural(pairs.filter(isCorrected).length, 'row')} corrected. ${what}</p>
    ${isWord ? textField('Your name, for the tracked changes', intake.reviewer, (name) => (intake.reviewer = name), { placeholder: 'Reviewer' }) : nothing}
    <div class="row">
      ${isPdf ? nothing : html`<button class="primary" @click=${save}>Download the corrected file</button>`}
      ${isWord ? html`<button @click=${() => saveCorrected()}>Download a clean copy</button>` : nothing}
      <button
        class=${isPdf ? 'primary' : ''}
        @click=${() => saveReport('both texts', ({ review }) => textsReport(review), 'xlsx')}
      >
        Both texts side by side
      </button>
    </div>
  </section>`;
}

export function exportPanel(open: Open): TemplateResult {
  const { name, decisions } = open.review;
  const findings = (label: string, format: Format): TemplateResult =>
    html`<button
      class=${format === 'xlsx' ? 'primary' : ''}
      @click=${() => saveReport('findings', ({ review, checked }) => findingsReport(review, checked), format)}
    >
      ${label}
    </button>`;
  const closed = open.checked.rows.flat().filter(({ id }) => decisions[id]).length;
  const typing =
    'A correction is still being typed under “Findings”. A download takes it as it stands.';
  return html`${desk.drafts.size > 0 ? notice('warning', typing) : nothing}
    <div class="columns wide">
      ${correctedCard(open)}
      <section class="card stack">
        <h2>The findings</h2>
        <p>
          ${summaryOf(open.review, open.checked)} The list has each finding with your decision on
          it, and all that was not checked.
        </p>
        <div class="row">
          ${findings('Findings for Excel', 'xlsx')} ${findings('Findings to print', 'html')}
          ${findings('Findings as CSV', 'csv')}
        </div>
      </section>
    </div>
    <section class="card stack">
      <h2>Decisions, for the next check</h2>
      <p class="prose">
        ${plural(closed, 'finding')} accepted or dismissed. Their file holds none of the text. Drop
        it with the next version, and they stay closed wherever neither text has changed. The
        <code>cotejo check</code> command takes the same file.
      </p>
      <div class="row">
        <button
          ?disabled=${Object.keys(decisions).length === 0}
          @click=${() => download(fileName(`${name} accepted`, '.json'), writeDecisions(decisions))}
        >
          Download accepted findings
        </button>
        ${fileButton('Load accepted findings', decisionsIn, (file) => desk.takeDecisions(file.decisions, file.name))}
      </div>
    </section>`;
}
