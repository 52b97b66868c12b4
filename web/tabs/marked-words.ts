import { html, type TemplateResult } from 'lit';
import type { DiffWord } from '../../src/analysis/explore/word-diff.ts';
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
