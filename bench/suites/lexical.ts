// Each metric beside its peers: CPU time on one thread, warm, tokenising included.
import { l as peerRougeL } from 'js-rouge';
import { launchChromium } from '../../scripts/chromium.ts';
import { fromRoot } from '../../scripts/files.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import type * as Library from '../../src/index.ts';
import { TED, bedPath, bedRecords, type BedRecord } from '../beds.ts';
import { builtLibrary, cpuMs, runPeer, type Report } from '../harness.ts';

interface Contest {
  metric: string;
  /** Its name in bench/peers/lexical.py, if it is there. */
  key: string;
  peer: string;
  target: number;
  /** For a peer that takes only one. */
  oneReference?: boolean;
  /** For a slow peer, which gets only so many. */
  segments?: number;
}

interface PeerResult {
  ms: number;
  scores?: number[];
}

const CONTESTS: Contest[] = [
  { metric: 'bleu', key: 'bleu', peer: 'sacreBLEU', target: 15 },
  { metric: 'chrf', key: 'chrf', peer: 'sacreBLEU', target: 25 },
  { metric: 'ter', key: 'ter', peer: 'sacreBLEU', target: 120, segments: 100 },
  { metric: 'bleu', key: 'bleuscore', peer: 'bleuscore', target: 1 },
  { metric: 'chrf', key: 'fastchrf', peer: 'fastchrf', target: 1 },
  {
    metric: 'wer:tokenize=none',
    key: 'rapidfuzz-words',
    peer: 'rapidfuzz',
    target: 1,
    oneReference: true,
  },
  { metric: 'cer', key: 'rapidfuzz-characters', peer: 'rapidfuzz', target: 1, oneReference: true },
  { metric: 'wer', key: 'jiwer', peer: 'jiwer', target: 1, oneReference: true },
  { metric: 'rouge-l', key: 'js-rouge', peer: 'js-rouge', target: 50, oneReference: true },
];

function recordsFor({ oneReference, segments }: Contest, records: BedRecord[]): BedRecord[] {
  if (!oneReference) return records.slice(0, segments);
  return records.map((record) => ({ ...record, references: record.references.slice(0, 1) }));
}

function runJsRouge(records: BedRecord[]): void {
  for (const { hypotheses, references } of records) {
    for (const text of Object.values(hypotheses)) if (text) peerRougeL(text, references[0]);
  }
}

/** Runs in the page, where only the clock on the wall can be read. */
async function timeInPage(job: {
  url: string;
  records: BedRecord[];
  metric: string;
}): Promise<number> {
  const { score }: typeof Library = await import(job.url);
  let least = Infinity;
  for (let run = 0; run < 10; run++) {
    const start = performance.now();
    await score(job.records, { metrics: [job.metric], workers: 0 });
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

export default async function (report: Report): Promise<void> {
  const { score } = await builtLibrary();
  const server = await serveFolder(fromRoot('dist'));
  const browser = await launchChromium();
  const page = await browser.newPage();
  const url = `${server.url}index.js`;
  await page.goto(url);

  for (const bed of [TED, 'wmt21-en-de-mqm']) {
    const everything = bedRecords(bed);
    const pythonPeers = CONTESTS.map(({ key }) => key).filter((key) => key !== 'js-rouge');
    const peers = runPeer<Record<string, PeerResult>>('lexical.py', bedPath(bed), ...pythonPeers);
    peers['js-rouge'] = { ms: await cpuMs(() => runJsRouge(everything), 2, 1) };
    const rows: (string | number)[][] = [];
    for (const contest of CONTESTS) {
      const { metric, key, peer, target } = contest;
      const records = recordsFor(contest, everything);
      const run = (): Promise<Library.ScoreResult> =>
        score(records, { metrics: [metric], workers: 0 });
      const ours = await cpuMs(run, 15, 5);
      const inChromium = await page.evaluate(timeInPage, { url, records, metric });
      const { ms, scores = [] } = peers[key];
      const agree = (await run()).systems.every(
        (system, i) => Math.abs((system.scores[metric].score ?? NaN) - scores[i]) < 1e-9,
      );
      if (['sacreBLEU', 'rapidfuzz'].includes(peer) && !agree)
        report.missed.push(`${metric} differs from ${peer} on ${bed}`);
      const verdict = report.atLeast(`${metric} against ${peer} on ${bed}`, ms / ours, target);
      rows.push([metric, peer, ms, ours, ms / ours, verdict, inChromium, ms / inChromium]);
    }
    report.table(
      `Lexical metrics on ${bed}`,
      ['Metric', 'Peer', 'Peer ms', 'Node ms', 'Ratio', 'Target', 'Chromium ms', 'Ratio'],
      rows,
    );
  }
  await browser.close();
  await server.close();
}
