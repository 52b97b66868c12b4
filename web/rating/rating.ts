// The area for human evaluation: set up, rate, merge, read the results, adjudicate and sign.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../src/base/errors.ts';
import { openRound } from '../../src/rating/open.ts';
import { raterNamed } from '../../src/rating/plan.ts';
import type { OpenRound } from '../../src/rating/record.ts';
import { segmentCount } from '../../src/model/testbed.ts';
import { plural } from '../../src/base/wording.ts';
import { downloadProject, saveButton } from '../shell/saving.ts';
import { href, route } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice } from '../ui/feedback.ts';
import { userName } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import './adjudicate.ts';
import './desk.ts';
import { drafts } from './drafts.ts';
import './other-tabs.ts';
import './raters.ts';
import './rating.css';
import './record.ts';
import './results.ts';
import './setup.ts';
import './start.ts';
import { atDesk } from './state.ts';

const STEPS = [
  { id: 'setup', label: 'Set up', view: html`<cj-rating-setup></cj-rating-setup>` },
  { id: 'raters', label: 'Raters', view: html`<cj-raters></cj-raters>` },
  { id: 'results', label: 'Results', view: html`<cj-rating-results></cj-rating-results>` },
  { id: 'adjudicate', label: 'Adjudicate', view: html`<cj-adjudicate></cj-adjudicate>` },
  { id: 'record', label: 'Record', view: html`<cj-rating-record></cj-rating-record>` },
];

function unsavedSetup(): TemplateResult {
  const back = html`<a class="button" href=${href('rating', 'setup')}>Back to the set-up</a>`;
  const message = 'The set-up has changes that are not saved, and so do not apply yet.';
  return html`<div class="unprinted">${notice('warning', message, back)}</div>`;
}

@customElement('cj-rating')
export default class RatingArea extends View {
  private renderHeading(open?: OpenRound): TemplateResult {
    const { name, bed } = store.study;
    const facts = [
      plural(bed?.systems.length ?? 0, 'system'),
      plural(bed ? segmentCount(bed) : 0, 'segment'),
      ...(open ? [plural(open.round.plan.raters.length, 'rater')] : []),
    ];
    const badge = html`<span class="badge warning">Model-labelled ratings</span>`;
    return html`<div class="heading unprinted">
      <div>
        <h1>${userName(name)}</h1>
        <p class="hint row">${facts.join(' · ')} ${open?.round.modelLabelled ? badge : nothing}</p>
      </div>
      <div class="row">
        ${saveButton()}
        <button @click=${downloadProject}>Download the project</button>
        <a class="button quiet" href=${href('rating', 'open')}>Open another</a>
      </div>
    </div>`;
  }

  private renderRound(open: OpenRound, id: string): TemplateResult {
    if (id === 'rate' && raterNamed(open.round.plan, atDesk.rater ?? '')) {
      return html`<cj-rating-desk></cj-rating-desk>`;
    }
    const step = STEPS.find((one) => one.id === id) ?? STEPS[1];
    const links = STEPS.map(
      (one) =>
        html`<a href=${href('rating', one.id)} aria-current=${one === step ? 'page' : nothing}
          >${one.label}</a
        >`,
    );
    return html`<div class="stack">
      ${this.renderHeading(open)}
      <nav class="tabs unprinted" aria-label="Steps">${links}</nav>
      ${step !== STEPS[0] && drafts().setup ? unsavedSetup() : nothing} ${step.view}
    </div>`;
  }

  private renderStudy(id: string): Content {
    try {
      const open = openRound(store.study);
      if (open) return this.renderRound(open, id);
    } catch (error) {
      const other = html`<a class="button" href=${href('rating', 'open')}>Open another</a>`;
      return notice('error', messageOf(error), other);
    }
    return html`<div class="stack">${this.renderHeading()} ${STEPS[0].view}</div>`;
  }

  override render(): Content {
    const [, id] = route();
    if (!store.study.bed || id === 'open') return html`<cj-rating-start></cj-rating-start>`;
    // Each study has its own saver, so the views' state ends with their study.
    return html`${keyed(store.saver, this.renderStudy(id))}`;
  }
}
