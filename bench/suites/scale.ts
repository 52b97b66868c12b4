// How time and memory grow with the number of segments, and with the length of one.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_SEGMENT_LENGTH } from '../../src/model/testbed.ts';
import { TED, bedRecords } from '../beds.ts';
import type { Report } from '../harness.ts';
import { COTEJO, usageOf, type Usage } from '../processes.ts';

function scoreFiles(output: string[], reference: string[], flags: string[]): Usage {
  const folder = mkdtempSync(join(tmpdir(), 'cotejo-bench-'));
  const [outputFile, referenceFile] = [output, reference].map((lines, i) => {
    writeFileSync(join(folder, `${i}.txt`), `${lines.join('\n')}\n`);
    return join(folder, `${i}.txt`);
  });
  try {
    return usageOf([...COTEJO, 'score', '-i', outputFile, '-r', referenceFile, ...flags]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function randomText(seed: number, wordOf: (draw: number) => string): string {
  const next = (): number => (seed = (seed * 48271) % 0x7fffffff);
  return Array.from({ length: MAX_SEGMENT_LENGTH }, () => wordOf(next())).join(' ');
}

export default async function (report: Report): Promise<void> {
  const pairs = bedRecords(TED).flatMap(({ hypotheses, references }) =>
    Object.values(hypotheses).map((output) => [output, references[0]]),
  );
  // A number on each line keeps the lines distinct, so that nothing could be reused.
  const side = (which: number, count: number): string[] =>
    Array.from({ length: count }, (_, i) => `${i} ${pairs[i % pairs.length][which]}`);
  const [tenth, million] = [1e5, 1e6].map((count) =>
    scoreFiles(side(0, count), side(1, count), []),
  );
  const growth = million.cpuMs / tenth.cpuMs;
  report.table(
    'bleu chrf ter on many segments, as a whole process',
    ['Segments', 'CPU ms', 'Growth', 'Target', 'Peak MB', 'Target'],
    [
      ['100,000', tenth.cpuMs, '', '', tenth.peakMegabytes, ''],
      [
        '1,000,000',
        million.cpuMs,
        growth,
        report.atMost('growth of time', growth, 12),
        million.peakMegabytes,
        report.atMost('memory for a million segments', million.peakMegabytes, 1500),
      ],
    ],
  );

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
      const { cpuMs, peakMegabytes } = scoreFiles(output, reference, ['-m', 'lexical', '-l', 'en']);
      return [name, cpuMs, peakMegabytes, report.atMost(`memory for ${name}`, peakMegabytes, 1000)];
    }),
  );
}
