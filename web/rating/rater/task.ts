// The parts of the screen on which one item is judged.
import { html, nothing, type TemplateResult } from 'lit';
import type { Assignment, Task } from '../../../src/rating/assignment.ts';
import type { ShownFinding } from '../../../src/rating/record-format.ts';
import { userName } from '../../ui/text.ts';
import type { Words } from './english.ts';
import type { Option } from './options.ts';

function passage(
  label: string,
  text: string,
  lang: string | undefined,
  words: Words,
): TemplateResult {
  const shown =
    text.trim() === ''
      ? html`<p class="hint">${words.blank}</p>`
      : html`<div class="text" dir="auto" translate="no" lang=${lang ?? nothing}>${text}</div>`;
  return html`<div class="passage"><span class="hint">${label}</span>${shown}</div>`;
}

export function passages(task: Task, assignment: Assignment, words: Words): TemplateResult {
  const { showsReference, sourceLang, lang } = assignment;
  const letters = task.translations.length > 1 ? [' A', ' B'] : [''];
  return html`<div class="passages" aria-live="polite" aria-atomic="true">
    ${passage(showsReference ? words.reference : words.source, task.source, sourceLang, words)}
    <div class="outputs">
      ${task.translations.map((text, at) =>
        passage(words.translation + letters[at], text, lang, words),
      )}
    </div>
  </div>`;
}

export function findingList(findings: readonly ShownFinding[], words: Words): TemplateResult {
  if (findings.length === 0) return html`<p class="hint">${words.noFindings}</p>`;
  return html`<ul class="found">
    ${findings.map(
      ({ severity, message }) =>
        html`<li>
          <span class="badge ${severity === 'critical' ? 'error' : 'warning'}">
            ${words.severities[severity]}
          </span>
          <span lang="en">${userName(message)}</span>
        </li>`,
    )}
  </ul>`;
}

export function optionButtons(
  options: readonly Option[],
  chosen: string | null | undefined,
  choose: (option: Option) => void,
): TemplateResult {
  const button = (option: Option): TemplateResult =>
    html`<button
      class=${option.dangerous ? 'alarming' : ''}
      aria-pressed=${option.value === chosen}
      aria-keyshortcuts=${option.key}
      @click=${(event: MouseEvent) => {
        // The second half of a double click would judge the next item unread.
        if (event.detail < 2) choose(option);
      }}
    >
      <span><kbd aria-hidden="true">${option.key}</kbd> ${userName(option.name)}</span>
      ${option.definition ? html`<span class="hint">${userName(option.definition)}</span>` : nothing}
    </button>`;
  return html`<div class="choices">${options.map(button)}</div>`;
}
