// The annotators against spaCy's en_core_web_sm, on the same text in the same run.
// Usage: SPACY_PYTHON=ENV/bin/python npm run bench:annotator
// ENV comes from: micromamba create -p ENV -c conda-forge spacy-model-en_core_web_sm click
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fromRoot } from '../scripts/files.ts';

const SEGMENTS = 1500;
const ROUNDS = 3;

interface Run {
  tokens: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

function measure(command: string, args: string[], texts: string[]): Run {
  const env = { ...process.env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const options = { input: JSON.stringify(texts), env, cwd: fromRoot(), encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(command, args, options)) as Run;
}

function segments(file: string): string[] {
  const lines = readFileSync(fromRoot('../shared/beds/tico19-en-es', file), 'utf8').split('\n');
  return lines.slice(0, SEGMENTS);
}

const python = process.env.SPACY_PYTHON;
if (!python) throw new Error('Set SPACY_PYTHON to a Python that has spaCy and en_core_web_sm.');
const english = segments('source.txt');
const spanish = segments('refs/refA.txt');
const cotejo = (language: string, texts: string[]): Run =>
  measure(process.execPath, ['--import', 'tsx', 'bench/annotator-cotejo.ts', language], texts);
const contenders: [string, () => Run][] = [
  ['spaCy en_core_web_sm', () => measure(python, ['bench/annotator-spacy.py'], english)],
  ['Cotejo, English', () => cotejo('en', english)],
  ['Cotejo, Spanish', () => cotejo('es', spanish)],
];

// Taking turns spreads the machine's other load evenly.
const rounds = Array.from({ length: ROUNDS }, () => contenders.map(([, run]) => run()));
const results = contenders.map(([name], index) => {
  const runs = rounds.map((round) => round[index]).sort((a, b) => a.cpuSeconds - b.cpuSeconds);
  const { tokens, cpuSeconds } = runs[ROUNDS >> 1];
  const megabytes = Math.max(...runs.map((run) => run.peakMegabytes));
  return { name, tokens, speed: tokens / cpuSeconds, megabytes };
});
console.table(
  results.map(({ name, tokens, speed, megabytes }) => ({
    annotator: name,
    tokens,
    'tokens per CPU-second': Math.round(speed),
    '× spaCy': Number((speed / results[0].speed).toFixed(2)),
    'peak MB': Math.round(megabytes),
  })),
);
