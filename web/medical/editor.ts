// The boxes in which a row's translation is corrected, and the placeholders that can be put in.
import { html, nothing, type TemplateResult } from 'lit';
import { sideText, type Pair } from '../../src/medical/pairs.ts';
import { PLACEHOLDER } from '../../src/model/document.ts';
import { textArea } from '../ui/fields.ts';
import type { Content } from '../ui/view.ts';
import { directionOf } from './marks.ts';

const LINE_LENGTH = 55;

/** Puts a placeholder at the cursor. One that the original has once is moved, not doubled. */
function place(box: HTMLTextAreaElement, chip: string, isSingle: boolean): void {
  const at = isSingle ? box.value.indexOf(chip) : -1;
  if (at >= 0) {
    const isSpaced = box.value[at + chip.length] === ' ' && (at === 0 || box.value[at - 1] === ' ');
    box.setRangeText('', at, at + chip.length + Number(isSpaced), 'preserve');
  }
  box.setRangeText(chip, box.selectionStart, box.selectionEnd, 'end');
  box.dispatchEvent(new Event('input'));
  box.focus();
}

function chips({ source, target }: Pair): Content {
  const [given, own] = [sideText(source), target.map(({ text }) => text).join(' ')].map(
    (text): string[] => text.match(PLACEHOLDER) ?? [],
  );
  if (given.length + own.length === 0) return nothing;
  const use = ({ target: button }: Event, chip: string): void => {
    const boxes = [
      ...((button as Element).closest('.medical-editor')?.querySelectorAll('textarea') ?? []),
    ];
    const box = boxes.find((one) => one === document.activeElement) ?? boxes[0];
    place(box, chip, given.filter((one) => one === chip).length < 2);
  };
  return html`<div class="row" role="group" aria-label="Placeholders">
    <span class="hint">Put at the cursor:</span>
    ${[...new Set([...given, ...own])].map(
      (chip) =>
        html`<button
          class="medical-chip"
          translate="no"
          @mousedown=${(event: Event) => event.preventDefault()}
          @click=${(event: Event) => use(event, chip)}
        >
          ${chip}
        </button>`,
    )}
  </div>`;
}

/** `texts` follows the typing. `finish` gets them, or nothing when the correction is given up. */
export function editor(
  pair: Pair,
  texts: string[],
  finish: (texts?: string[]) => unknown,
): TemplateResult {
  const pressed = (event: KeyboardEvent): void => {
    // Enter also ends the composing of Chinese or Korean.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    if (!(event.target instanceof HTMLTextAreaElement)) return;
    event.preventDefault();
    finish(texts);
  };
  const boxes = texts.map((text, i) =>
    textArea(
      texts.length > 1 ? `Corrected translation, part ${i + 1}` : 'Corrected translation',
      text,
      (typed) => (texts[i] = typed),
      { rows: Math.min(12, 2 + Math.floor(text.length / LINE_LENGTH)) },
    ),
  );
  const isBackwards = directionOf(sideText(pair.target)) === 'rtl';
  return html`<div
    class="stack tight medical-editor"
    data-direction=${isBackwards ? 'rtl' : nothing}
    @keydown=${pressed}
  >
    ${boxes} ${chips(pair)}
    <div class="row">
      <button class="primary" @click=${() => finish(texts)}>Check again</button>
      <button @click=${() => finish()}>Cancel</button>
      <span class="hint"><kbd>Enter</kbd> checks</span>
    </div>
  </div>`;
}
