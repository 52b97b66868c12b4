// Handing out the work, and taking it back in.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { messageOf } from '../../src/base/errors.ts';
import { messagesOf } from '../../src/base/notices.ts';
import { plural } from '../../src/base/wording.ts';
import { fileTag, plannedItems, type Assignment } from '../../src/rating/assignment.ts';
import { answerKey, standings } from '../../src/rating/entries.ts';
import { withHandout } from '../../src/rating/handouts.ts';
import { staleCount } from '../../src/rating/judged.ts';
import type { MergeSummary } from '../../src/rating/merge.ts';
import type { Rater } from '../../src/rating/plan.ts';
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
import './conflicts.ts';
import './join-raters.ts';
import { assignmentOf, atDesk, changeRound, RoundView } from './state.ts';

const KEEP_THE_STUDY =
  'Save the study in this browser, or download its project. Only this study can tell which ' +
  'system a returned rating is about.';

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
export class Raters extends RoundView {
  @state() private outcomes: Content[] = [];

  /** The file is named for its rater alone: a study's name might give a system away. */
  private async handOut(
    rater: Rater,
    [kind, extension]: [string, string],
    write: (assignment: Assignment) => Promise<string | Uint8Array>,
  ): Promise<void> {
    const { saver } = store;
    await activity.alongside(`Making the ${kind}`, async (work) => {
      const assignment = await assignmentOf(this.open, rater, work);
      const content = await write(assignment);
      if (work.signal.aborted || store.saver !== saver) return;
      changeRound(({ round, items }) => withHandout(round, items, rater.name));
      download(fileName(`${kind} ${rater.name}`, `-${fileTag(assignment)}${extension}`), content);
    });
  }

  private savePacket(rater: Rater): Promise<void> {
    return this.handOut(rater, ['packet', '.html'], async (assignment) =>
      (await import('../../src/rating/packet.ts')).writePacket(assignment, this.open.round),
    );
  }

  private saveSheet(rater: Rater): Promise<void> {
    return this.handOut(rater, ['sheet', '.xlsx'], async (assignment) =>
      (await import('./blind-sheet.ts')).blindSheet(assignment),
    );
  }

  private async take({ detail }: CustomEvent<PickedFile[]>): Promise<void> {
    const { saver } = store;
    this.outcomes = [];
    await activity.alongside('Merging', async (work) => {
      const { merge, readDelivery } = await import('../../src/rating/merge.ts');
      for (const file of await readFiles(detail, work)) {
        try {
          const savedAt = detail.find(({ path }) => path === file.path)?.file.lastModified;
          const delivery = await readDelivery(
            { ...file, savedAt },
            this.open.round,
            this.open.items,
          );
          if (work.signal.aborted || store.saver !== saver) return;
          changeRound(({ round, items }) => {
            const merged = merge(round, items, delivery);
            this.outcomes = [...this.outcomes, summaryNotice(merged.summary)];
            return merged.round;
          });
        } catch (error) {
          const refusal = notice('error', `${messageOf(error)} Nothing was taken from this file.`);
          this.outcomes = [...this.outcomes, refusal];
        }
      }
    });
  }

  private renderRater(rater: Rater, planned: string[]): TemplateResult {
    const { round } = this.open;
    const answers = standings(round);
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
    const others = rater.formerNames?.filter((name) => name !== rater.name) ?? [];
    const about = [rater.group, others.length > 0 && `also known as ${others.join(', ')}`];
    return html`<tr>
      <th scope="row">
        ${userName(rater.name)}
        <div class="hint">${userName(about.filter(Boolean).join(' · '))}</div>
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
          ${round.plan.scale.length > 0 ? action('Sheet', () => this.saveSheet(rater)) : nothing}
        </div>
      </td>
    </tr>`;
  }

  override render(): TemplateResult {
    const { round, items } = this.open;
    const planned = Object.values(plannedItems(items, round.plan)).flat();
    const stale = staleCount(round, items);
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
        ${round.plan.raters.map((rater) => this.renderRater(rater, planned))}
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
        <cj-join-raters></cj-join-raters>
      </section>
      <cj-file-drop
        compact
        heading="Drop what the raters return"
        hint="Their answer files, their sheets, or any table with system, segment, rater and rating."
        @files=${this.take}
      ></cj-file-drop>
      ${this.outcomes}
      <cj-conflicts></cj-conflicts>
    </div>`;
  }
}
