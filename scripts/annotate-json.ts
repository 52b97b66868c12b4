// For the evaluation in training/: annotates a JSON list of texts from standard input.
// Usage: tsx scripts/annotate-json.ts MODEL_FILE
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { createAnnotator } from '../src/annotate/model/annotator.ts';
import { readModel } from '../src/annotate/model/model-file.ts';
import { toAnnotation } from '../src/annotate/model/raw.ts';

const [path] = process.argv.slice(2);
const model = readModel(readFileSync(path), path);
const texts = (await json(process.stdin)) as string[];
const results = (await createAnnotator(model)).annotate(texts);
console.log(
  JSON.stringify(results.map((raw, index) => toAnnotation(texts[index], raw, model.labels))),
);
