// The linguistic metrics with their annotations cached, and a whole bed through `all` in a browser.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.ts';
import { fromRoot } from '../../scripts/files.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import { LINGUISTIC_METRICS } from '../../src/metrics/linguistic.ts';
import { TED, bedFiles, bedPath, bedRecords } from '../beds.ts';
import { builtLibrary, cpuMs, peerProgram, runPeer, type Report } from '../harness.ts';
import { COTEJO, quickestOf, usageOf } from '../processes.ts';

const METRICS = LINGUISTIC_METRICS.map(({ id }) => id);
const SAMPLE_MS = 250;

interface Visit {
  ms: number;
  metrics: number;
  reports: number;
  longestSilenceMs: number;
}

const PAGE = `<script type="module">
  import { score } from './dist/index.js';
  globalThis.visit = async () => {
    const records = await (await fetch('records.json')).json();
    const times = [performance.now()];
    const onProgress = () => times.push(performance.now());
    const { systems } = await score(records, { metrics: ['all'], lang: 'en', onProgress });
    return {
      ms: performance.now() - times[0],
      metrics: Object.keys(systems[0].scores).length,
      reports: times.length - 1,
      longestSilenceMs: Math.max(...times.map((time, i) => (times[i + 1] ?? performance.now()) - time)),
    };
  };
</script>`;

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

/** Resident memory of all the browser's processes. Shared pages count once, which only Linux can tell. */
async function megabytesOf(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const kilobytesOf = (id: number): number =>
    Number(/^Pss:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/smaps_rollup`, 'utf8'))?.[1]);
  return processInfo.reduce((sum, { id }) => sum + kilobytesOf(id) / 1024, 0);
}

async function inChromium(report: Report, folder: string): Promise<void> {
  cpSync(fromRoot('dist'), join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), PAGE);
  writeFileSync(join(folder, 'records.json'), JSON.stringify(bedRecords(TED)));
  const server = await serveFolder(folder);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const rows: (string | number)[][] = [];
    for (const name of ['First', 'Second']) {
      await page.goto(server.url);
      const before = await megabytesOf(browser);
      const visit = page.evaluate<Visit>('visit()');
      let peak = before;
      while (!(await Promise.race([visit, page.waitForTimeout(SAMPLE_MS)]))) {
        peak = Math.max(peak, await megabytesOf(browser));
      }
      const { metrics, ms, reports, longestSilenceMs } = await visit;
      rows.push([
        name,
        metrics,
        ms,
        reports,
        longestSilenceMs,
        before,
        peak,
        report.atMost(`memory of "all": ${name} visit`, peak, 1500),
      ]);
    }
    report.table(
      `"all" on ${TED} in Chromium, with the memory of all its processes`,
      [
        'Visit',
        'Metrics',
        'Elapsed ms',
        'Progress reports',
        'Longest gap ms',
        'MB before',
        'Peak MB',
        'Target',
      ],
      rows,
    );
  } finally {
    await browser.close();
    await server.close();
  }
}

export default async function (report: Report): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'cotejo-bench-'));
  try {
    await againstChrf(report, join(folder, 'cache'));
    await inChromium(report, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
