// A text with its findings marked. A mark may have its finding's number. Its underline's shape
// tells the severity, so that colour is never the only sign.
import { html, nothing } from 'lit';
import { PLACEHOLDER } from '../../src/model/document.ts';
import type { Severity } from '../../src/model/finding-kinds.ts';
import type { TextSpan } from '../../src/model/finding.ts';
import { userText } from '../ui/text.ts';
import type { Content } from '../ui/view.ts';

export interface Mark extends TextSpan {
  number?: number;
  severity: Severity;
}

/** By most of its letters. The first one misleads where Arabic starts with a medicine's Latin name. */
export function directionOf(text: string): 'rtl' | 'ltr' {
  const [backwards, all] = [/[\p{sc=Arab}\p{sc=Hebr}]/gu, /\p{L}/gu].map(
    (letters) => text.match(letters)?.length ?? 0,
  );
  return backwards > all / 4 ? 'rtl' : 'ltr';
}

/** Placeholders are chips, which keep their own direction. */
function withChips(text: string): Content {
  return text
    .split(PLACEHOLDER)
    .map((piece, i) => (i % 2 ? html`<bdi class="medical-chip">${piece}</bdi>` : piece));
}

function marked(text: string, marks: readonly Mark[]): Content {
  const edges = new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])]);
  const chips = [...text.matchAll(PLACEHOLDER)];
  const isInChip = (edge: number): boolean =>
    chips.some(({ 0: chip, index }) => index < edge && edge < index + chip.length);
  for (const { 0: chip, index } of chips)
    if ([...edges].some((edge) => index < edge && edge < index + chip.length))
      edges.add(index).add(index + chip.length);
  const cuts = [...edges].filter((edge) => !isInChip(edge)).sort((a, b) => a - b);
  return cuts.slice(1).map((to, i) => {
    const piece = withChips(text.slice(cuts[i], to));
    const over = marks.filter(({ start, end }) => start < to && end > cuts[i]);
    if (over.length === 0) return piece;
    const severity = over.some((mark) => mark.severity === 'critical') ? 'critical' : 'warning';
    const numbers = new Set(
      over.filter(({ end }) => end <= to).flatMap(({ number }) => number ?? []),
    );
    return html`<mark class=${severity} data-numbers=${[...numbers].join(',')}>${piece}</mark>`;
  });
}

export function markedText(text: string, marks: readonly Mark[] = [], lang?: string): Content {
  return html`<div class="medical-text" lang=${lang ?? nothing} data-direction=${directionOf(text)}>
    ${userText(marked(text, marks))}
  </div>`;
}

/** What a message quotes keeps its own direction, so that an Arabic dose is not rearranged. */
export function quoting(message: string): Content {
  return message
    .split(/(?<=“)([^”]*)(?=”)/)
    .map((piece, i) => (i % 2 ? html`<bdi dir=${directionOf(piece)}>${piece}</bdi>` : piece));
}
