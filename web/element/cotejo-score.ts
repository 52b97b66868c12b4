import { LitElement, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { CotejoError, messageOf } from '../../src/base/errors.ts';
import { sentenceOf } from '../../src/base/notices.ts';
import type { ScoreResult } from '../../src/index.ts';
import { bedOfTexts, liveScores, type LiveScores, type ShownScore } from './live-scores.ts';
import { styles } from './styles.ts';
import type { CotejoScoreElement } from './types.ts';
import { ELEMENT_WORDING } from './wording.ts';

/** Typing is scored after this pause. */
const TYPING_PAUSE_MS = 80;

function wordsOf(text: string | null | undefined): string[] {
  return text?.split(/\s+/).filter(Boolean) ?? [];
}

function referenceList(given: unknown): string[] {
  let list = given ?? [];
  try {
    if (typeof given === 'string') list = given.trim() === '' ? [] : JSON.parse(given);
  } catch {
    // The same message serves.
  }
  if (Array.isArray(list) && list.every((text) => typeof text === 'string')) return list;
  throw new CotejoError(
    'bad-option',
    'references must be a list of texts: an array, or JSON such as ["One.", "Another."].',
  );
}

/**
 * Scores a translation as it changes. See docs/embedding.md.
 *
 * @fires cotejo-score - With what the library's `score` returns as its `detail`.
 * @fires cotejo-error - With the error as its `detail`.
 */
class CotejoScore extends LitElement implements CotejoScoreElement {
  static override styles = styles;

  @property() hypothesis?: string;
  @property() reference?: string;
  /** The attribute's text is parsed when it is scored, so that a mistake in it can be shown. */
  @property() references?: string[];
  @property() source?: string;
  @property({ attribute: 'source-from' }) sourceFrom?: string;
  @property({ attribute: 'hypothesis-from' }) hypothesisFrom?: string;
  @property({ attribute: 'references-from' }) referencesFrom?: string;
  @property() metrics?: string;
  @property({ attribute: 'target-lang' }) targetLang?: string;
  @property({ attribute: 'per-line', type: Boolean }) perLine = false;
  @property({ attribute: 'as-is', type: Boolean }) asIs = false;
  @property({ attribute: 'assets-url' }) assetsUrl?: string;

  @state() private outcome?: LiveScores | { error: string };
  @state() private busy = false;
  private latest?: AbortController;
  private connection?: AbortController;

  get result(): ScoreResult | undefined {
    return this.outcome && 'result' in this.outcome ? this.outcome.result : undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    const { signal } = this.connection;
    // Listening at the root also covers fields that are added or replaced later.
    this.getRootNode().addEventListener('input', (event) => this.onInput(event), { signal });
    // A form's fields go back after this event, and without an input event.
    this.getRootNode().addEventListener('reset', (event) => this.onReset(event), { signal });
    if (this.hasUpdated) this.rescore(0);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection?.abort();
    this.latest?.abort();
  }

  protected override updated(changed: PropertyValues): void {
    const own = ['outcome', 'busy'];
    if ([...changed.keys()].some((name) => !own.includes(name as string))) this.rescore(0);
  }

  private get followedIds(): string[] {
    return [this.hypothesisFrom, this.referencesFrom, this.sourceFrom].flatMap(wordsOf);
  }

  private onInput(event: Event): void {
    if (this.followedIds.includes((event.target as Element).id)) this.rescore(TYPING_PAUSE_MS);
  }

  private onReset(event: Event): void {
    const { elements } = event.target as HTMLFormElement;
    if ([...(elements ?? [])].some(({ id }) => this.followedIds.includes(id))) this.rescore(0);
  }

  private fieldText(id: string): string {
    const field = (this.getRootNode() as Document | ShadowRoot).getElementById(id);
    if (field) return 'value' in field ? String(field.value) : field.innerText;
    throw new CotejoError('bad-option', `No element has the id "${id}". Check the attribute.`);
  }

  /** The latest input wins: whatever is under way is cancelled, and is never shown. */
  private rescore(pause: number): void {
    this.latest?.abort();
    const { signal } = (this.latest = new AbortController());
    setTimeout(() => void this.scoreNow(signal), pause);
  }

  private async scoreNow(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    this.busy = true;
    try {
      const scores = await this.scores(signal);
      if (!signal.aborted)
        await this.show(scores, scores && 'cotejo-score', scores?.result, signal);
    } catch (error) {
      if (!signal.aborted)
        await this.show(
          { error: messageOf(error, ELEMENT_WORDING) },
          'cotejo-error',
          error,
          signal,
        );
    }
  }

  /** Nothing until there is a translation, and a reference or a source. */
  private async scores(signal: AbortSignal): Promise<LiveScores | undefined> {
    const hypothesis = this.hypothesisFrom ? this.fieldText(this.hypothesisFrom) : this.hypothesis;
    const references = [
      this.reference ?? '',
      ...referenceList(this.references),
      ...wordsOf(this.referencesFrom).map((id) => this.fieldText(id)),
    ].filter((text) => text.trim() !== '');
    const source = this.sourceFrom ? this.fieldText(this.sourceFrom) : this.source;
    const given = source?.trim() ? source : undefined;
    // A reference that is still to be typed must not bring another metric in the meantime.
    const isWaiting = references.length === 0 && (!given || this.referencesFrom);
    if (!hypothesis?.trim() || isWaiting) return undefined;
    const metrics = wordsOf(this.metrics);
    return liveScores(bedOfTexts({ hypothesis, references, source: given }, this.perLine), {
      metrics: metrics.length > 0 ? metrics : undefined,
      lang: this.targetLang ?? undefined,
      asIs: this.asIs,
      assetsUrl: this.assetsUrl ?? undefined,
      signal,
    });
  }

  private async show(
    outcome: typeof this.outcome,
    event: string | undefined,
    detail: unknown,
    signal: AbortSignal,
  ): Promise<void> {
    this.outcome = outcome;
    this.busy = false;
    await this.updateComplete;
    if (!event || signal.aborted) return;
    this.dispatchEvent(new CustomEvent(event, { detail, bubbles: true, composed: true }));
  }

  protected override render(): TemplateResult {
    const { outcome } = this;
    const scores = outcome && 'shown' in outcome ? outcome : undefined;
    return html`
      <div role="status" aria-busy=${this.busy}>
        ${scores ? html`<dl part="scores">${scores.shown.map(renderScore)}</dl>` : nothing}
        ${scores?.notices.map((notice) => html`<p part="warning">${sentenceOf(notice, ELEMENT_WORDING)}</p>`)}
        ${outcome && 'error' in outcome ? html`<p part="error">${outcome.error}</p>` : nothing}
      </div>
    `;
  }
}

function renderScore({ label, description, higherIsBetter, text }: ShownScore): TemplateResult {
  return html`
    <div part="score" title=${description}>
      <dt part="label">${label}${higherIsBetter ? '' : ' (lower is better)'}</dt>
      <dd part="value">${text}</dd>
    </div>
  `;
}

// A page may include the script more than once.
if (!customElements.get('cotejo-score')) customElements.define('cotejo-score', CotejoScore);
