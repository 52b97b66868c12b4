import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { route } from '../state/route.ts';
import { View } from '../ui/view.ts';
import './confirm.ts';
import { desk } from './desk.ts';
import { intake } from './intake.ts';
import './medical.css';
import './review.ts';
import './start.ts';

/** Checks a medical translation, for someone who needs no scores. */
@customElement('cj-medical')
export default class Medical extends View {
  override render(): TemplateResult {
    const [, step] = route();
    if (step === 'confirm' && intake.files.length > 0)
      return html`<cj-medical-confirm></cj-medical-confirm>`;
    if (step === 'open' || !desk.open) return html`<cj-medical-start></cj-medical-start>`;
    return html`<cj-medical-review></cj-medical-review>`;
  }
}
