import { svg, type SVGTemplateResult } from 'lit';
import type { Structure } from '../../src/analysis/explore/mismatches.ts';
import { ROOT } from '../../src/model/annotation.ts';
import type { Content } from '../ui/view.ts';
import { UNMATCHED_WORDS, drawSentences, type Drawing, type Sentence } from './drawing.ts';

const LEVEL_HEIGHT = 21;

/** Each arc runs above all the shorter ones that it passes over. */
function levelsOf(heads: number[], words: number[]): Map<number, number> {
  const levels = new Map<number, number>();
  const highest = new Map<number, number>();
  const reach = (word: number): number => Math.abs(heads[word] - word);
  for (const word of words
    .filter((one) => heads[one] !== ROOT)
    .sort((a, b) => reach(a) - reach(b))) {
    const gaps = Array.from({ length: reach(word) }, (_, i) => Math.min(word, heads[word]) + i);
    const level = 1 + Math.max(0, ...gaps.map((gap) => highest.get(gap) ?? 0));
    for (const gap of gaps) highest.set(gap, level);
    levels.set(word, level);
  }
  return levels;
}

function wordsOf({ start, end }: Sentence): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

export function dependencyArcs({ annotation, unmatched }: Structure): Content {
  const { forms, heads = [], relations = [], upos, xpos } = annotation;

  function draw(sentence: Sentence): Drawing {
    const levels = levelsOf(heads, wordsOf(sentence));
    const top = Math.max(0, ...levels.values()) + 1;
    const height = (top + 0.7) * LEVEL_HEIGHT;
    const arc = (word: number): SVGTemplateResult => {
      const to = sentence.xOf(word);
      const y = height - (levels.get(word) ?? top) * LEVEL_HEIGHT;
      const way = Math.sign(word - heads[word]);
      const from = heads[word] === ROOT ? to : sentence.xOf(heads[word]) + 7 * way;
      const line =
        heads[word] === ROOT
          ? `M${to} ${y}V${height - 5}`
          : `M${from} ${height}V${y + 6}q0 -6 ${6 * way} -6H${to - 6 * way}q${6 * way} 0 ${6 * way} 6V${height - 5}`;
      return svg`<g class=${unmatched.arcs[word] ? 'unmatched' : ''}>
        <path d=${line} /><path class="head" d=${`M${to} ${height}l-3.5 -6h7z`} />
        <text x=${(from + to) / 2} y=${y - 4}>${relations[word]}</text>
      </g>`;
    };
    return { height, marks: wordsOf(sentence).map(arc) };
  }

  const describe = (word: number): string =>
    `${forms[word]}: ${relations[word]}${heads[word] === ROOT ? '' : ` of ${forms[heads[word]]}`}` +
    (unmatched.arcs[word] ? UNMATCHED_WORDS : '');
  return drawSentences(annotation, {
    name: 'Dependency arcs',
    tags: upos ?? xpos,
    labels: relations,
    draw,
    describe: (sentence) => wordsOf(sentence).map(describe).join('; '),
  });
}
