// What the benchmark's suites share: timing, the peers, and the report.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../scripts/files.ts';
import type * as Library from '../src/index.ts';

/** The built library, as users get it. */
export function builtLibrary(): Promise<typeof Library> {
  return import(fromRoot('dist/index.js'));
}

/** The least CPU time of several runs, in milliseconds, after some that warm the code up. */
export async function cpuMs(work: () => unknown, runs = 7, warmUps = 3): Promise<number> {
  return (await cpuMsInTurns([work], runs, warmUps))[0];
}

/** The same for several, which take turns. */
export function cpuMsInTurns(
  works: (() => unknown)[],
  runs: number,
  warmUps: number,
): Promise<number[]> {
  const timers = works.map((work) => async (): Promise<number> => {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  });
  return leastInTurns(timers, runs, warmUps);
}

/** The least time that each gives. Taking turns spreads the machine's other load evenly. */
export async function leastInTurns(
  timers: (() => Promise<number>)[],
  runs: number,
  warmUps = 0,
): Promise<number[]> {
  const least = timers.map(() => Infinity);
  for (let run = -warmUps; run < runs; run++) {
    for (const [index, timer] of timers.entries()) {
      const time = await timer();
      if (run >= 0) least[index] = Math.min(least[index], time);
    }
  }
  return least;
}

const PEER_PACKAGES = ['sacrebleu==2.6.0', 'bleuscore', 'fastchrf', 'jiwer', 'rapidfuzz'];

/** A program of the peers' Python environment, which is made on first use unless COTEJO_PEERS names one. */
export function peerProgram(name: string): string {
  const environment = process.env.COTEJO_PEERS ?? fromRoot('build/peers');
  if (!existsSync(join(environment, 'bin/sacrebleu'))) {
    execFileSync('python3', ['-m', 'venv', environment]);
    execFileSync(join(environment, 'bin/pip'), ['install', '--quiet', ...PEER_PACKAGES]);
  }
  return join(environment, 'bin', name);
}

/** Node would spend its first 50 ms reading any extra certificates, which no scorer uses. */
export const ONE_THREAD = {
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  RAYON_NUM_THREADS: '1',
  OPENBLAS_NUM_THREADS: '1',
};

/** Runs a script of bench/peers on one thread, and gives the JSON that it prints. */
export function runPeer<Result>(script: string, ...parameters: string[]): Result {
  const words = [fromRoot('bench/peers', script), ...parameters];
  return JSON.parse(
    execFileSync(peerProgram('python'), words, { env: ONE_THREAD, encoding: 'utf8' }),
  );
}

/** Prints Markdown tables, and keeps count of missed targets. */
export class Report {
  readonly missed: string[] = [];

  table(title: string, header: string[], rows: (string | number)[][]): void {
    const line = (cells: (string | number)[]): string => `| ${cells.map(figure).join(' | ')} |`;
    console.log(
      [`\n### ${title}\n`, line(header), line(header.map(() => '---')), ...rows.map(line)].join(
        '\n',
      ),
    );
  }

  /** A cell that states a target and whether the value meets it. */
  atLeast(what: string, value: number, target: number): string {
    return this.judge(what, value >= target, `≥ ${target}`);
  }

  atMost(what: string, value: number, target: number): string {
    return this.judge(what, value <= target, `≤ ${target}`);
  }

  private judge(what: string, met: boolean, target: string): string {
    if (!met) this.missed.push(what);
    return met ? target : `${target} MISSED`;
  }
}

function figure(cell: string | number): string {
  return typeof cell === 'string'
    ? cell
    : cell.toFixed(cell < 100 && !Number.isInteger(cell) ? 1 : 0);
}
