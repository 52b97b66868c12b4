// A text with its findings marked. A mark may have its finding's number. Its underline's shape
// tells the severity, so that colour is never the only sign.
import { html } from 'lit';
import type { Severity } from '../../src/model/finding-kinds.ts';
import type { TextSpan } from '../../src/model/finding.ts';
import type { Content } from '../ui/view.ts';

export interface Mark extends TextSpan {
  number?: number;
  severity: Severity;
}

export function markedText(text: string, marks: readonly Mark[]): Content {
  const edges = new Set([0, text.length, ...marks.flatMap(({ start, end }) => [start, end])]);
  const cuts = [...edges].sort((a, b) => a - b);
  return cuts.slice(1).map((to, i) => {
    const piece = text.slice(cuts[i], to);
    const over = marks.filter(({ start, end }) => start < to && end > cuts[i]);
    if (over.length === 0) return piece;
    const severity = over.some((mark) => mark.severity === 'critical') ? 'critical' : 'warning';
    const numbers = new Set(
      over.filter(({ end }) => end === to).flatMap(({ number }) => number ?? []),
    );
    return html`<mark class=${severity} data-numbers=${[...numbers].join(',')}>${piece}</mark>`;
  });
}
