import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  lossesOf,
  profileOf,
  type Aspect,
  type Loss,
  type Profile,
} from '../../src/analysis/explore/profile.ts';
import { whyUnavailable } from '../../src/annotate/availability.ts';
import { contextOf } from '../../src/study/forecast.ts';
import { formatNumber } from '../../src/report/numbers.ts';
import { store, type Results } from '../state/store.ts';
import {
  dotStyle,
  drawingOrder,
  legend,
  namedRows,
  type Focused,
  type StudyChart,
} from '../tabs/chart-parts.ts';
import { rivalField, systemField } from '../tabs/pickers.ts';
import '../ui/chart.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState, noticeList } from '../ui/feedback.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { plainName } from './glossary.ts';
import './linguistics.css';
import { noAnnotator } from './no-annotator.ts';

const WITH_LOSSES = ['dp-or-all', 'sr-or-all', 'ne-oe-all', 'sp-op-all'];
const MAX_TYPES = 10;

const profiles = new WeakMap<Results, Profile>();

function profileChart(aspects: Aspect[], focused: Focused): StudyChart {
  // Levels differ far more than systems do, which would hide the differences between systems.
  const isRelative = focused.systems.length > 1;
  const placeOf = ({ scores, mean }: Aspect, system: number): number | null => {
    const score = scores[system];
    return score === null ? null : score - (isRelative ? (mean ?? 0) : 0);
  };
  const names = aspects.map(({ name }) => name);
  const label = isRelative
    ? 'Points above or below the mean of all systems'
    : 'Overlap with the references';
  return {
    heading: 'From words to discourse',
    caption: `How much of each level matches the references.${focused.systems.length > 2 ? ' Other systems are grey.' : ''}`,
    spec: (plot, width) => ({
      ...namedRows(names, [...names.keys()], width),
      x: { label, labelArrow: 'none', labelAnchor: 'center', grid: true, nice: true },
      marks: [
        plot.ruleX([0], { stroke: 'var(--edge)' }),
        ...drawingOrder(focused).map((system) =>
          plot.dot(aspects, {
            x: (aspect: Aspect) => placeOf(aspect, system),
            y: (_, row) => row,
            ...dotStyle(focused, system),
          }),
        ),
        ...legend(plot, focused),
      ],
    }),
    table: {
      header: ['system', ...aspects.map((aspect) => `${aspect.name} (${aspect.label})`)],
      rows: focused.systems.map((name, system) => [
        name,
        ...aspects.map(({ scores }) => ({ value: scores[system], digits: 2 })),
      ]),
    },
  };
}

function shareCell(share: number | null, side: string): TemplateResult {
  return html`<td class="number">
    ${share === null ? '' : html`<span class="loss ${side}" .style=${`--share: ${share}%`}></span>`}
    <span class="share">${formatNumber(share, 1)}${share === null ? '' : '%'}</span>
  </td>`;
}

function lossTable({ name, types = [] }: Aspect, { systems, system, rival }: Focused): Content {
  const losses = lossesOf(types, system, rival);
  const hasRival = rival !== system;
  const row = ({ type, wanted, share, rivalShare }: Loss): TemplateResult =>
    html`<tr>
      <th scope="row">${userName(type)} <span class="hint">${plainName(type)}</span></th>
      <td class="number">${wanted.toLocaleString('en')}</td>
      ${shareCell(share, 'chosen')} ${hasRival ? shareCell(rivalShare, 'rival') : nothing}
    </tr>`;
  const table = html`<table>
    <thead>
      <tr>
        <th>Type</th>
        <th class="number">Words</th>
        ${[...new Set([system, rival])].map((one) => html`<th class="number">${userName(systems[one])}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${losses.slice(0, MAX_TYPES).map(row)}
    </tbody>
  </table>`;
  return html`<section class="card stack">
    <h2>${name} lost</h2>
    ${losses.length > 0 ? scrollable(`${name} lost`, table) : emptyState('None', 'The references have none.')}
  </section>`;
}

function renderProfile({ aspects, reasons }: Profile, focused: Focused): Content {
  const { heading, caption, spec, table } = profileChart(aspects, focused);
  const typed = WITH_LOSSES.flatMap((id) => aspects.filter((aspect) => aspect.id === id));
  return html`${noticeList(reasons.map((message) => ({ message })))}
    <cj-chart .heading=${heading} .caption=${caption} .spec=${spec} .table=${table}></cj-chart>
    <p class="hint">
      Of the references' words under each type, the share that an output lacks there. The types with
      the most words lost come first.
    </p>
    <div class="columns wide">${typed.map((aspect) => lossTable(aspect, focused))}</div>`;
}

/** Each system across the linguistic levels, whichever metrics the study has. */
@customElement('cj-profile')
export default class ProfileTab extends Tab {
  private readonly context = contextOf(store.study.settings, this.results.bed);
  private readonly reason = whyUnavailable([], this.context);

  private readonly profile = new Computed(
    this,
    () => [this.results, store.focus.system, store.focus.rival] as const,
    async ([results, system, rival], work) => {
      if (this.reason) return nothing;
      const { bed, segments, measurements } = results;
      const options = { ...work, lang: this.context.language };
      const profile = profiles.get(results) ?? (await profileOf(bed, segments, options));
      profiles.set(results, profile);
      return renderProfile(profile, { systems: measurements.systems, system, rival });
    },
  );

  override render(): TemplateResult {
    if (this.reason) return noAnnotator(this.reason);
    return html`<div class="stack">
      <div class="row fields">${systemField()} ${rivalField()}</div>
      ${this.profile.show('Analysing', (content) => content)}
    </div>`;
  }
}
