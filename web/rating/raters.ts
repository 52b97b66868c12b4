// Handing out the work, and taking it back in.
import { messagesOf } from '../../src/base/notices.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.ts';
import { partsOf } from '../../src/rating/answer.ts';
import { plannedItems } from '../../src/rating/assignment.ts';
import { answerKey, standings, withAnswer, type Standing } from '../../src/rating/entries.ts';
import { conflictsOf, staleCount } from '../../src/rating/judged.ts';
import type { MergeSummary } from '../../src/rating/merge.ts';
import type { Entry, Rater } from '../../src/rating/round.ts';
import { blindSheet } from '../../src/rating/sheets.ts';
import { plural } from '../../src/base/wording.ts';
import { activity } from '../state/activity.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { download, fileName } from '../ui/download.ts';
import { notice } from '../ui/feedback.ts';
import '../ui/file-drop.ts';
import { readFiles, type PickedFile } from '../ui/files.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { labelledText, moreButton, reportOf, saveReport, WHEN } from './parts.ts';
import { assignmentOf, atDesk, changeReview, ReviewView } from './state.ts';

const PAGE = 20;
const KEEP_THE_STUDY =
  'Save the study in this browser, or download its project. Only this study can tell which ' +
  'system a returned rating is about.';
const CHOICE_NAMES: Record<string, string> = { first: 'A', tie: 'the tie', second: 'B' };

function summaryNotice(summary: MergeSummary): TemplateResult {
  const { path, added, known, conflicts, stale, newRaters, notices } = summary;
  const counts = [
    `${added} new`,
    known > 0 && `${known} already here`,
    conflicts > 0 && `${conflicts} in conflict`,
    stale > 0 && `${stale} not counted, since their text has changed`,
  ].filter(Boolean);
  const joined = newRaters.length > 0 ? [`Added as raters: ${newRaters.join(', ')}.`] : [];
  const isPlain = conflicts + stale + joined.length + notices.length === 0;
  const lines = [`${path}: ${counts.join(', ')}.`, ...joined, ...messagesOf(notices)];
  return notice(isPlain ? 'info' : 'warning', lines.join(' '));
}

@customElement('cj-raters')
export class Raters extends ReviewView {
  @state() private outcomes: Content[] = [];
  @state() private shown = PAGE;

  /** Named for the rater and the plan alone: a study's name might give a system away. */
  private stem({ name }: Rater): string {
    return `${name} ${this.open.review.plan.id.slice(0, 6)}`;
  }

  private async savePacket(rater: Rater): Promise<void> {
    await activity.run('Making the packet', async (work) => {
      const { writePacket } = await import('../../src/rating/packet.ts');
      const packet = writePacket(await assignmentOf(this.open, rater, work));
      download(fileName(`packet ${this.stem(rater)}`, '.html'), packet);
    });
  }

  private async saveSheet(rater: Rater): Promise<void> {
    const assignment = await activity.run('Making the sheet', (work) =>
      assignmentOf(this.open, rater, work),
    );
    if (assignment)
      await saveReport(this.stem(rater), 'xlsx', () => reportOf(blindSheet(assignment)));
  }

  private async take({ detail }: CustomEvent<PickedFile[]>): Promise<void> {
    const { saver } = store;
    this.outcomes = [];
    await activity.run('Merging', async (work) => {
      const { merge, readDelivery } = await import('../../src/rating/merge.ts');
      for (const file of await readFiles(detail, work)) {
        try {
          const delivery = await readDelivery(file, this.open.items, this.open.review.plan);
          if (work.signal.aborted || store.saver !== saver) return;
          changeReview(({ review, items }) => {
            const merged = merge(review, items, delivery);
            this.outcomes = [...this.outcomes, summaryNotice(merged.summary)];
            return merged.review;
          });
        } catch (error) {
          const refusal = notice('error', `${messageOf(error)} Nothing was taken from this file.`);
          this.outcomes = [...this.outcomes, refusal];
        }
      }
    });
  }

  private renderRater(rater: Rater, planned: string[]): TemplateResult {
    const { review } = this.open;
    const answers = standings(review);
    const done = planned.filter(
      (item) => answers.get(answerKey({ rater: rater.name, item }))?.current.value != null,
    ).length;
    const action = (label: string, act: () => unknown): TemplateResult =>
      html`<button @click=${act}>
        ${label} <span class="visually-hidden">for ${userName(rater.name)}</span>
      </button>`;
    const rateHere = (): void => {
      atDesk.rater = rater.name;
      go('rating', 'rate');
    };
    return html`<tr>
      <th scope="row">
        ${userName(rater.name)}
        <div class="hint">${userName(rater.group)}</div>
      </th>
      <td>
        <div class="advance">
          <progress aria-hidden="true" max=${planned.length} value=${done}></progress>
          ${done} of ${planned.length}
        </div>
      </td>
      <td>
        <div class="row actions">
          ${action('Rate here', rateHere)} ${action('Packet', () => this.savePacket(rater))}
          ${review.plan.scale.length > 0 ? action('Sheet', () => this.saveSheet(rater)) : nothing}
        </div>
      </td>
    </tr>`;
  }

  private renderConflict({ current, rivals }: Standing): TemplateResult {
    const shown = partsOf(current.item).flatMap((id) => this.open.items.byId.get(id) ?? []);
    const keep = (entry: Entry): TemplateResult => {
      const name = shown.length > 1 ? CHOICE_NAMES[entry.value ?? ''] : entry.value;
      return html`<button
        @click=${() => changeReview(({ review }) => withAnswer(review, entry.rater, entry))}
      >
        Keep ${userName(name ?? 'no answer')}
        <span class="hint">${entry.at > 0 ? WHEN.format(entry.at) : 'from a spreadsheet'}</span>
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
      <div class="row">${[current, ...rivals].map(keep)}</div>
    </li>`;
  }

  private renderConflicts(): Content {
    const conflicts = conflictsOf(this.open.review, this.open.items);
    if (conflicts.length === 0) return nothing;
    const keepLatest = (): unknown =>
      changeReview(({ review }) =>
        conflicts.reduce((all, { current }) => withAnswer(all, current.rater, current), review),
      );
    return html`<section class="card stack">
      <div class="heading">
        <div>
          <h2>${plural(conflicts.length, 'conflict')}</h2>
          <p class="hint">A rater gave two answers. Until you choose, the later one counts.</p>
        </div>
        <button @click=${keepLatest}>Keep all the later answers</button>
      </div>
      <ul class="ruled">
        ${conflicts.slice(0, this.shown).map((conflict) => this.renderConflict(conflict))}
      </ul>
      ${moreButton(this.shown, conflicts.length, () => (this.shown += PAGE))}
    </section>`;
  }

  override render(): TemplateResult {
    const { review, items } = this.open;
    const planned = Object.values(plannedItems(items, review.plan)).flat();
    const stale = staleCount(review, items);
    const { state, hasUnsavedWork } = store.saver;
    const table = html`<table class="raters">
      <thead>
        <tr>
          <th>Rater</th>
          <th>Judged</th>
          <th><span class="visually-hidden">Ways to rate</span></th>
        </tr>
      </thead>
      <tbody>
        ${review.plan.raters.map((rater) => this.renderRater(rater, planned))}
      </tbody>
    </table>`;
    const reopened =
      `Not counted: ${plural(stale, 'judgement')} of text that has been edited or left out since. ` +
      'Send new packets. Where a rater still has their answers, only the new text is asked about.';
    return html`<div class="stack">
      ${stale > 0 ? notice('warning', reopened) : nothing}
      ${state === 'off' && hasUnsavedWork ? notice('info', KEEP_THE_STUDY) : nothing}
      <section class="card stack">
        ${scrollable('Raters', table)}
        <p class="hint">
          A packet is one HTML file that its rater opens from disk, with no network. A sheet is the
          same work in Excel, without the rankings. Both hold the text, unencrypted, and neither
          names the systems.
        </p>
      </section>
      <cj-file-drop
        compact
        heading="Drop what the raters return"
        hint="Their answer files, their sheets, or any table with system, segment, rater and rating."
        @files=${this.take}
      ></cj-file-drop>
      ${this.outcomes} ${this.renderConflicts()}
    </div>`;
  }
}
