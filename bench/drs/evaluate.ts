// Measures discourse structures against the Parallel Meaning Bank: see docs/discourse.md.
// Usage: npm run evaluate:discourse -- [dev|test] [--pmb FOLDER] [--errors MEASURE] [--keep FILE]
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { fromRoot } from '../../scripts/files.ts';
import { buildDrs } from '../../src/annotate/drs/build.ts';
import { printDrs } from '../../src/annotate/drs/print.ts';
import { createAnnotator } from '../../src/annotate/model/annotator.ts';
import { readModel } from '../../src/annotate/model/model-file.ts';
import { toAnnotation } from '../../src/annotate/model/raw.ts';
import type { Annotation } from '../../src/model/annotation.ts';
import { cpuMs, Report } from '../harness.ts';
import { agreement, type Counts, isExact } from './agreement.ts';
import { readBuilt } from './built.ts';
import { readGold } from './gold.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    pmb: { type: 'string', default: fromRoot('../shared/treebanks/pmb-en') },
    // Prints the texts that go wrong in the measures whose names start so.
    errors: { type: 'string' },
    // Stores the annotations, or reuses them while only the rules change.
    keep: { type: 'string' },
  },
});
const [part = 'dev'] = positionals;

function read(extension: string): string {
  return gunzipSync(readFileSync(join(options.pmb, `${part}.${extension}.gz`)))
    .toString()
    .trimEnd();
}

async function annotate(texts: string[]): Promise<Annotation[]> {
  if (options.keep && existsSync(options.keep))
    return JSON.parse(readFileSync(options.keep, 'utf8'));
  const path = fromRoot('models/en.safetensors');
  const model = readModel(readFileSync(path), path);
  const results = (await createAnnotator(model)).annotate(texts);
  const annotations = results.map((raw, index) => toAnnotation(texts[index], raw, model.labels));
  if (options.keep) writeFileSync(options.keep, JSON.stringify(annotations));
  return annotations;
}

const texts = read('txt').split('\n');
const golds = read('clf')
  .split('\n\n')
  .map((document, index) => readGold(document, texts[index]));
const annotations = await annotate(texts);

function measure(layers: Partial<Annotation>, errors?: string): Map<string, Counts> {
  const totals = new Map<string, Counts>();
  annotations.forEach((annotation, index) => {
    const drs = buildDrs({ ...annotation, ...layers }, 'en');
    if (!drs) throw new Error('The model gives no dependencies.');
    const counted = Object.entries(agreement(golds[index], readBuilt(drs, annotation)));
    for (const [name, { gold, built, hits }] of counted) {
      const sum = totals.get(name) ?? { gold: 0, built: 0, hits: 0 };
      totals.set(name, { gold: sum.gold + gold, built: sum.built + built, hits: sum.hits + hits });
    }
    if (errors && counted.some(([name, counts]) => name.startsWith(errors) && !isExact(counts))) {
      console.log(`${texts[index]}\n  ${printDrs(drs)}`);
    }
  });
  return totals;
}

const percent = (share: number): string => (100 * share).toFixed(1);
const f1 = (counts?: Counts): string =>
  counts ? percent((2 * counts.hits) / (counts.gold + counts.built)) : '';
const full = measure({}, options.errors);
const bare = measure({ frames: undefined, entities: undefined });
new Report().table(
  `PMB ${part}, ${texts.length} texts`,
  ['Measure', 'Gold items', 'Precision', 'Recall', 'F1', 'F1 without roles and entities'],
  [...full].map(([name, counts]) => [
    name,
    counts.gold,
    percent(counts.hits / counts.built),
    percent(counts.hits / counts.gold),
    f1(counts),
    f1(bare.get(name)),
  ]),
);

const words = annotations.reduce((sum, { forms }) => sum + forms.length, 0);
const buildAll = (): void => annotations.forEach((annotation) => buildDrs(annotation, 'en'));
// The texts are few, so it takes many runs to warm the code up.
const time = await cpuMs(buildAll, 10, 40);
console.log(`\nBuilding takes ${((1000 * time) / words).toFixed(1)} CPU microseconds a word.`);
