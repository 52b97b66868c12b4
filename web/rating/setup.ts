import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { DEFAULT_SEED } from '../../src/analysis/resampling-options.ts';
import { messageOf } from '../../src/base/errors.ts';
import { plural } from '../../src/base/wording.ts';
import { FOUR_POINT } from '../../src/import/ratings/scale.ts';
import { segmentCount, type TestBed } from '../../src/model/testbed.ts';
import { plannedItems } from '../../src/rating/assignment.ts';
import { itemsOf } from '../../src/rating/items.ts';
import { openRound } from '../../src/rating/open.ts';
import { blindSpotOf, checkPlan, labelsOf, type Plan, type Rater } from '../../src/rating/plan.ts';
import { labelsInUse, withPlan } from '../../src/rating/replan.ts';
import { newRound, type RatingRound } from '../../src/rating/round.ts';
import { go } from '../state/route.ts';
import { store } from '../state/store.ts';
import { notice, noticeList } from '../ui/feedback.ts';
import { checkbox, selectField, textArea, textField } from '../ui/fields.ts';
import { userName, userText } from '../ui/text.ts';
import { View, type Content } from '../ui/view.ts';
import { drafts, type SetupDraft } from './drafts.ts';
import { labelledText } from './parts.ts';
import { ENGLISH } from './rater/english.ts';
import { scaleGuide } from './rater/guide.ts';
import { LANGUAGE_NAMES } from './rater/options.ts';
import { draftOf, rebased, tidied } from './setup-draft.ts';
import { blankCategory, categoryFields, raterFields } from './setup-lists.ts';
import { storeRound } from './state.ts';

const SCALES = [
  ['four-point', 'The four-point medical scale', FOUR_POINT],
  ['own', 'A scale of my own', [blankCategory(true), blankCategory(), blankCategory()]],
  ['none', 'No scale', []],
] as const;

const USUAL_SAMPLE = 100;

function card(title: string, body: Content): TemplateResult {
  return html`<section class="card stack">
    <h2>${title}</h2>
    ${body}
  </section>`;
}

@customElement('cj-rating-setup')
export class RatingSetup extends View {
  private untouched?: SetupDraft;
  private draft!: SetupDraft;
  private saved?: RatingRound;

  protected override shouldUpdate(): boolean {
    return store.study.bed !== undefined;
  }

  protected override willUpdate(): void {
    this.saved = openRound(store.study)?.round;
    this.untouched ??= draftOf(this.saved?.plan);
    this.draft = rebased(drafts().setup ?? this.untouched, this.saved?.plan);
  }

  private get bed(): TestBed {
    return store.study.bed as TestBed;
  }

  private get plan(): Plan {
    return this.draft.plan;
  }

  private change(part: Partial<Plan>, kind = this.draft.kind): void {
    drafts().setup = this.draft = { ...this.draft, kind, plan: { ...this.plan, ...part } };
    this.requestUpdate();
  }

  private discard(): void {
    drafts().setup = undefined;
    this.requestUpdate();
  }

  private save(round: RatingRound): void {
    drafts().setup = this.untouched = undefined;
    storeRound(round);
    go('rating', 'raters');
  }

  private renderTask(): TemplateResult {
    const { scale, ranking } = this.plan;
    const { saved, draft } = this;
    const isChanged = saved !== undefined && labelsOf(saved.plan.scale) !== labelsOf(scale);
    const isInUse = saved !== undefined && labelsInUse(saved).size > 0 && !isChanged;
    const outdated =
      'Packets and sheets on the earlier scale have been handed out. Their ratings will not count, so send new ones.';
    const blindSpot = blindSpotOf(this.plan);
    const choice = ([kind, label, preset]: (typeof SCALES)[number]): TemplateResult =>
      html`<label class="check">
        <input
          type="radio"
          name="scale"
          .checked=${live(kind === draft.kind)}
          ?disabled=${isInUse && kind !== draft.kind}
          @change=${() => this.change({ scale: preset, ranking: ranking || kind === 'none' }, kind)}
        />${label}
      </label>`;
    const details = {
      'four-point': () => html`<div class="stack tight">${scaleGuide(scale, ENGLISH)}</div>`,
      own: () => categoryFields(scale, isInUse, (own) => this.change({ scale: own })),
      none: () => nothing,
    };
    return html`<div class="row" role="radiogroup" aria-label="Scale">${SCALES.map(choice)}</div>
      ${isInUse ? html`<p class="hint">There are ratings on this scale, so its labels stay.</p>` : nothing}
      ${details[draft.kind]()} ${blindSpot ? notice('warning', blindSpot) : nothing}
      ${isChanged && saved.handouts.length > 0 ? notice('warning', outdated) : nothing}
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
    const answered = new Set(this.saved?.entries.map(({ rater }) => rater));
    const hasAnswers = ({ formerNames = [] }: Rater): boolean =>
      formerNames.some((name) => answered.has(name));
    return html`<div class="columns wide">
      ${card(
        'Raters',
        raterFields(raters, hasAnswers, (all) => this.change({ raters: all })),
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
    const discard =
      this.saved && drafts().setup
        ? html`<button class="quiet" @click=${this.discard}>Discard the changes</button>`
        : nothing;
    try {
      checkPlan(
        plan,
        bed.systems.map(({ name }) => name),
      );
      const round = withPlan(this.saved ?? newRound(plan), plan);
      const { rated, ranked } = plannedItems(itemsOf(bed, plan), plan);
      return html`<div class="row">
        <button class="primary large" @click=${() => this.save(round)}>
          ${this.saved ? 'Save the changes' : 'Set up the rating'}
        </button>
        ${discard}
        <span role="status">
          Each rater gets ${plural(rated.length, 'translation')} to
          rate${plan.ranking ? ` and ${plural(ranked.length, 'pair')} to rank` : ''}.
        </span>
      </div>`;
    } catch (error) {
      return notice('warning', messageOf(error), discard === nothing ? undefined : discard);
    }
  }

  override render(): TemplateResult {
    return html`<div class="stack">
      ${card('How to judge', this.renderTask())} ${card('What to judge', this.renderText())}
      ${this.renderRaters()} ${this.renderOutcome()}
    </div>`;
  }
}
