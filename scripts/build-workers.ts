// Bundles each src/engine/<name>.worker.ts into a string, in src/engine/generated/<name>-worker.ts.
// A worker that starts from a string works under any bundler, and without one.
import { readdirSync } from 'node:fs';
import { bundleScript } from './bundle.ts';
import { fromRoot, writeGenerated } from './files.ts';

export async function buildWorkers(): Promise<void> {
  for (const file of readdirSync(fromRoot('src/engine'))) {
    if (!file.endsWith('.worker.ts')) continue;
    const { script } = await bundleScript(fromRoot('src/engine', file));
    writeGenerated(
      fromRoot('src/engine/generated', file.replace('.worker', '-worker')),
      `export default ${JSON.stringify(script)} as string;\n`,
    );
  }
}
