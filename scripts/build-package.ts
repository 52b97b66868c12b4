// Builds the library, the command and the element into dist/, with every dependency bundled.
import { gzipSync } from 'node:zlib';
import { build, esmExternalRequirePlugin, type Rolldown } from 'vite';
import { buildCommand } from './build-command.ts';
import { buildLexical } from './build-lexical.ts';
import { fromRoot } from './files.ts';

/** What a page that uses only bleu, chrf and ter may download, gzipped. */
const CORE_LIMIT_BYTES = 100_000;

function coreSize(chunks: Rolldown.OutputChunk[]): number {
  const needed = new Set(chunks.filter(({ name }) => name === 'index' || name === 'core-worker'));
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
}

const [{ output }] = (await build({
  configFile: false,
  logLevel: 'warn',
  base: './',
  plugins: [esmExternalRequirePlugin({ external: [/^node:/] })],
  build: {
    outDir: fromRoot('dist'),
    target: 'es2022',
    license: { fileName: 'third-party-licences.md' },
    lib: {
      entry: {
        index: fromRoot('src/index.ts'),
        element: fromRoot('web/element/cotejo-score.ts'),
      },
      formats: ['es'],
    },
    rolldownOptions: {
      output: { assetFileNames: 'assets/[name][extname]' },
    },
  },
})) as Rolldown.RolldownOutput[];
await buildCommand();

const sizes = {
  'The lexical core': coreSize(output.filter((file) => file.type === 'chunk')),
  'cotejo/lexical': await buildLexical('src/lexical.ts', 'lexical.js', ['es']),
  'The classic script': await buildLexical('web/element/cotejo-score.ts', 'element.classic.js', [
    'iife',
  ]),
};
for (const [name, size] of Object.entries(sizes)) {
  console.log(`${name} is ${size} bytes gzipped; the limit is ${CORE_LIMIT_BYTES}.`);
  if (size > CORE_LIMIT_BYTES) process.exitCode = 1;
}
