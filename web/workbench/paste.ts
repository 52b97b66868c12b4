import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { plural } from '../../src/base/wording.ts';
import { splitLines } from '../../src/files/text/decode.ts';
import type { InputFile, Role } from '../../src/model/draft.ts';
import { changed } from '../state/changes.ts';
import { href } from '../state/route.ts';
import { textArea } from '../ui/fields.ts';
import { View } from '../ui/view.ts';
import { intake, type Box } from './intake.ts';

const LABELS = { source: 'Source (optional)', reference: 'Reference', system: 'System' };

function numberOf(box: Box): number {
  return intake.pasted.boxes.filter(({ role }) => role === box.role).indexOf(box) + 1;
}

function fileOf(box: Box): InputFile {
  const path = box.role === 'source' ? 'source.txt' : `${box.role}-${numberOf(box)}.txt`;
  return { path, role: box.role satisfies Role, bytes: new TextEncoder().encode(box.text) };
}

function boxField(box: Box): TemplateResult {
  const label = box.role === 'source' ? LABELS.source : `${LABELS[box.role]} ${numberOf(box)}`;
  const write = (text: string): void => {
    box.text = text;
    changed();
  };
  return html`<div class="stack tight">
    ${textArea(label, box.text, write, { rows: 8 })}
    <span class="hint">${plural(splitLines(box.text).length, 'line')}</span>
  </div>`;
}

@customElement('cj-paste')
export default class Paste extends View {
  override render(): TemplateResult {
    const { pasted } = intake;
    const filled = pasted.boxes.filter(({ text }) => text !== '');
    const add = (role: Box['role']): void => {
      pasted.boxes.splice(pasted.boxes.findLastIndex((box) => box.role === role) + 1, 0, {
        role,
        text: '',
      });
      changed();
    };
    const writeCells = (cells: string): void => {
      pasted.cells = cells;
      changed();
    };
    return html`<div class="stack">
      <div class="heading">
        <h1>Paste text</h1>
        <a class="button quiet" href=${href('workbench', 'open')}>Back</a>
      </div>
      <section class="card stack">
        <div>
          <h2>One segment a line</h2>
          <p class="hint">
            Every box needs the same number of lines. An empty line is a segment too.
          </p>
        </div>
        <div class="columns">${pasted.boxes.map(boxField)}</div>
        <div class="row">
          <button
            class="primary"
            ?disabled=${!filled.some(({ role }) => role === 'system')}
            @click=${() => intake.begin({ files: filled.map(fileOf) }, 'Pasted text')}
          >
            Continue with this text
          </button>
          <button @click=${() => add('reference')}>Add a reference</button>
          <button @click=${() => add('system')}>Add a system</button>
        </div>
      </section>
      <section class="card stack">
        <div>
          <h2>Or cells from a spreadsheet</h2>
          <p class="hint">Copy the columns with their headings. You can say next which is which.</p>
        </div>
        ${textArea('Cells', pasted.cells, writeCells, { hideLabel: true })}
        <div>
          <button
            class="primary"
            ?disabled=${pasted.cells.trim() === ''}
            @click=${() => intake.begin({ cells: pasted.cells })}
          >
            Continue with these cells
          </button>
        </div>
      </section>
    </div>`;
  }
}
