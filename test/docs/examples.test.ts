// Runs the manual's commands and scripts against the built package, with the files that they name.
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { GIVEN_VALUES, exampleFiles } from './example-files.ts';

const ROOT = join(import.meta.dirname, '../..');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

function blocksOf(page, language) {
  const fenced = new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms');
  return [...readFileSync(join(ROOT, page), 'utf8').matchAll(fenced)].map(([, code]) => code);
}

async function runExample(script, extraFiles = {}) {
  const path = scratch({ ...(await exampleFiles()), ...extraFiles });
  for (const folder of ['examples/bed', 'bed', 'other-bed', 'study']) {
    cpSync(join(ROOT, 'examples/bed'), path(folder), { recursive: true });
  }
  mkdirSync(path('node_modules'));
  symlinkSync(ROOT, path('node_modules/cotejo'));
  writeFileSync(
    path('run.sh'),
    `cotejo() { node node_modules/cotejo/dist/cli.js "$@"; }\n${script}`,
  );
  const { stderr } = await promisify(execFile)('bash', ['-e', 'run.sh'], { cwd: path() });
  return stderr;
}

const commands = PAGES.flatMap((page) =>
  blocksOf(page, 'sh').flatMap((code, i) => {
    const lines = code
      .replaceAll('\\\n', ' ')
      .split('\n')
      .map((line) => line.replace(/^npx /, ''));
    const own = lines.filter((line) => line.startsWith('cotejo '));
    return own.length > 0 ? [[page, i + 1, own]] : [];
  }),
);

test.each(commands)('%s: the commands of block %i', async (_, __, lines) => {
  // An example may show a gate that fails.
  const script = lines.map((line) => `{ ${line}\n} || test $? = 1`).join('\n');
  expect(await runExample(script)).not.toMatch(/error/i);
});

const scripts = PAGES.flatMap((page) => blocksOf(page, 'js').map((code, i) => [page, i + 1, code]));

test.each(scripts)('%s: script %i', async (_, __, code) => {
  const files = { 'given.mjs': GIVEN_VALUES, 'example.mjs': `import './given.mjs';\n${code}` };
  expect(await runExample('node example.mjs', files)).toBe('');
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const text = readFileSync(join(ROOT, page), 'utf8').replace(/^```.*?^```/gms, '');
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(
    ([, target, anchor]) => {
      const file = target ? join(ROOT, page, '..', target) : join(ROOT, page);
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
