// Builds the command apart from the library. Sharing chunks with it, `score` would load some sixty
// files, which takes longer than scoring a test set.
import { chmodSync } from 'node:fs';
import { build, esmExternalRequirePlugin } from 'vite';
import { fromRoot } from './files.ts';

export async function buildCommand(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    base: './',
    plugins: [esmExternalRequirePlugin({ external: [/^node:/, /^(assert|fs|path|util)$/] })],
    build: {
      outDir: fromRoot('dist'),
      emptyOutDir: false,
      target: 'es2022',
      license: { fileName: 'cli/third-party-licences.md' },
      lib: { entry: { cli: fromRoot('src/cli/main.ts') }, formats: ['es'] },
      rolldownOptions: {
        output: {
          assetFileNames: 'assets/[name][extname]',
          chunkFileNames: 'cli/[name]-[hash].js',
          minify: true,
          codeSplitting: {
            groups: [
              { name: 'start', tags: ['$initial'], test: (id) => !id.endsWith('cli/main.ts') },
            ],
          },
        },
      },
    },
  });
  chmodSync(fromRoot('dist/cli.js'), 0o755);
}
