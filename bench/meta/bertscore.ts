// bertscore against the bert-score package, on models that it downloads: npm run evaluate:bertscore [SEGMENTS]
// COTEJO_TORCH names a Python with bert-score.
import { execFileSync } from 'node:child_process';
import { fromRoot } from '../../scripts/files.ts';
import { pearson } from '../../src/analysis/correlation/coefficients.ts';
import { mean } from '../../src/encoder/rows.ts';
import { score } from '../../src/index.ts';
import { bedRecords } from '../beds.ts';
import { ONE_THREAD, Report } from '../harness.ts';

/** Each with its layer in bert-score's table, and a bed. */
const MODELS = [
  ['google-bert/bert-base-multilingual-cased', 9, 'biomqm-en-es'],
  ['FacebookAI/roberta-base', 10, 'ted-zh-en-mqm'],
  ['FacebookAI/xlm-roberta-base', 9, 'wmt21-en-de-mqm'],
] as const;
const SYSTEMS = 3;

const python = process.env.COTEJO_TORCH ?? fromRoot('training/.venv/bin/python');
const report = new Report();
const rows: (string | number)[][] = [];
for (const [model, layer, bed] of MODELS) {
  const records = bedRecords(bed)
    .slice(0, Number(process.argv[2] ?? 100))
    .map(({ hypotheses, references }) => ({
      hypotheses: Object.fromEntries(Object.entries(hypotheses).slice(0, SYSTEMS)),
      references,
    }));
  const pairs = Object.keys(records[0].hypotheses).flatMap((name) =>
    records.map(({ hypotheses, references }) => [hypotheses[name], references]),
  );
  const words = [fromRoot('bench/peers/bertscore.py'), model, String(layer)];
  const peer: { folder: string; scores: number[]; transformers: string } = JSON.parse(
    execFileSync(python, words, {
      input: JSON.stringify(pairs),
      env: ONE_THREAD,
      encoding: 'utf8',
      stdio: 'pipe',
    }),
  );
  const metric = `bertscore:space=${peer.transformers.startsWith('4.')}`;
  const { systems } = await score(records, {
    metrics: [metric],
    bertscoreModel: peer.folder,
    segments: true,
  });
  const ours = systems.map(({ scores }) => scores[metric].segments?.map(Number) ?? []);
  const gap = Math.max(
    ...ours.map((scores, at) =>
      Math.abs(
        mean(scores) - mean(peer.scores.slice(at * scores.length, (at + 1) * scores.length)),
      ),
    ),
  );
  const agreement = pearson(ours.flat(), peer.scores) ?? NaN;
  rows.push([
    model,
    peer.transformers,
    pairs.length,
    gap.toFixed(4),
    report.atMost(model, gap, 0.2),
    agreement.toFixed(6),
    report.atLeast(model, agreement, 0.995),
  ]);
}
report.table(
  'bertscore against bert-score',
  [
    'Model',
    'transformers',
    'Outputs',
    'Largest gap for a system',
    'Target',
    'Segment Pearson',
    'Target',
  ],
  rows,
);
