import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { segmentStructures, type Structure } from '../../src/analysis/explore/mismatches.ts';
import { listed } from '../../src/analysis/explore/scores.ts';
import { whyUnavailable } from '../../src/annotate/availability.ts';
import { contextOf } from '../../src/study/forecast.ts';
import type { Column } from '../../src/model/testbed.ts';
import { store } from '../state/store.ts';
import { rivalField, systemField } from '../tabs/pickers.ts';
import { Computed } from '../ui/computed.ts';
import { notice } from '../ui/feedback.ts';
import { numberField, selectField } from '../ui/fields.ts';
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
            <h3 class="hint">${userName(names[side])}</h3>
            ${content}
          </div>`,
      )}
    </div>
  </section>`;
}

function renderPair(pair: Structure[], names: string[], segment: number): Content {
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
  return [sides(`Segment ${segment + 1}`, names, texts, 'columns wide'), ...layers];
}

/** One segment's output and reference, layer by layer, with what differs marked. */
@customElement('cj-structure')
export default class StructureTab extends Tab {
  @state() private reference = 0;
  /** A segment that was asked for, and that the filter leaves out. */
  @state() private excluded?: number;

  private readonly context = contextOf(store.study.settings, this.results.bed);
  private readonly reason = whyUnavailable([], this.context);

  private readonly pair = new Computed(
    this,
    () => [this.segment, this.results.bed.systems[store.focus.system], this.other] as const,
    async ([segment, output, other], work) => {
      if (this.reason) return nothing;
      const columns = other ? [output, other] : [output];
      const pair = await segmentStructures(columns, segment, this.context.language, work);
      const { references } = this.results.bed;
      const names = columns.map(
        (one) => `${references.includes(one) ? 'Reference' : 'Output'} · ${one.name}`,
      );
      return renderPair(pair, names, segment);
    },
  );

  /** The places of the references that this segment has. */
  private get references(): number[] {
    const { segment } = this;
    return this.results.bed.references.flatMap(({ lines }, at) =>
      lines[segment]?.trim() ? at : [],
    );
  }

  private get shownReference(): number | undefined {
    const { references } = this;
    return references.includes(this.reference) ? this.reference : references.at(0);
  }

  /** What the output is compared with: a reference or, where the segment has none, the rival. */
  private get other(): Column<string | null> | undefined {
    const { references, systems } = this.results.bed;
    const { shownReference } = this;
    if (shownReference !== undefined) return references[shownReference];
    return systems.length > 1 ? systems[store.focus.rival] : undefined;
  }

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

  private goTo(number = 1): string {
    const last = this.results.measurements.segments;
    const wanted = Math.min(last, Math.max(1, Math.round(number))) - 1;
    store.setFocus({ segment: wanted });
    this.excluded = this.segment === wanted ? undefined : wanted;
    return String(this.segment + 1);
  }

  private otherField(): Content {
    const { references } = this.results.bed;
    const choices = this.references.map((at) => [at, references[at].name] as const);
    if (choices.length === 0) return rivalField();
    if (references.length === 1) return nothing;
    return selectField(
      'Reference',
      choices,
      this.shownReference ?? 0,
      (one) => (this.reference = one),
    );
  }

  override render(): TemplateResult {
    if (this.reason) return noAnnotator(this.reason);
    const { excluded, segment } = this;
    const isExcluded = excluded === store.focus.segment && excluded !== segment;
    return html`<div class="stack">
      <div class="row fields">
        ${numberField('Segment', segment + 1, (number) => this.goTo(number))}
        ${this.stepButton('Previous', -1)} ${this.stepButton('Next', 1)} ${systemField()}
        ${this.otherField()}
      </div>
      ${isExcluded ? notice('info', `Segment ${store.focus.segment + 1} does not pass the filter.`) : nothing}
      ${this.shownReference === undefined ? notice('info', 'This segment has no reference.') : nothing}
      <p class="hint">
        <span class="labelled unmatched">Dashed</span> marks what the other side lacks. The analysis
        is automatic, so some differences are the parser's own.
      </p>
      ${this.pair.show('Analysing', (content) => content)}
    </div>`;
  }
}
