// Users' text: shown as typed, in its own direction, and kept from the browser's translator.
import { html, type TemplateResult } from 'lit';
import type { Content } from './view.ts';

/** A name inside a line of ours, such as a system's. */
export function userName(name: string): TemplateResult {
  return html`<bdi translate="no">${name}</bdi>`;
}

/** A segment. Its line breaks and spaces are kept. */
export function userText(text: Content): TemplateResult {
  return html`<div class="text" dir="auto" translate="no">${text}</div>`;
}
