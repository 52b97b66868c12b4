// How time and memory grow with the number of segments.
import { TED, bedRecords } from '../beds.ts';
import type { Report } from '../harness.ts';
import { scoreFiles } from '../processes.ts';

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

  const baseline = process.env.COTEJO_BASELINE;
  if (baseline) {
    const { cpuMs } = scoreFiles(side(0, 1e6), side(1, 1e6), [], [process.execPath, baseline]);
    const ratio = cpuMs / million.cpuMs;
    report.table(
      'A million segments, against the command that COTEJO_BASELINE names',
      ['Baseline CPU ms', 'CPU ms', 'Ratio', 'Target'],
      [[cpuMs, million.cpuMs, ratio, report.atLeast('a million segments', ratio, 2)]],
    );
  }
}
