import { html, type TemplateResult } from 'lit';
import { href } from '../state/route.ts';
import { emptyState } from '../ui/feedback.ts';

export function noAnnotator(reason: string): TemplateResult {
  return emptyState(
    'Not available',
    html`<p>${reason}</p>
      <p><a href=${href('workbench', 'settings')}>Change the language or the files</a></p>`,
  );
}
