// Time and memory for one segment of the greatest length.
import { MAX_SEGMENT_LENGTH } from '../../src/model/testbed.ts';
import { TED, bedRecords } from '../beds.ts';
import type { Report } from '../harness.ts';
import { scoreFiles } from '../processes.ts';

function randomText(seed: number, wordOf: (draw: number) => string): string {
  const next = (): number => (seed = (seed * 48271) % 0x7fffffff);
  return Array.from({ length: MAX_SEGMENT_LENGTH }, () => wordOf(next())).join(' ');
}

export default async function (report: Report): Promise<void> {
  const talks = bedRecords(TED);
  const longSegments: Record<string, string[]> = {
    'Running text': [
      talks
        .map(({ hypotheses }) => Object.values(hypotheses)[0])
        .join(' ')
        .repeat(2),
      talks
        .map(({ references }) => references[0])
        .join(' ')
        .repeat(2),
    ],
    'One word, repeated': ['a '.repeat(MAX_SEGMENT_LENGTH), 'a a b '.repeat(MAX_SEGMENT_LENGTH)],
    'Two words, at random': [1, 2].map((seed) => randomText(seed, (draw) => 'ab'[draw % 2])),
    '20,000 words, at random': [1, 2].map((seed) =>
      randomText(seed, (draw) => String.fromCodePoint(0x4e00 + (draw % 20_000))),
    ),
  };
  report.table(
    'Every lexical metric on one segment of 50,000 characters',
    ['Text', 'CPU ms', 'Peak MB', 'Target'],
    Object.entries(longSegments).map(([name, texts]) => {
      const [output, reference] = texts.map((text) => [text.slice(0, MAX_SEGMENT_LENGTH)]);
      const { cpuMs, peakMegabytes } = scoreFiles(output, reference, [
        '-m',
        'lexical',
        '-l',
        'en',
        '--as-is',
      ]);
      return [name, cpuMs, peakMegabytes, report.atMost(`memory for ${name}`, peakMegabytes, 1000)];
    }),
  );
}
