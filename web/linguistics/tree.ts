import { svg } from 'lit';
import type { Structure } from '../../src/analysis/explore/mismatches.ts';
import type { Span } from '../../src/model/annotation.ts';
import type { Content } from '../ui/view.ts';
import { UNMATCHED_WORDS, drawSentences, type Drawing, type Sentence } from './drawing.ts';

const LEVEL_HEIGHT = 27;

/** The top of a subtree. A word is at level 0. */
interface Top {
  x: number;
  level: number;
}

export function constituencyTree({ annotation, unmatched }: Structure): Content {
  const { forms, constituents = [], upos, xpos } = annotation;
  const phrasesOf = ({ start, end }: Sentence): [number, Span][] =>
    [...constituents.entries()].filter(([, span]) => span.start >= start && span.end <= end);

  function draw(sentence: Sentence): Drawing {
    const tops = new Map<number, Top>();
    // Backwards through preorder, every child comes before its parent.
    const nodes = phrasesOf(sentence)
      .reverse()
      .map(([index, { start, end, label }]) => {
        const words = Array.from({ length: end - start }, (_, offset) => start + offset);
        const children = [
          ...new Set(words.map((word) => tops.get(word) ?? { x: sentence.xOf(word), level: 0 })),
        ];
        const top = {
          x: (children[0].x + children[children.length - 1].x) / 2,
          level: 1 + Math.max(...children.map(({ level }) => level)),
        };
        for (const word of words) tops.set(word, top);
        return { ...top, index, label, children };
      });
    const height = Math.max(0, ...nodes.map(({ level }) => level)) * LEVEL_HEIGHT;
    const yOf = (level: number): number => height - level * LEVEL_HEIGHT;
    const marks = nodes.map(({ x, level, index, label, children }) => {
      const fork = yOf(level) + 20;
      const branches = children.map((child) => `M${child.x} ${fork}V${yOf(child.level) + 2}`);
      const bar = `M${x} ${fork - 4}v4M${children[0].x} ${fork}H${children[children.length - 1].x}`;
      return svg`<g class=${unmatched.phrases[index] ? 'unmatched' : ''}>
        <path d=${bar + branches.join('')} /><text x=${x} y=${yOf(level) + 13}>${label}</text>
      </g>`;
    });
    return { height, marks };
  }

  const describe = ([index, { label, start, end }]: [number, Span]): string =>
    `${label}: ${forms.slice(start, end).join(' ')}${unmatched.phrases[index] ? UNMATCHED_WORDS : ''}`;
  const labels = forms.map(() => '');
  for (const { start, end, label } of constituents) {
    if (end - start === 1 && label.length > labels[start].length) labels[start] = label;
  }
  return drawSentences(annotation, {
    name: 'Constituency tree',
    tags: xpos ?? upos,
    labels,
    draw,
    describe: (sentence) => phrasesOf(sentence).map(describe).join('; '),
  });
}
