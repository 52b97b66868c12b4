// Bundles each src/workers/<name>.worker.ts into a string, in src/workers/generated/<name>-worker.ts.
// A worker that starts from a string works under any bundler, and without one.
import { readdirSync } from 'node:fs';
import { bundleScript } from './bundle.ts';
import { fromRoot, writeGenerated } from './files.ts';

export async function buildWorkers(): Promise<void> {
  for (const file of readdirSync(fromRoot('src/workers'))) {
    if (!file.endsWith('.worker.ts')) continue;
    const { script } = await bundleScript(fromRoot('src/workers', file));
    writeGenerated(
      fromRoot('src/workers/generated', file.replace('.worker', '-worker')),
      `export default ${JSON.stringify(script)} as string;\n`,
    );
  }
}
