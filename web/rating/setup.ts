import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { DEFAULT_SEED } from '../../src/analysis/resampling-options.ts';
import { messageOf } from '../../src/base/errors.ts';
import { folded } from '../../src/base/names.ts';
import { plural } from '../../src/base/wording.ts';
import { FOUR_POINT, isFourPoint } from '../../src/import/ratings/scale.ts';
import { segmentCount, type TestBed } from '../../src/model/testbed.ts';
import { isPair } from '../../src/rating/answer.ts';
import { plannedItems } from '../../src/rating/assignment.ts';
import { itemsOf } from '../../src/rating/items.ts';
import {
  checkPlan,
  newPlan,
  newRound,
  ROUND,
  type Plan,
  type Rater,
} from '../../src/rating/round.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice, noticeList } from '../ui/feedback.ts';
import { checkbox, selectField, textArea, textField } from '../ui/fields.ts';
import { userName, userText } from '../ui/text.ts';
import { Component, type Content } from '../ui/view.ts';
import { labelledText } from './parts.ts';
import { ENGLISH } from './rater/english.ts';
import { scaleGuide } from './rater/guide.ts';
import { LANGUAGE_NAMES } from './rater/options.ts';
import { blankCategory, categoryFields, raterFields } from './setup-lists.ts';

const SCALES = [
  ['four-point', 'The four-point medical scale', FOUR_POINT],
  ['own', 'A scale of my own', [blankCategory(), blankCategory(), blankCategory()]],
  ['none', 'No scale', []],
] as const;

const USUAL_SAMPLE = 100;

/** Groups that differ only in case are one group. */
function tidied(plan: Plan): Plan {
  const groups = new Map(
    plan.raters.toReversed().map(({ group }) => [folded(group), group.trim()]),
  );
  return {
    ...plan,
    scale: plan.scale.map((category) => ({ ...category, label: category.label.trim() })),
    raters: plan.raters.map(({ name, group }) => ({
      name: name.trim(),
      group: groups.get(folded(group)) ?? '',
    })),
  };
}

function card(title: string, body: Content): TemplateResult {
  return html`<section class="card stack">
    <h2>${title}</h2>
    ${body}
  </section>`;
}

@customElement('cj-rating-setup')
export class RatingSetup extends Component {
  private readonly bed = store.study.bed as TestBed;
  private readonly saved = store.section(ROUND);
  @state() private plan = this.saved?.plan ?? newPlan();
  @state() private kind: (typeof SCALES)[number][0] = isFourPoint(this.plan.scale)
    ? 'four-point'
    : this.plan.scale.length > 0
      ? 'own'
      : 'none';
  private readonly answered = new WeakSet(
    this.plan.raters.filter(({ name }) => this.saved?.entries.some(({ rater }) => rater === name)),
  );

  private change(part: Partial<Plan>): void {
    this.plan = { ...this.plan, ...part };
  }

  private save(): void {
    const plan = tidied(this.plan);
    store.setSection(ROUND, { ...(store.section(ROUND) ?? newRound(plan)), plan });
    go('rating', 'raters');
  }

  private renderTask(): TemplateResult {
    const { scale, ranking } = this.plan;
    const isInUse = !!this.saved?.entries.some(({ item, value }) => value && !isPair(item));
    const choice = ([kind, label, preset]: (typeof SCALES)[number]): TemplateResult =>
      html`<label class="check">
        <input
          type="radio"
          name="scale"
          .checked=${live(kind === this.kind)}
          ?disabled=${isInUse && kind !== this.kind}
          @change=${() => {
            this.kind = kind;
            this.change({ scale: preset, ranking: ranking || kind === 'none' });
          }}
        />${label}
      </label>`;
    const details = {
      'four-point': () => html`<div class="stack tight">${scaleGuide(scale, ENGLISH)}</div>`,
      own: () => categoryFields(scale, isInUse, (own) => this.change({ scale: own })),
      none: () => nothing,
    };
    return html`<div class="row" role="radiogroup" aria-label="Scale">${SCALES.map(choice)}</div>
      ${isInUse ? html`<p class="hint">There are ratings on this scale, so its labels stay.</p>` : nothing}
      ${details[this.kind]()}
      ${checkbox(
        'Rank the systems: raters choose the better of two translations, or a tie',
        ranking,
        (checked) => this.change({ ranking: checked }),
        this.bed.systems.length < 2 && !ranking,
      )}`;
  }

  private renderText(): TemplateResult {
    const { bed, plan } = this;
    const { sample, leftOut } = plan;
    const system = ({ name, lines }: TestBed['systems'][number]): TemplateResult => {
      const others = leftOut.filter((other) => other !== name);
      return html`<div>
        ${checkbox(userName(name), !leftOut.includes(name), (isJudged) =>
          this.change({ leftOut: isJudged ? others : [...others, name] }),
        )}
        ${userText(lines[0])}
      </div>`;
    };
    const number = (label: string, part: 'size' | 'seed'): Content =>
      sample
        ? textField(
            label,
            Number.isNaN(sample[part]) ? '' : String(sample[part]),
            (text) => this.change({ sample: { ...sample, [part]: parseFloat(text) } }),
            { type: 'number' },
          )
        : nothing;
    const usual = { size: Math.min(USUAL_SAMPLE, segmentCount(bed)), seed: DEFAULT_SEED };
    const against = bed.source ? 'Source' : 'Reference, since there is no source';
    return html`${labelledText(`${against}: segment 1`, itemsOf(bed, plan).sourceOf(0))}
      <div class="columns">${bed.systems.map(system)}</div>
      ${store.results ? nothing : noticeList(bed.notices ?? [])}
      <div class="row fields">
        ${checkbox(
          `Judge a random sample of the ${plural(segmentCount(bed), 'segment')}`,
          sample !== undefined,
          (isSampled) => this.change({ sample: isSampled ? usual : undefined }),
        )}
        ${number('Segments', 'size')} ${number('Seed', 'seed')}
      </div>`;
  }

  private renderRaters(): TemplateResult {
    const { raters, language, showFindings, instructions } = this.plan;
    const set = (all: Rater[], edit?: { from: Rater; to: Rater }): void => {
      if (edit && this.answered.has(edit.from)) this.answered.add(edit.to);
      this.change({ raters: all });
    };
    return html`<div class="columns wide">
      ${card(
        'Raters',
        raterFields(raters, (rater) => this.answered.has(rater), set),
      )}
      ${card('What raters see', [
        selectField('Language at the start', LANGUAGE_NAMES, language, (chosen) =>
          this.change({ language: chosen }),
        ),
        checkbox('Show the automatic findings, which may sway raters', showFindings, (shown) =>
          this.change({ showFindings: shown }),
        ),
        textArea('Instructions', instructions, (text) => this.change({ instructions: text }), {
          rows: 3,
          placeholder: 'Optional. Do not name the systems here.',
        }),
      ])}
    </div>`;
  }

  private renderOutcome(): TemplateResult {
    const { bed } = this;
    const plan = tidied(this.plan);
    if (!bed.source && bed.references.length === 0) {
      return notice('error', 'Raters need a source or a reference. Open the files again with one.');
    }
    try {
      checkPlan(
        plan,
        bed.systems.map(({ name }) => name),
      );
      const { rated, ranked } = plannedItems(itemsOf(bed, plan), plan);
      return html`<div class="row">
        <button class="primary large" @click=${this.save}>
          ${this.saved ? 'Save the changes' : 'Set up the rating'}
        </button>
        <span role="status">
          Each rater gets ${plural(rated.length, 'translation')} to
          rate${plan.ranking ? ` and ${plural(ranked.length, 'pair')} to rank` : ''}.
        </span>
      </div>`;
    } catch (error) {
      return notice('warning', messageOf(error));
    }
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${card('How to judge', this.renderTask())} ${card('What to judge', this.renderText())}
      ${this.renderRaters()} ${this.renderOutcome()}
    </div>`;
  }
}
