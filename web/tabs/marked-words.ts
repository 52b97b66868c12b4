import { html, type TemplateResult } from 'lit';
import type { DiffWord } from '../../src/analysis/explore/word-diff.ts';
import type { TextSpan } from '../../src/metrics/measurements.ts';
import type { Content } from '../ui/view.ts';

function describe({ edit, wanted, moved }: DiffWord): string {
  const change = { replaced: `should be “${wanted}”`, extra: 'extra', missing: 'missing' };
  return [edit && change[edit], moved && 'in the wrong place'].filter(Boolean).join(', ');
}

function mark(word: DiffWord): Content {
  const { text, edit, moved } = word;
  if (!edit && !moved) return text;
  const kind = `${edit ?? ''} ${moved ? 'moved' : ''}`;
  // prettier-ignore
  return html`<mark class=${kind} title=${describe(word)} data-wanted=${word.wanted ?? ''}>${text}</mark>`;
}

/** The output as written, with the reference's missing words set in. */
export function markedWords(words: DiffWord[]): Content {
  return words.map((word, i) => [
    word.gap || (i === 1 && words[0].edit === 'missing' ? ' ' : ''),
    mark(word),
  ]);
}

export function marksLegend(): TemplateResult {
  return html`<p class="row hint">
    <mark class="replaced" data-wanted="reference">replaced</mark>
    <mark class="extra">extra</mark>
    <mark class="missing">missing</mark>
    <mark class="moved">moved</mark>
  </p>`;
}

const SPAN_TITLES = { unsupported: 'Nothing supports this', unrendered: 'Nothing renders this' };

/** A text with the spans that a meaning metric doubts. */
export function markedSpans(
  text: string,
  spans: readonly TextSpan[],
  kind: keyof typeof SPAN_TITLES,
): Content {
  const pieces = spans.map(({ start, end, probability }, at) => {
    const title = `${SPAN_TITLES[kind]} (${Math.round(100 * probability)}% likely)`;
    // prettier-ignore
    return [text.slice(spans[at - 1]?.end ?? 0, start), html`<mark class=${kind} title=${title}>${text.slice(start, end)}</mark>`];
  });
  return [pieces, text.slice(spans.at(-1)?.end ?? 0)];
}

export function spansLegend(): TemplateResult {
  return html`<p class="row hint">
    <mark class="unsupported">unsupported</mark>
    <mark class="unrendered">not rendered</mark>
    A model's guesses: it misses errors, and doubts some right words.
  </p>`;
}
