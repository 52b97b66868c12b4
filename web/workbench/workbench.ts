import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { route } from '../state/route.ts';
import { store } from '../state/store.ts';
import { View, type Content } from '../ui/view.ts';
import type { ViewEntry } from '../views.ts';
import { intake } from './intake.ts';
import './start.ts';
import './study.ts';
import './workbench.css';

const SETTINGS: ViewEntry = {
  id: 'settings',
  label: 'Settings',
  load: () => import('./settings.ts'),
};

const STEPS: readonly (ViewEntry & { isReady(): boolean })[] = [
  { id: 'paste', label: 'Paste', load: () => import('./paste.ts'), isReady: () => true },
  {
    id: 'files',
    label: 'Preview',
    load: () => import('./preview.ts'),
    isReady: () => intake.given !== undefined,
  },
];

@customElement('cj-workbench')
export default class Workbench extends View {
  override render(): Content {
    const [, id] = route();
    const step = STEPS.find((one) => one.id === id && one.isReady());
    if (step) return html`<cj-outlet .entry=${step}></cj-outlet>`;
    if (id === 'open' || !store.study.bed) return html`<cj-start></cj-start>`;
    if (store.results && id !== SETTINGS.id) return html`<cj-study></cj-study>`;
    return html`${keyed(store.saver, html`<cj-outlet .entry=${SETTINGS}></cj-outlet>`)}`;
  }
}
