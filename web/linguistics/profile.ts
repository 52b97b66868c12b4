import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  lossesOf,
  profileOf,
  type Aspect,
  type Loss,
  type Lost,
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
import { chartNotes } from '../tabs/exporting.ts';
import { rivalField, systemField } from '../tabs/pickers.ts';
import '../ui/chart.ts';
import { Computed } from '../ui/computed.ts';
import { emptyState, notice, noticeList } from '../ui/feedback.ts';
import { scrollable } from '../ui/table.ts';
import { userName } from '../ui/text.ts';
import { Tab, type Content } from '../ui/view.ts';
import { plainName } from './glossary.ts';
import './linguistics.css';
import { noAnnotator } from './no-annotator.ts';

const WITH_LOSSES = ['dp-or-all', 'sr-or-all', 'ne-oe-all', 'sp-op-all'];

const profiles = new WeakMap<Results, Map<number | undefined, Profile>>();

function profileChart(
  aspects: Aspect[],
  focused: Focused,
  hasReferences: boolean,
  yardstick: string,
): StudyChart {
  // Levels differ far more than systems do, which would hide the differences between systems.
  const isRelative = hasReferences && focused.systems.length > 1;
  const placeOf = ({ scores, mean }: Aspect, system: number): number | null => {
    const score = scores[system];
    return score === null ? null : score - (isRelative ? (mean ?? 0) : 0);
  };
  const names = aspects.map(({ name }) => name);
  const label = isRelative
    ? 'Points above or below the mean of all systems'
    : `Overlap with ${yardstick}`;
  return {
    heading: 'From words to discourse',
    caption: `How much of each level matches ${yardstick}.${focused.systems.length > 2 ? ' Other systems are grey.' : ''}`,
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

function lossCell(loss: Lost | undefined, side: number): TemplateResult {
  if (!loss) return html`<td class="number">n/a</td>`;
  const share = (100 * loss.lost) / loss.wanted;
  return html`<td class="number">
    <span class="loss ${side === 0 ? 'chosen' : 'rival'}" .style=${`--share: ${share}%`}></span>
    <span class="share">${formatNumber(share, 1)}%</span>
    <div class="hint">${loss.lost.toLocaleString('en')} of ${loss.wanted.toLocaleString('en')}</div>
  </td>`;
}

function lossTable({ name, types = [] }: Aspect, systems: string[], shown: number[]): Content {
  const losses = lossesOf(types, shown);
  const row = ({ type, sides }: Loss): TemplateResult =>
    html`<tr>
      <th scope="row">${userName(type)} <span class="hint">${plainName(type)}</span></th>
      ${sides.map(lossCell)}
    </tr>`;
  const table = html`<table>
    <thead>
      <tr>
        <th>Type</th>
        ${shown.map((one) => html`<th class="number">${userName(systems[one])}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${losses.map(row)}
    </tbody>
  </table>`;
  return html`<section class="card stack losses">
    <h2>${name} lost</h2>
    ${losses.length > 0 ? scrollable(`${name} lost`, table) : emptyState('None', 'There were none to lose.')}
  </section>`;
}

function renderProfile(results: Results, { aspects, reasons }: Profile, focused: Focused): Content {
  const { systems, system, rival } = focused;
  const hasReferences = results.bed.references.length > 0;
  const yardstick = hasReferences ? 'the references' : `the output of ${systems[rival]}`;
  const { heading, caption, spec, table } = profileChart(
    aspects,
    focused,
    hasReferences,
    yardstick,
  );
  const typed = WITH_LOSSES.flatMap((id) => aspects.filter((aspect) => aspect.id === id));
  const shown = hasReferences ? [...new Set([system, rival])] : [system];
  return html`${noticeList(reasons.map((message) => ({ message })))}
    ${hasReferences ? nothing : notice('info', `There are no references, so this shows how far each system differs from ${systems[rival]}, and not which is right.`)}
    <cj-chart
      .heading=${heading}
      .caption=${caption}
      .spec=${spec}
      .table=${table}
      .notes=${chartNotes(results)}
    ></cj-chart>
    <p class="hint" translate="no">
      Of the words under each type in ${yardstick}, how many an output lacks there. The types with
      the most words lost come first.
      ${results.bed.references.length > 1 ? 'Each output is counted against its closest reference, so the totals differ.' : ''}
    </p>
    <div class="columns wide">${typed.map((aspect) => lossTable(aspect, systems, shown))}</div>`;
}

/** Each system across the linguistic levels, whichever metrics the study has. */
@customElement('cj-profile')
export default class ProfileTab extends Tab {
  private readonly context = contextOf(store.study.settings, this.results.bed);
  private readonly reason = whyUnavailable([], this.context);

  private readonly isAlone =
    this.results.bed.references.length + this.results.bed.systems.length < 2;

  private readonly profile = new Computed(
    this,
    () => [this.results, store.focus.system, store.focus.rival] as const,
    async ([results, system, rival], work) => {
      if (this.reason || this.isAlone) return nothing;
      const { bed, segments, measurements } = results;
      const options = { ...work, lang: this.context.language, asIs: true };
      const standIn = bed.references.length > 0 ? undefined : rival;
      const compared = standIn === undefined ? bed : { ...bed, references: [bed.systems[standIn]] };
      const known = profiles.get(results) ?? new Map<number | undefined, Profile>();
      const profile = known.get(standIn) ?? (await profileOf(compared, segments, options));
      profiles.set(results, known.set(standIn, profile));
      return renderProfile(results, profile, { systems: measurements.systems, system, rival });
    },
  );

  override render(): TemplateResult {
    if (this.reason) return noAnnotator(this.reason);
    if (this.isAlone)
      return emptyState('Nothing to compare with', 'Add a reference or a second system.');
    return html`<div class="stack">
      <div class="row fields">${systemField()} ${rivalField()}</div>
      ${this.profile.show('Analysing', (content) => content)}
    </div>`;
  }
}
