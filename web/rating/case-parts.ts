// What is known of a case, as both the queue and the record show it.
import { html, nothing, type TemplateResult } from 'lit';
import type { Case, Outcome, TextChange, Withdrawal } from '../../src/rating/record-format.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { labelledText, ratingBadges, remarks, WHEN } from './parts.ts';
import { ENGLISH } from './rater/english.ts';
import { findingList } from './rater/task.ts';

export const OUTCOME_NAMES: Record<Outcome, string> = {
  accepted: 'Accepted as it is',
  corrected: 'Corrected',
  rejected: 'Rejected',
  open: 'Open',
  edited: 'Replaced by an edit',
  rated: 'Rated since its edit',
  withdrawn: 'No longer rated dangerous',
  removed: 'No longer in the review',
};

/** As in "Segment 3 · base, tuned". */
export function placeOf({ text }: Case): Content {
  if (!text) return 'A text that the study no longer has';
  const { segments, systems } = text;
  return html`Segment${segments.length > 1 ? 's' : ''} ${segments.join(', ')} ·
  ${userName(systems.join(', '))}`;
}

export function signedBy(name: string, at: number): TemplateResult {
  return html`<span class="hint"
    >${name ? [userName(name), ', '] : nothing}${WHEN.format(at)}</span
  >`;
}

function withdrawal({ rater, value, comment, became, settled, at }: Withdrawal): TemplateResult {
  const now = became === null ? 'no rating' : userName(became);
  const fate = settled
    ? html`That was set aside in a conflict, and ${now} counts.`
    : became === null
      ? 'That was taken back.'
      : html`That was changed to ${now}.`;
  return html`<p class="remark">
    ${userName(rater)} gave <strong>${userName(value)}</strong>${
      comment ? html` (${userName(comment)})` : nothing
    }.
    ${fate} ${signedBy('', at)}
  </p>`;
}

function change({ before, after, by }: TextChange, own?: string): TemplateResult {
  const isNew = after === own;
  return html`<div class="change stack tight">
    ${isNew ? labelledText('Earlier text', before) : labelledText('New text', after)}
    <p class="remark">
      ${
        by
          ? html`Edited. ${userName(by.note)} ${signedBy(by.editor, by.at)}`
          : "Replaced when the study's files were changed."
      }
    </p>
  </div>`;
}

export function caseTexts({ text }: Case, hasSource: boolean): Content {
  if (!text) return nothing;
  return [
    labelledText(hasSource ? 'Source' : 'Reference', text.source),
    labelledText('Translation', text.translation),
  ];
}

export function caseEvidence({ text, ratings, withdrawals, findings, changes }: Case): Content {
  return [
    ratingBadges(ratings),
    remarks(ratings),
    withdrawals.map(withdrawal),
    findings.length > 0 ? findingList(findings, ENGLISH) : nothing,
    changes.map((one) => change(one, text?.translation)),
  ];
}

/** The decision that stands, if one does. */
export function decisionOf({ outcome, decisions }: Case): Case['decisions'][number] | undefined {
  const last = decisions.at(-1);
  return last?.verdict === outcome ? last : undefined;
}

export function earlierDecisions(one: Case): Content {
  return one.decisions.slice(0, decisionOf(one) ? -1 : undefined).map(
    ({ verdict, correction, note, reviewer, at }) =>
      html`<p class="remark">
        <span class="hint">Earlier:</span>
        ${verdict ? OUTCOME_NAMES[verdict] : 'Reopened'}.
        ${correction ? html`<q>${userName(correction)}</q>` : nothing} ${userName(note)}
        ${signedBy(reviewer, at)}
      </p>`,
  );
}
