// Native controls with their labels.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Content } from './view.ts';

export interface FieldOptions {
  /** Keeps the label for screen readers only, as in a table's cell. */
  hideLabel?: boolean;
  placeholder?: string;
  /** The id of a datalist. */
  list?: string;
  rows?: number;
  type?: 'text' | 'search' | 'number';
  /** Reports the text on Enter or on leaving the field, and not at every key. */
  whenDone?: boolean;
}

export type Choice<T> = readonly [value: T, label: string];

function labelled(label: string, control: Content, { hideLabel }: FieldOptions): TemplateResult {
  return html`<label class="field">
    <span class=${hideLabel ? 'visually-hidden' : ''} translate="no">${label}</span>${control}
  </label>`;
}

function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function selectField<T>(
  label: string,
  choices: readonly Choice<T>[],
  chosen: T,
  choose: (value: T) => void,
  options: FieldOptions = {},
): TemplateResult {
  const control = html`<select
    translate="no"
    aria-label=${label}
    @change=${(event: Event) => choose(choices[(event.target as HTMLSelectElement).selectedIndex][0])}
  >
    ${choices.map(
      ([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;
  return labelled(label, control, options);
}

/** Spell-checking is off, since some browsers send the text to a server for it. */
export function textField(
  label: string,
  value: string,
  change: (value: string, input: HTMLInputElement) => void,
  options: FieldOptions = {},
): TemplateResult {
  const report = (event: Event): void => change(valueOf(event), event.target as HTMLInputElement);
  const control = html`<input
    type=${options.type ?? 'text'}
    step=${options.type === 'number' ? 'any' : nothing}
    dir="auto"
    translate="no"
    spellcheck="false"
    autocomplete="off"
    autocapitalize="off"
    placeholder=${options.placeholder ?? nothing}
    list=${options.list ?? nothing}
    .value=${value}
    @input=${options.whenDone ? nothing : report}
    @change=${options.whenDone ? report : nothing}
  />`;
  return labelled(label, control, options);
}

/** An empty field is undefined. `change` may return what the field is to show instead. */
export function numberField(
  label: string,
  value: number | undefined,
  change: (value: number | undefined) => unknown,
  options: FieldOptions = {},
): TemplateResult {
  const parse = (text: string, input: HTMLInputElement): void => {
    const taken = change(text === '' ? undefined : Number(text));
    // Lit would leave what was typed, if the number that it rendered last is the one taken.
    if (typeof taken === 'string') input.value = taken;
  };
  return textField(label, String(value ?? ''), parse, {
    ...options,
    type: 'number',
    whenDone: true,
  });
}

export function textArea(
  label: string,
  value: string,
  change: (value: string) => void,
  options: FieldOptions = {},
): TemplateResult {
  const control = html`<textarea
    dir="auto"
    translate="no"
    spellcheck="false"
    autocomplete="off"
    autocapitalize="off"
    rows=${options.rows ?? 6}
    placeholder=${options.placeholder ?? nothing}
    .value=${value}
    @input=${(event: Event) => change(valueOf(event))}
  ></textarea>`;
  return labelled(label, control, options);
}

export function checkbox(
  label: Content,
  checked: boolean,
  change: (checked: boolean) => void,
  disabled = false,
): TemplateResult {
  return html`<label class="check">
    <input
      type="checkbox"
      .checked=${live(checked)}
      ?disabled=${disabled}
      @change=${(event: Event) => change((event.target as HTMLInputElement).checked)}
    />
    <span>${label}</span>
  </label>`;
}

/** Choices of indices, for a list of names. */
export function indexed(names: readonly string[]): Choice<number>[] {
  return names.map((name, index) => [index, name]);
}
