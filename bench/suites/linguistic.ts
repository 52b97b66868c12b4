// The linguistic metrics with their annotations cached.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LINGUISTIC_METRICS } from '../../src/metrics/linguistic.ts';
import { TED, bedFiles, bedPath, bedRecords } from '../beds.ts';
import { builtLibrary, cpuMs, peerProgram, runPeer, type Report } from '../harness.ts';
import { COTEJO, quickestOf, usageOf } from '../processes.ts';

const METRICS = LINGUISTIC_METRICS.map(({ id }) => id);

async function againstChrf(report: Report, cache: string): Promise<void> {
  const command = [
    ...COTEJO,
    'score',
    bedPath(TED),
    '-l',
    'en',
    '--cache',
    cache,
    '-m',
    ...METRICS,
  ];
  const uncached = usageOf(command);
  const files = [...bedFiles(TED, 'refs'), '-i', ...bedFiles(TED, 'systems')];
  const { score } = await builtLibrary();
  const records = bedRecords(TED);
  const times: [string, number, number][] = [
    [
      'The call, warm, on one thread',
      runPeer<{ chrf: { ms: number } }>('lexical.py', bedPath(TED), 'chrf').chrf.ms,
      await cpuMs(() => score(records, { metrics: METRICS, lang: 'en', workers: 0, cache }), 5, 2),
    ],
    [
      'The whole process, from the cache on disk',
      quickestOf(3, [peerProgram('sacrebleu'), ...files, '-m', 'chrf']).cpuMs,
      quickestOf(3, command).cpuMs,
    ],
  ];
  report.table(
    `${METRICS.length} linguistic metrics on ${TED}, against sacreBLEU's chrF alone`,
    ['Run', 'chrF CPU ms', 'Cotejo CPU ms', 'Ratio', 'Target'],
    [
      ...times.map(([name, theirs, ours]) => [
        name,
        theirs,
        ours,
        theirs / ours,
        report.atLeast(`linguistic metrics: ${name}`, theirs / ours, 1),
      ]),
      ['The whole process, annotating every text', '', uncached.cpuMs, '', ''],
    ],
  );
}

export default async function (report: Report): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cotejo-bench-'));
  try {
    await againstChrf(report, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
