// The scale, its examples and some practice, shown before the first rating and on request.
import { html, nothing, type TemplateResult } from 'lit';
import { isFourPoint, type Category } from '../../../src/import/ratings/scale.ts';
import { isPair } from '../../../src/rating/answer.ts';
import type { Assignment } from '../../../src/rating/assignment.ts';
import { userName, userText } from '../../ui/text.ts';
import type { Words } from './english.ts';
import { scaleOptions, type Option } from './options.ts';

/** What was chosen in each exercise. */
export interface Practice {
  tried: readonly (string | undefined)[];
  attempt(exercise: number, value: string): void;
}

export function scaleGuide(scale: readonly Category[], words: Words): TemplateResult {
  const row = ({ key, name, code, definition, example }: Option): TemplateResult =>
    html`<li>
      <kbd>${key}</kbd>
      <div>
        <strong>${userName(name)}</strong> <span class="hint">${code}</span>
        <p>${userName(definition ?? '')}</p>
      </div>
      ${example ? html`<p class="text">${example}</p>` : nothing}
    </li>`;
  const examples = html`<p class="hint">${words.examplesOf} <q>${words.exampleSource}</q></p>`;
  return html`${isFourPoint(scale) ? examples : nothing}
    <ul class="definitions">
      ${scaleOptions(scale, words).toReversed().map(row)}
    </ul>`;
}

function exercises(options: Option[], words: Words, { tried, attempt }: Practice): TemplateResult {
  const rows = words.exercises.map(({ source, translation, answer, why }, at) => {
    const isRight = tried[at] === answer;
    const verdict = isRight ? words.right : words.wrong(words.categories[answer].name);
    return html`<li class="stack tight">
      <p><span class="hint">${words.source}:</span> ${source}</p>
      <p><span class="hint">${words.translation}:</span> <strong>${translation}</strong></p>
      <div class="row" role="group" aria-label=${translation}>
        ${options.map(
          ({ value, name }) =>
            html`<button aria-pressed=${tried[at] === value} @click=${() => attempt(at, value)}>
              ${name}
            </button>`,
        )}
      </div>
      <p role="status" class="verdict ${isRight ? 'right' : ''}">
        ${tried[at] ? `${verdict} ${why}` : nothing}
      </p>
    </li>`;
  });
  return html`<section class="card stack">
    <div>
      <h2>${words.practice}</h2>
      <p class="hint">${words.practiceHint}</p>
    </div>
    <ol class="exercises">
      ${rows}
    </ol>
  </section>`;
}

export function keyList({ keys, keyNames }: Words): TemplateResult {
  return html`<ul class="keys hint" aria-label=${keys}>
    <li><kbd>1</kbd> <kbd>2</kbd> … ${keyNames.digits}</li>
    <li><kbd>←</kbd> <kbd>→</kbd> ${keyNames.arrows}</li>
    <li><kbd>Z</kbd> ${keyNames.undo}</li>
    <li><kbd>C</kbd> ${keyNames.comment}</li>
    <li><kbd>E</kbd> ${keyNames.correction}</li>
    <li><kbd>Esc</kbd> ${keyNames.escape}</li>
  </ul>`;
}

export function guide(assignment: Assignment, words: Words, practice: Practice): TemplateResult {
  const { scale, instructions, tasks } = assignment;
  const section = (title: string, body: TemplateResult): TemplateResult =>
    html`<section class="card stack">
      <h2>${title}</h2>
      ${body}
    </section>`;
  return html`${instructions ? section(words.instructions, userText(instructions)) : nothing}
  ${scale.length > 0 ? section(words.scale, scaleGuide(scale, words)) : nothing}
  ${
    tasks.some(({ item }) => isPair(item))
      ? section(words.askRanking, html`<p>${words.rankingGuide}</p>`)
      : nothing
  }
  ${isFourPoint(scale) ? exercises(scaleOptions(scale, words), words, practice) : nothing}`;
}
