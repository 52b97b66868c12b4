// The encoder against onnxruntime-web and PyTorch, on one thread, with the same int8 weights.
// COTEJO_TORCH names a Python with training/'s packages, transformers, onnx and onnxruntime.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundleScript } from '../../scripts/bundle.ts';
import { launchChromium } from '../../scripts/chromium.ts';
import { fromRoot } from '../../scripts/files.ts';
import { serveFolder } from '../../scripts/static-server.ts';
import { FILES } from '../../src/encoder/generated/manifest.ts';
import { BATCHES, contenders, type Contenders } from '../encoder/contenders.ts';
import { cpuMs, leastInTurns, ONE_THREAD, type Report } from '../harness.ts';

const FOLDER = fromRoot('build/encoder');
const RUNTIME = 'node_modules/onnxruntime-web/dist';
const ROUNDS = 10;

type Name = keyof Contenders;

/** Gives PyTorch's time, which is taken while the ONNX model is made. */
function prepare(): number {
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(join(FOLDER, RUNTIME))) {
    execFileSync('npm', [
      'install',
      '--silent',
      '--ignore-scripts',
      '--prefix',
      FOLDER,
      'onnxruntime-web@1.31',
    ]);
  }
  for (const name of ['embeddings.safetensors', 'layers.safetensors'])
    copyFileSync(fromRoot('models/meaning', name), join(FOLDER, name));
  const python = process.env.COTEJO_TORCH ?? fromRoot('training/.venv/bin/python');
  const words = [
    fromRoot('bench/peers/encoder.py'),
    fromRoot('models/meaning'),
    join(FOLDER, 'layers.onnx'),
    JSON.stringify(BATCHES),
  ];
  return JSON.parse(
    execFileSync(python, words, { env: ONE_THREAD, encoding: 'utf8', stdio: 'pipe' }),
  ).cpuMs;
}

async function race(time: (name: Name) => Promise<number>): Promise<Record<Name, number>> {
  const [cotejo, onnx] = await leastInTurns([() => time('cotejo'), () => time('onnx')], ROUNDS);
  return { cotejo, onnx };
}

async function inNode(): Promise<Record<Name, number>> {
  const onnx = await import(pathToFileURL(join(FOLDER, RUNTIME, 'ort.node.min.mjs')).href);
  const runs = await contenders(onnx, async (name) => readFileSync(join(FOLDER, name)));
  return race((name) => cpuMs(runs[name], 1, 0));
}

async function inChromium(): Promise<Record<Name, number>> {
  const { script } = await bundleScript(fromRoot('bench/encoder/contenders.ts'));
  writeFileSync(join(FOLDER, 'contenders.js'), script);
  writeFileSync(
    join(FOLDER, 'index.html'),
    '<meta charset="utf-8"><script src="contenders.js"></script>',
  );
  const server = await serveFolder(FOLDER);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    await page.evaluate(`(async () => {
      const load = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
      globalThis.runs = await bundle.contenders(await import('./${RUNTIME}/ort.wasm.min.mjs'), load);
    })()`);
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const threadMs = async (): Promise<number> =>
      1000 *
      ((await session.send('Performance.getMetrics')).metrics.find(
        ({ name }) => name === 'ThreadTime',
      )?.value ?? NaN);
    return await race(async (name) => {
      const before = await threadMs();
      await page.evaluate(`runs.${name}()`);
      return (await threadMs()) - before;
    });
  } finally {
    await browser.close();
    await server.close();
  }
}

/** What scoring with one worker adds to a process, less the files that the main thread holds. */
function workerMegabytes(): number {
  const words = ['--import', 'tsx', fromRoot('bench/encoder/memory.ts')];
  const { before, peak } = JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
  return peak - before - FILES.reduce((sum, { size }) => sum + size, 0) / 2 ** 20;
}

export default async function (report: Report): Promise<void> {
  const pieces = BATCHES.reduce((sum, [texts, length]) => sum + texts * length, 0);
  const speed = (ms: number): number => (1000 * pieces) / ms;
  const torchMs = prepare();
  const places = { Node: await inNode(), Chromium: await inChromium() };
  report.table(
    'The encoder, in pieces a CPU-second',
    ['Where', 'Cotejo', 'onnxruntime-web', 'Ratio', 'Target', 'PyTorch, native float32'],
    Object.entries(places).map(([place, { cotejo, onnx }]) => [
      place,
      speed(cotejo),
      speed(onnx),
      (onnx / cotejo).toFixed(2),
      report.atLeast(`the encoder in ${place}`, onnx / cotejo, 1.5),
      speed(torchMs),
    ]),
  );
  const megabytes = workerMegabytes();
  report.table(
    "A worker's memory",
    ['Peak MB', 'Target'],
    [[megabytes, report.atMost("a worker's memory", megabytes, 400)]],
  );
}
