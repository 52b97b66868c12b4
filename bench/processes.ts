import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromRoot } from '../scripts/files.ts';
import { ONE_THREAD } from './harness.ts';

export interface Usage {
  wallMs: number;
  cpuMs: number;
  peakMegabytes: number;
}

export const COTEJO = [process.execPath, fromRoot('dist/cli.js')];

/** What a whole process takes. Node cannot ask that about a child, so Python does. */
export function usageOf(words: string[]): Usage {
  const script = fromRoot('bench/peers/usage.py');
  return JSON.parse(
    execFileSync('python3', [script, ...words], { env: ONE_THREAD, encoding: 'utf8' }),
  );
}

export function quickestOf(runs: number, words: string[]): Usage {
  return Array.from({ length: runs }, () => usageOf(words)).sort((a, b) => a.cpuMs - b.cpuMs)[0];
}

export function scoreFiles(
  output: string[],
  reference: string[],
  flags: string[],
  command = COTEJO,
): Usage {
  const folder = mkdtempSync(join(tmpdir(), 'cotejo-bench-'));
  const [outputFile, referenceFile] = [output, reference].map((lines, i) => {
    writeFileSync(join(folder, `${i}.txt`), `${lines.join('\n')}\n`);
    return join(folder, `${i}.txt`);
  });
  try {
    return usageOf([...command, 'score', '-i', outputFile, '-r', referenceFile, ...flags]);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
