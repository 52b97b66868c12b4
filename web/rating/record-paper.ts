// A record as it is printed. It is drawn from the record alone, so a signed one never changes.
import { html, nothing, type TemplateResult } from 'lit';
import { VERSION } from '../../src/base/version.ts';
import { plural } from '../../src/base/wording.ts';
import { MODEL_LABELLED } from '../../src/rating/judged.ts';
import type { Case, RatingRecord } from '../../src/rating/record-format.ts';
import type { SignOff } from '../../src/rating/round.ts';
import { recordNumber } from '../../src/rating/signing.ts';
import { notice } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import {
  caseEvidence,
  caseTexts,
  decisionOf,
  earlierDecisions,
  OUTCOME_NAMES,
  placeOf,
  signedBy,
} from './case-parts.ts';
import { labelledText, WHEN } from './parts.ts';

function facts(record: RatingRecord, number: string, signed?: SignOff): TemplateResult {
  const { raters, cases, systems, segments, scale, conflicts } = record;
  const named = raters.map(({ name, group, ratings, rankings }) => {
    const work = [group, plural(ratings, 'rating'), rankings > 0 && plural(rankings, 'ranking')];
    return `${name} (${work.filter(Boolean).join(', ')})`;
  });
  const tally = Object.entries(OUTCOME_NAMES).flatMap(([outcome, name]) => {
    const { length } = cases.filter((one) => one.outcome === outcome);
    return length > 0 ? `${length} ${name.toLowerCase()}` : [];
  });
  const labels = scale.map(({ label, dangerous }) => label + (dangerous ? ' (adjudicated)' : ''));
  const rows: [string, Content][] = [
    ['Reviewer', signed ? userName(signed.reviewer) : 'Not signed'],
    ['Date', signed ? WHEN.format(signed.at) : 'Not signed'],
    ['Record number', html`<code>${number}</code>`],
    ['Text', userName(`${plural(segments, 'segment')} from ${systems.join(', ')}`)],
    ['SHA-256 of the text', html`<code>${record.textHash}</code>`],
    ['Scale, worst first', userName(labels.join(', ') || 'None')],
    ['Raters', userName(named.join('; '))],
    ['Conflicts', `${conflicts.settled} settled, ${conflicts.open} open`],
    ['Decisions', tally.join(', ') || 'None'],
    ['Cotejo version', signed?.version ?? VERSION],
  ];
  return html`<dl>
    ${rows.map(
      ([name, value]) =>
        html`<dt>${name}</dt>
          <dd>${value}</dd>`,
    )}
  </dl>`;
}

function recordedCase(one: Case, hasSource: boolean): TemplateResult {
  const decision = decisionOf(one);
  return html`<li class="stack tight">
    <h4>${placeOf(one)}</h4>
    <div class="texts">
      ${caseTexts(one, hasSource)}
      ${decision?.correction ? labelledText('Correction', decision.correction) : nothing}
    </div>
    ${caseEvidence(one)} ${earlierDecisions(one)}
    <p>
      <strong>${OUTCOME_NAMES[one.outcome]}.</strong>
      ${
        decision
          ? html`${userName(decision.note)} ${signedBy(decision.reviewer, decision.at)}`
          : nothing
      }
    </p>
  </li>`;
}

function noCases({ scale }: RatingRecord): string {
  return scale.some(({ dangerous }) => dangerous)
    ? 'No translation was rated dangerous, and these checks found no critical problem.'
    : 'These checks found no critical problem. Raters had no way to report one.';
}

export function recordPaper(record: RatingRecord, signed?: SignOff): TemplateResult {
  const { name, cases, notChecked, hasSource } = record;
  const number = recordNumber(record, signed);
  const state = signed
    ? html`signed by ${userName(signed.reviewer)}, ${WHEN.format(signed.at)}`
    : 'draft, not signed';
  return html`<article class="card record">
    <div class="stack">
      <h2>Review record: ${userName(name)}</h2>
      ${signed ? nothing : notice('warning', html`<strong>Not signed.</strong> This is a draft.`)}
      ${record.modelLabelled ? notice('warning', MODEL_LABELLED) : nothing}
      ${facts(record, number, signed)}
      <section class="stack tight">
        <h3>What was not checked</h3>
        <ul>
          ${notChecked.map((line) => html`<li>${userName(line)}</li>`)}
        </ul>
      </section>
      <section class="stack tight">
        <h3>Decisions</h3>
        ${cases.length === 0 ? html`<p>${noCases(record)}</p>` : nothing}
        <ol class="ruled">
          ${cases.map((one) => recordedCase(one, hasSource))}
        </ol>
      </section>
      ${signed ? html`<p class="signature">Reviewer's signature</p>` : nothing}
    </div>
    <footer><p>${userName(name)} · record ${number} · ${state}</p></footer>
  </article>`;
}
