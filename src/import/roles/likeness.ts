import type { Found } from '../found.ts';

const SAMPLE_SIZE = 50;

function trigrams(line: string): Set<string> {
  const text = ` ${line.slice(0, 500).toLowerCase()} `;
  return new Set(Array.from({ length: text.length - 2 }, (_, i) => text.slice(i, i + 3)));
}

/**
 * The share of character trigrams that the first segments of two parts have in common, from 0 to 1.
 * Two translations of one text into one language are usually above `ALIKE`, and other pairs below.
 */
export function likeness(first: Pick<Found, 'lines'>, second: Pick<Found, 'lines'>): number {
  let [shared, total] = [0, 0];
  first.lines.slice(0, SAMPLE_SIZE).forEach((line, index) => {
    const [a, b] = [trigrams(line), trigrams(second.lines[index] ?? '')];
    shared += 2 * [...a].filter((gram) => b.has(gram)).length;
    total += a.size + b.size;
  });
  return shared / (total || 1);
}

export const ALIKE = 0.35;
export const UNRELATED = 0.12;

/** But for white space and Unicode form, which other tools change. */
export function isSameText(first: string, second: string): boolean {
  const squeezed = (text: string): string => text.replace(/\s+/g, '').normalize();
  return first === second || squeezed(first) === squeezed(second);
}
