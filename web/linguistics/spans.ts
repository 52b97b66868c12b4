// The layers that read as text: entities, roles and discourse.
import { html, nothing, type TemplateResult } from 'lit';
import type { Structure } from '../../src/analysis/explore/mismatches.ts';
import type { Annotation, Span } from '../../src/model/annotation.ts';
import { userText } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';
import { UNMATCHED_WORDS } from './drawing.ts';
import { plainName } from './glossary.ts';

const MAX_DISCOURSE_LINES = 400;

function spoken(isUnmatched: boolean): Content {
  return isUnmatched ? html`<span class="visually-hidden">${UNMATCHED_WORDS}</span>` : nothing;
}

function labelled({ forms }: Annotation, span: Span, isUnmatched: boolean): TemplateResult {
  const name = plainName(span.label);
  return html`<span class="labelled ${isUnmatched ? 'unmatched' : ''}">
    <small>${span.label}${name && name !== span.label.toLowerCase() ? ` · ${name}` : ''}</small>
    <span dir="auto">${forms.slice(span.start, span.end).join(' ')}</span>${spoken(isUnmatched)}
  </span>`;
}

export function entityList({ annotation, unmatched }: Structure): Content {
  const { entities = [] } = annotation;
  if (entities.length === 0) return html`<p class="hint">No entities.</p>`;
  return html`<div class="row" translate="no">
    ${entities.map((span, index) => labelled(annotation, span, unmatched.entities[index]))}
  </div>`;
}

export function roleList({ annotation, unmatched }: Structure): Content {
  const { frames = [], forms } = annotation;
  if (frames.length === 0) return html`<p class="hint">No verb with roles.</p>`;
  let index = 0;
  return frames.map(
    (frame) =>
      html`<div class="frame" translate="no">
        <strong>${userText(forms[frame.predicate])}</strong>
        <div class="row">
          ${frame.arguments.map((span) => labelled(annotation, span, unmatched.roles[index++]))}
        </div>
      </div>`,
  );
}

export function discourseOutline({ discourse = [], unmatched }: Structure): Content {
  const lines = discourse
    .slice(0, MAX_DISCOURSE_LINES)
    .map(
      ({ depth, text }, index) =>
        html`<li .style=${`margin-inline-start: ${Math.min(depth, 12)}em`}>
          <code class=${unmatched.discourse[index] ? 'unmatched' : ''}>${text}</code
          >${spoken(unmatched.discourse[index])}
        </li>`,
    );
  return html`<ul class="bare discourse" translate="no">
      ${lines}
    </ul>
    ${discourse.length > lines.length ? html`<p class="hint">The first ${lines.length} of ${discourse.length} lines.</p>` : nothing}`;
}
