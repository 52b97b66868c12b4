import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { route } from '../state/route.ts';
import { store } from '../state/store.ts';
import { View } from '../ui/view.ts';
import type { ViewEntry } from '../views.ts';
import { intake } from './intake.ts';
import './start.ts';
import './study.ts';
import './workbench.css';

const STEPS: readonly (ViewEntry & { isReady(): boolean })[] = [
  { id: 'paste', label: 'Paste', load: () => import('./paste.ts'), isReady: () => true },
  {
    id: 'files',
    label: 'Preview',
    load: () => import('./preview.ts'),
    isReady: () => intake.given !== undefined,
  },
  {
    id: 'settings',
    label: 'Settings',
    load: () => import('./settings.ts'),
    isReady: () => store.results !== undefined,
  },
];

@customElement('cj-workbench')
export default class Workbench extends View {
  override render(): TemplateResult {
    const [, id] = route();
    const step = STEPS.find((one) => one.id === id && one.isReady());
    if (step) return html`<cj-outlet .entry=${step}></cj-outlet>`;
    return store.results && id !== 'open'
      ? html`<cj-study></cj-study>`
      : html`<cj-start></cj-start>`;
  }
}
