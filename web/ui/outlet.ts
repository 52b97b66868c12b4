import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { ViewEntry } from '../views.ts';
import { Computed } from './computed.ts';
import { Component } from './view.ts';

/** Loads a view and shows it. */
@customElement('cj-outlet')
export class Outlet extends Component {
  @property({ attribute: false }) entry!: ViewEntry;

  private readonly view = new Computed(
    this,
    () => [this.entry] as const,
    async ([entry]) => {
      const module = await entry.load().catch((cause: unknown) => {
        const remedy = 'Check the connection, save or export your study, and reload the page.';
        throw new Error(`“${entry.label}” could not be loaded. ${remedy}`, { cause });
      });
      return new module.default();
    },
  );

  override render(): TemplateResult {
    return this.view.show('Loading', (element) => html`${element}`);
  }
}
