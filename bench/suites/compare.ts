// Paired tests beside sacreBLEU's: CPU time on one thread, warm, scoring included.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CompareOptions } from '../../src/index.ts';
import { TED, bedPath, bedRecords } from '../beds.ts';
import { builtLibrary, cpuMs, runPeer, type Report } from '../harness.ts';

const RESAMPLES = 1000;
const TARGET = 20;

export default async function (report: Report): Promise<void> {
  const { compare, correlate, score } = await builtLibrary();
  const records = bedRecords(TED);
  const time = (options: CompareOptions, runs: number, warmUps: number): Promise<number> =>
    cpuMs(
      () => compare(records, { metrics: ['bleu', 'chrf'], workers: 0, ...options }),
      runs,
      warmUps,
    );
  const [baseline] = Object.keys(records[0].hypotheses);
  const ours = await time({ baseline, resamples: RESAMPLES }, 7, 3);
  const { ms } = runPeer<{ ms: number }>('paired.py', bedPath(TED), String(RESAMPLES));
  const verdict = report.atLeast('paired bootstrap against sacreBLEU', ms / ours, TARGET);
  report.table(
    `Paired tests of bleu and chrf on ${TED}`,
    ['Test', 'sacreBLEU ms', 'Node ms', 'Ratio', 'Target'],
    [
      ['Bootstrap against a baseline, 1,000 resamples', ms, ours, ms / ours, verdict],
      ['Bootstrap of all 78 pairs, 15,600 resamples', '', await time({}, 2, 1), '', ''],
      ['Randomisation of the same', '', await time({ test: 'randomization' }, 2, 1), '', ''],
    ],
  );

  const path = join(bedPath(TED), 'human.tsv');
  const options = { metrics: ['lexical'], lang: 'en', workers: 0 };
  const human = { name: 'human.tsv', content: readFileSync(path) };
  const scoring = await cpuMs(() => score(records, options), 1, 1);
  const whole = await cpuMs(() => correlate(records, { ...options, human, search: true }), 2, 0);
  report.table(
    `The 27 lexical metrics against human scores on ${TED}`,
    ['Scoring ms', 'With correlations, intervals and search ms', 'Ratio'],
    [[scoring, whole, whole / scoring]],
  );
}
