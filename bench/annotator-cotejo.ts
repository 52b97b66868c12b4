// One run for annotator.ts: every layer from raw text, cold, without loading the model.
import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { createAnnotator } from '../src/annotate/model/annotator.ts';
import { readModel } from '../src/annotate/model/model-file.ts';
import { toAnnotation } from '../src/annotate/model/raw.ts';

const path = `models/${process.argv[2]}.safetensors`;
const model = readModel(readFileSync(path), path);
const annotator = await createAnnotator(model);
const texts = (await json(process.stdin)) as string[];

const before = process.cpuUsage();
let tokens = 0;
annotator.annotate(texts).forEach((raw, index) => {
  tokens += toAnnotation(texts[index], raw, model.labels).forms.length;
});
const { user, system } = process.cpuUsage(before);
const peakMegabytes = process.resourceUsage().maxRSS / 1024;
console.log(JSON.stringify({ tokens, cpuSeconds: (user + system) / 1e6, peakMegabytes }));
