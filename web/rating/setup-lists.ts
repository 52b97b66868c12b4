// The two lists of the set-up form: a scale's categories, and the raters.
import { html, nothing, type TemplateResult } from 'lit';
import type { Category } from '../../src/import/ratings/scale.ts';
import { MAX_CATEGORIES, raterNamed, type Rater } from '../../src/rating/plan.ts';
import { checkbox, textField } from '../ui/fields.ts';
import { oneClick } from '../ui/one-click.ts';
import { userName } from '../ui/text.ts';

export function blankCategory(dangerous = false): Category {
  return { label: '', definition: '', dangerous };
}

function removeButton(what: string, remove: () => void): TemplateResult {
  return html`<span @click=${oneClick} @keydown=${oneClick}>
    <button class="quiet" aria-label="Remove ${what}" @click=${remove}>Remove</button>
  </span>`;
}

/** Once there are ratings the labels stay, since the ratings name them. */
export function categoryFields(
  scale: readonly Category[],
  isInUse: boolean,
  set: (scale: Category[]) => void,
): TemplateResult {
  const row = (category: Category, at: number): TemplateResult => {
    const change = (part: Partial<Category>): void => set(scale.with(at, { ...category, ...part }));
    const label = `Label ${at + 1}${at === 0 ? ' (worst)' : at === scale.length - 1 ? ' (best)' : ''}`;
    return html`<div class="row fields">
      ${
        isInUse
          ? html`<strong class="fixed">${userName(category.label)}</strong>`
          : textField(label, category.label, (text) => change({ label: text }))
      }
      <div class="grown">
        ${textField(`Definition ${at + 1}`, category.definition, (definition) =>
          change({ definition }),
        )}
      </div>
      ${checkbox('Adjudicate', category.dangerous, (dangerous) => change({ dangerous }))}
      ${isInUse ? nothing : removeButton(`label ${at + 1}`, () => set(scale.toSpliced(at, 1)))}
    </div>`;
  };
  return html`${scale.map(row)}
    <div class="row">
      <button
        ?disabled=${isInUse || scale.length >= MAX_CATEGORIES}
        @click=${() => set([...scale, blankCategory()])}
      >
        Add a category
      </button>
      <span class="hint"
        >One rating that is marked “Adjudicate” queues a translation for review.</span
      >
    </div>`;
}

/** `hasAnswers` tells who must stay. */
export function raterFields(
  raters: readonly Rater[],
  hasAnswers: (rater: Rater) => boolean,
  set: (raters: Rater[]) => void,
): TemplateResult {
  const row = (rater: Rater, at: number): TemplateResult => {
    const change = (part: Partial<Rater>): void => set(raters.with(at, { ...rater, ...part }));
    return html`<div class="row fields rater">
      ${textField(`Rater ${at + 1}`, rater.name, (name) => change({ name }))}
      ${textField(`Group of rater ${at + 1}`, rater.group, (group) => change({ group }), {
        list: 'rater-groups',
        placeholder: 'optional',
      })}
      ${hasAnswers(rater) ? nothing : removeButton(`rater ${at + 1}`, () => set(raters.toSpliced(at, 1)))}
    </div>`;
  };
  const groups = new Set([...raters.map(({ group }) => group), 'translators', 'clinicians']);
  let number = raters.length + 1;
  while (raterNamed({ raters }, `rater-${number}`)) number++;
  const added = { name: `rater-${number}`, group: raters.at(-1)?.group ?? '' };
  return html`${raters.map(row)}
    <datalist id="rater-groups">
      ${[...groups].filter(Boolean).map((group) => html`<option value=${group}></option>`)}
    </datalist>
    <div><button @click=${() => set([...raters, added])}>Add a rater</button></div>`;
}
