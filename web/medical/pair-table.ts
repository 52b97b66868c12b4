// Which sentences are compared with which, and the tools that change it.
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { plural } from '../../src/base/wording.ts';
import { PAGE_SIZE } from '../../src/medical/desk.ts';
import {
  joinRows,
  moveSentence,
  splitRow,
  unpairRow,
  wordingOf,
  type Pair,
  type Side,
} from '../../src/medical/pairs.ts';
import { notice } from '../ui/feedback.ts';
import { View, type Content } from '../ui/view.ts';
import { desk } from './desk.ts';
import { markedText } from './marks.ts';
import { pager } from './pager.ts';

interface Spot {
  row: number;
  side: Side;
  /** Among that side's sentences. */
  index: number;
}

interface Tool {
  label: string;
  key: string;
  use(pairs: readonly Pair[], spot: Spot): Pair[] | undefined;
}

function mover(step: -1 | 1): Tool['use'] {
  return (pairs, { row, side, index }) => {
    const sentence = pairs[row][side][index];
    return sentence && moveSentence(pairs, row, side, sentence, step);
  };
}

const TOOLS: Tool[] = [
  { label: 'Move sentence up', key: 'Shift+ArrowUp', use: mover(-1) },
  { label: 'Move sentence down', key: 'Shift+ArrowDown', use: mover(1) },
  { label: 'Join with next row', key: 'J', use: (pairs, { row }) => joinRows(pairs, row) },
  { label: 'Split row', key: 'S', use: (pairs, { row }) => splitRow(pairs, row) },
  { label: 'Unpair', key: 'U', use: (pairs, { row }) => unpairRow(pairs, row) },
];

function isAlone({ source, target }: Pair): boolean {
  return source.length === 0 || target.length === 0;
}

@customElement('cj-pair-table')
export class PairTable extends View {
  @state() private side: Side = 'target';
  @state() private index = 0;

  private get pairs(): readonly Pair[] {
    return desk.open?.review.pairs ?? [];
  }

  private get spot(): Spot {
    const { side } = this;
    const count = this.pairs[desk.cursor][side].length;
    return { row: desk.cursor, side, index: Math.max(0, Math.min(this.index, count - 1)) };
  }

  protected override firstUpdated(): void {
    if (desk.cursor > 0) void this.choose({});
  }

  private async choose(change: Partial<Spot>): Promise<void> {
    const { row, side, index } = { ...this.spot, ...change };
    desk.cursor = Math.max(0, Math.min(row, this.pairs.length - 1));
    Object.assign(this, { side, index });
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }

  /** The chosen sentence stays chosen, wherever it goes. */
  private async use(tool: Tool): Promise<void> {
    const { spot } = this;
    const sentence = this.pairs[spot.row][spot.side][spot.index];
    if (desk.drafts.size > 0) return;
    await desk.change({ label: `“${tool.label}” in row ${spot.row + 1}` }, (review) => {
      const row = sentence
        ? review.pairs.findIndex((pair) => pair[spot.side].includes(sentence))
        : spot.row;
      const index = review.pairs[row][spot.side].indexOf(sentence);
      const pairs = tool.use(review.pairs, { ...spot, row, index });
      return pairs && { ...review, pairs };
    });
    const row = this.pairs.findIndex((pair) => pair[spot.side].includes(sentence));
    await this.choose(row < 0 ? {} : { row, index: this.pairs[row][spot.side].indexOf(sentence) });
  }

  private step(key: string): Partial<Spot> | undefined {
    const { row, side, index } = this.spot;
    const count = this.pairs[row][side].length;
    const steps: Record<string, Partial<Spot>> = {
      ArrowLeft: { side: 'source' },
      ArrowRight: { side: 'target' },
      ArrowUp: index > 0 || row === 0 ? { index: index - 1 } : { row: row - 1, index: Infinity },
      ArrowDown:
        index < count - 1 || row === this.pairs.length - 1
          ? { index: index + 1 }
          : { row: row + 1, index: 0 },
    };
    return steps[key];
  }

  private pressed(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const name = key.length === 1 ? key.toUpperCase() : (shiftKey ? 'Shift+' : '') + key;
    const isPlain = !ctrlKey && !metaKey && !altKey;
    const [tool, step] = [TOOLS.find((one) => one.key === name), this.step(name)];
    if (name === 'Z' && (ctrlKey || metaKey)) void desk.undo().then(() => this.choose({}));
    else if (isPlain && tool) void this.use(tool);
    else if (isPlain && step) void this.choose(step);
    else return;
    event.preventDefault();
  }

  private renderCell(pair: Pair, row: number, side: Side, spot: Spot): TemplateResult {
    const contents =
      pair[side].length > 0
        ? pair[side].map((sentence) => markedText(wordingOf(sentence) || '(deleted)'))
        : [html`<span class="badge error">No partner</span>`];
    const buttons = contents.map((content, index) => {
      const isChosen = row === spot.row && side === spot.side && index === spot.index;
      return html`<button
        aria-pressed=${isChosen}
        tabindex=${isChosen ? 0 : -1}
        @click=${() => this.choose({ row, side, index })}
      >
        ${content}
      </button>`;
    });
    return html`<td>${buttons}</td>`;
  }

  private renderTools(spot: Spot): TemplateResult {
    const { pairs } = this;
    const alone = pairs.flatMap((pair, row) => (isAlone(pair) ? row : []));
    const next = alone.find((row) => row > spot.row) ?? alone[0];
    return html`<div class="row medical-tools" role="group" aria-label="Change the pairs">
      ${TOOLS.map(
        (tool) =>
          html`<button
            aria-keyshortcuts=${tool.key}
            ?disabled=${desk.drafts.size > 0 || !tool.use(pairs, spot)}
            @click=${() => this.use(tool)}
          >
            ${tool.label}
            <kbd aria-hidden="true"
              >${tool.key.replace('+ArrowUp', ' ↑').replace('+ArrowDown', ' ↓')}</kbd
            >
          </button>`,
      )}
      <button
        class="quiet"
        ?disabled=${alone.length === 0}
        @click=${() => this.choose({ row: next })}
      >
        Next without a partner
      </button>
      <span class="hint" role="status">${plural(alone.length, 'row')} without a partner</span>
    </div>`;
  }

  override render(): Content {
    if (!desk.open) return nothing;
    const { pairs, spot } = this;
    const page = Math.floor(spot.row / PAGE_SIZE);
    const first = page * PAGE_SIZE;
    const rows = pairs.slice(first, first + PAGE_SIZE).map(
      (pair, i) =>
        html`<tr class=${first + i === spot.row ? 'chosen' : ''}>
          <th scope="row">${first + i + 1}</th>
          ${this.renderCell(pair, first + i, 'source', spot)}
          ${this.renderCell(pair, first + i, 'target', spot)}
        </tr>`,
    );
    return html`<div class="stack">
      <p class="prose">
        Each row should say the same on both sides. Where it does not, choose a sentence, by a click
        or with the arrow keys, and move it. This changes what is compared, never your documents.
      </p>
      ${desk.drafts.size > 0 ? notice('warning', 'Finish or cancel the correction under “Findings” before you change the pairs.') : nothing}
      ${this.renderTools(spot)}
      <table class="medical-pairs" aria-label="Sentence pairs" @keydown=${this.pressed}>
        <thead>
          <tr>
            <th>Row</th>
            <th>Original</th>
            <th>Translation</th>
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      ${pager(page, pairs.length, (next) => this.choose({ row: next * PAGE_SIZE, index: 0 }))}
    </div>`;
  }
}
