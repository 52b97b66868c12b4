import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fromRoot, writeGenerated } from './files.ts';

/** Each becomes src/runtime/kernels/generated/<name>.ts, whose default export is the module in base 64. */
const MODULES: Record<string, string> = {
  kernels: 'assembly/index.ts',
  annotator: 'assembly/annotator/index.ts',
  encoder: 'assembly/encoder/index.ts',
};

const FLAGS = ['-O3', '--runtime', 'stub', '--noAssert', '--enable', 'simd', '--use', 'abort='];

export async function buildWasm(): Promise<void> {
  for (const [name, entry] of Object.entries(MODULES)) {
    const target = fromRoot('src/runtime/kernels/generated', `${name}.ts`);
    const header = `// Built from ${entry}, ${fingerprint(entry)}\n`;
    if (existsSync(target) && readFileSync(target, 'utf8').startsWith(header)) continue;
    const base64 = Buffer.from(await compile(entry)).toString('base64');
    writeGenerated(target, `${header}export default '${base64}' as string;\n`);
  }
}

/** Covers the entry's own folder, and those that every module may import from. */
function fingerprint(entry: string): string {
  const hash = createHash('sha256').update(FLAGS.join(' '));
  for (const folder of new Set(['assembly', 'assembly/matrix', dirname(entry)])) {
    for (const file of readdirSync(fromRoot(folder)).filter((name) => name.endsWith('.ts'))) {
      hash.update(readFileSync(fromRoot(folder, file)));
    }
  }
  return hash.digest('hex').slice(0, 16);
}

async function compile(entry: string): Promise<Uint8Array> {
  const { main } = await import('assemblyscript/asc');
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await main(
    [entry, '--baseDir', fromRoot(), '--outFile', 'module.wasm', ...FLAGS],
    {
      writeFile: (_, content) => {
        if (typeof content !== 'string') binary = content;
      },
    },
  );
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  return binary;
}
