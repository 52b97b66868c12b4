// A whole bed through every level but the neural one, in a browser.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../scripts/chromium.ts';
import { fromRoot } from '../../scripts/files.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import { LEVELS } from '../../src/metrics/metric.ts';
import { TED, bedRecords } from '../beds.ts';
import type { Report } from '../harness.ts';

const METRICS = LEVELS.filter((level) => level !== 'neural');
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
    const { systems } = await score(records, { metrics: ${JSON.stringify(METRICS)}, lang: 'en', onProgress });
    return {
      ms: performance.now() - times[0],
      metrics: Object.keys(systems[0].scores).length,
      reports: times.length - 1,
      longestSilenceMs: Math.max(...times.map((time, i) => (times[i + 1] ?? performance.now()) - time)),
    };
  };
</script>`;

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
        report.atMost(`memory of the levels: ${name} visit`, peak, 1500),
      ]);
    }
    report.table(
      `Every level but the neural one on ${TED} in Chromium, with the memory of all its processes`,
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
    await inChromium(report, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
