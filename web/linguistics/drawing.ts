// What the arc and tree drawings share: a row of words with their tags.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { sentenceRanges, type Annotation } from '../../src/model/annotation.ts';
import { scrollable } from '../ui/table.ts';
import type { Content } from '../ui/view.ts';

export interface Sentence {
  start: number;
  end: number;
  /** The middle of each word, by its index in the whole text. */
  xOf(word: number): number;
  width: number;
}

/** The top of a drawing is at 0, and its words go under `height`. */
export interface Drawing {
  height: number;
  marks: SVGTemplateResult[];
}

const MAX_SENTENCES = 12;
const MAX_WORDS = 150;
const WORDS_HEIGHT = 42;
const GAP = 14;
const LABEL_LETTER_WIDTH = 6.6;

const ruler = document.createElement('canvas').getContext('2d');

function widthOf(word: string): number {
  if (!ruler) return word.length * 9;
  ruler.font = '15px system-ui, sans-serif';
  return ruler.measureText(word).width;
}

function layOut(
  forms: string[],
  start: number,
  end: number,
  labelsOf: (word: number) => string[],
): Sentence {
  let width = 0;
  const middles = forms.slice(start, end).map((form, offset) => {
    const labels = labelsOf(start + offset).map((label) => label.length * LABEL_LETTER_WIDTH);
    const room = Math.max(widthOf(form), ...labels) + GAP;
    return (width += room) - room / 2;
  });
  return { start, end, width, xOf: (word) => middles[word - start] };
}

export interface Figure {
  name: string;
  tags: string[] | undefined;
  /** Labels that need room above each word. */
  labels?: string[];
  draw(sentence: Sentence): Drawing;
  /** The drawing in words, for those who cannot see it. */
  describe(sentence: Sentence): string;
}

function drawSentence(forms: string[], [start, end]: number[], figure: Figure): TemplateResult {
  if (end - start > MAX_WORDS) {
    return html`<p class="hint">A sentence of ${end - start} words is too long to draw.</p>`;
  }
  const { name, tags = [], labels = [] } = figure;
  const sentence = layOut(forms, start, end, (word) => [tags[word] ?? '', labels[word] ?? '']);
  const { height, marks } = figure.draw(sentence);
  const words = forms.slice(start, end).map((form, offset) => {
    const x = sentence.xOf(start + offset);
    return svg`<text class="tag" x=${x} y=${height + 14}>${tags[start + offset]}</text>
      <text class="word" x=${x} y=${height + 33}>${form}</text>`;
  });
  return scrollable(
    name,
    html`<svg
      class="structure"
      role="img"
      translate="no"
      aria-label=${figure.describe(sentence)}
      width=${sentence.width}
      height=${height + WORDS_HEIGHT}
    >
      ${marks} ${words}
    </svg>`,
  );
}

export function drawSentences(annotation: Annotation, figure: Figure): Content {
  const ranges = sentenceRanges(annotation);
  const drawn = ranges
    .slice(0, MAX_SENTENCES)
    .map((range) => drawSentence(annotation.forms, range, figure));
  if (ranges.length <= MAX_SENTENCES) return drawn;
  return [
    ...drawn,
    html`<p class="hint">The first ${MAX_SENTENCES} of ${ranges.length} sentences.</p>`,
  ];
}

export const UNMATCHED_WORDS = ' (not on the other side)';
