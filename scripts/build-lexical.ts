// Builds what must be one small file: "cotejo/lexical", and the element as a classic script.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build, type LibraryOptions, type Plugin, type Rolldown } from 'vite';
import { fromRoot } from './files.ts';

/** Of all that the source loads on demand, these builds keep only this. */
const KEPT = /(core-worker|analysis\/compare|slices)\.ts$/;
const ABSENT =
  'This needs a word list, a dictionary or a model, which the lexical build lacks. Use the whole ' +
  'library, or another metric or tokenizer.';

const withoutLoadedParts: Plugin = {
  name: 'cotejo-lexical',
  enforce: 'pre',
  transform(code, id) {
    if (id.includes('node_modules') || id.includes('/generated/')) return null;
    const cut = code.replace(/\bimport\('(\.[^']*)'\)/g, (call, path: string) =>
      KEPT.test(path) ? call : 'Promise.reject(new Absent("not-available", ABSENT))',
    );
    if (cut === code) return null;
    const errors = JSON.stringify(fromRoot('src/base/errors.ts'));
    return `${cut}\nimport { CotejoError as Absent } from ${errors};\nconst ABSENT = ${JSON.stringify(ABSENT)};`;
  },
};

/** Gives its gzipped size. */
export async function buildLexical(
  entry: string,
  file: string,
  formats: LibraryOptions['formats'],
): Promise<number> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [withoutLoadedParts],
    build: {
      write: false,
      target: 'es2022',
      lib: { entry: fromRoot(entry), formats, name: 'cotejo' },
      rolldownOptions: { output: { codeSplitting: false, minify: true } },
    },
  })) as Rolldown.RolldownOutput[];
  // Without the mark, a classic script is read in its page's encoding.
  writeFileSync(fromRoot('dist', file), `\ufeff${output[0].code}`);
  return gzipSync(output[0].code).length;
}
