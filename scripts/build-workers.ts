// Bundles each src/engine/<name>.worker.ts into a string, in src/engine/generated/<name>-worker.ts.
// A worker that starts from a string works under any bundler, and without one.
import { readdirSync } from 'node:fs';
import { build, type Rolldown } from 'vite';
import { fromRoot, writeGenerated } from './files.ts';

export async function buildWorkers(): Promise<void> {
  for (const file of readdirSync(fromRoot('src/engine'))) {
    if (!file.endsWith('.worker.ts')) continue;
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        target: 'es2022',
        lib: { entry: fromRoot('src/engine', file), formats: ['iife'], name: 'worker' },
      },
    })) as Rolldown.RolldownOutput[];
    writeGenerated(
      fromRoot('src/engine/generated', file.replace('.worker', '-worker')),
      `export default ${JSON.stringify(output[0].code)} as string;\n`,
    );
  }
}
