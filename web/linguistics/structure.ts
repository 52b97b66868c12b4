import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { segmentStructures, type Structure } from '../../src/analysis/explore/mismatches.ts';
import { listed } from '../../src/analysis/explore/scores.ts';
import { whyUnavailable } from '../../src/annotate/availability.ts';
import { contextOf } from '../../src/study/forecast.ts';
import { store } from '../state/store.ts';
import { systemField } from '../tabs/pickers.ts';
import { Computed } from '../ui/computed.ts';
import { indexed, numberField, selectField } from '../ui/fields.ts';
import { userName, userText } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { dependencyArcs } from './arcs.ts';
import './linguistics.css';
import { noAnnotator } from './no-annotator.ts';
import { discourseOutline, entityList, roleList } from './spans.ts';
import { constituencyTree } from './tree.ts';

interface LayerView {
  title: string;
  has(structure: Structure): unknown;
  render(structure: Structure): Content;
  /** A drawing needs the whole width once its sentence is long. */
  isDrawing?: boolean;
}

const LAYERS: LayerView[] = [
  {
    title: 'Dependencies',
    has: (one) => one.annotation.heads,
    render: dependencyArcs,
    isDrawing: true,
  },
  {
    title: 'Constituents',
    has: (one) => one.annotation.constituents,
    render: constituencyTree,
    isDrawing: true,
  },
  { title: 'Entities', has: (one) => one.annotation.entities, render: entityList },
  { title: 'Roles', has: (one) => one.annotation.frames, render: roleList },
  { title: 'Discourse', has: (one) => one.discourse, render: discourseOutline },
];

const MOST_WORDS_SIDE_BY_SIDE = 8;

function sides(
  title: string,
  names: string[],
  contents: Content[],
  layout: string,
): TemplateResult {
  return html`<section class="card stack">
    <h2>${title}</h2>
    <div class=${layout}>
      ${contents.map(
        (content, side) =>
          html`<div class="stack tight">
            <h3 class="hint">${side === 0 ? 'Output' : 'Reference'} · ${userName(names[side])}</h3>
            ${content}
          </div>`,
      )}
    </div>
  </section>`;
}

function renderPair(pair: Structure[], names: string[]): Content {
  const isLong = pair.some(({ annotation }) => annotation.forms.length > MOST_WORDS_SIDE_BY_SIDE);
  const texts = pair.map(({ annotation }) => userText(annotation.text));
  const layers = LAYERS.filter(({ has }) => pair.some(has)).map(
    ({ title, has, render, isDrawing }) => {
      const contents = pair.map((one) =>
        has(one) ? render(one) : html`<p class="hint">No analysis.</p>`,
      );
      return sides(title, names, contents, isDrawing && isLong ? 'stack' : 'columns wide');
    },
  );
  return [sides('Text', names, texts, 'columns wide'), ...layers];
}

/** One segment's output and reference, layer by layer, with what differs marked. */
@customElement('cj-structure')
export default class StructureTab extends Tab {
  @state() private reference = 0;

  private readonly context = contextOf(store.study.settings, this.results.bed);
  private readonly reason = whyUnavailable([], this.context);

  private readonly pair = new Computed(
    this,
    () => [this.results.bed, this.segment, store.focus.system, this.reference] as const,
    async ([bed, segment, system, reference], work) => {
      const columns = [bed.systems[system], bed.references[reference]];
      const pair = this.reason
        ? []
        : await segmentStructures(columns, segment, this.context.language, work);
      return renderPair(
        pair,
        columns.map(({ name }) => name),
      );
    },
  );

  private get shown(): Int32Array {
    return listed(this.results.segments, this.results.measurements.segments);
  }

  /** The one in focus, or else the next that passes the filter. */
  private get segment(): number {
    const { shown } = this;
    return shown.find((one) => one >= store.focus.segment) ?? shown[shown.length - 1];
  }

  private stepButton(label: string, step: number): TemplateResult {
    const { shown } = this;
    const segment: number | undefined = shown[shown.indexOf(this.segment) + step];
    return html`<button
      ?disabled=${segment === undefined}
      @click=${() => store.setFocus({ segment })}
    >
      ${label}
    </button>`;
  }

  private goTo(number = 1): void {
    const last = this.results.measurements.segments;
    store.setFocus({ segment: Math.min(last, Math.max(1, Math.round(number))) - 1 });
  }

  override render(): TemplateResult {
    if (this.reason) return noAnnotator(this.reason);
    const references = indexed(this.results.bed.references.map(({ name }) => name));
    return html`<div class="stack">
      <div class="row fields">
        ${numberField('Segment', this.segment + 1, (number) => this.goTo(number))}
        ${this.stepButton('Previous', -1)} ${this.stepButton('Next', 1)} ${systemField()}
        ${references.length > 1 ? selectField('Reference', references, this.reference, (one) => (this.reference = one)) : nothing}
      </div>
      <p class="hint">
        <span class="labelled unmatched">Dashed</span> marks what the other side lacks. The analysis
        is automatic, so some differences are the parser's own.
      </p>
      ${this.pair.show('Analysing', (content) => content)}
    </div>`;
  }
}
