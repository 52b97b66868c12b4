import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { messageOf } from '../../src/base/errors.ts';
import { readBed, score } from '../../src/index.ts';
import { cotejo, scratch } from '../support/cli.ts';

const ROOT = join(import.meta.dirname, '../..');
const FLAG = /(^|[\s("'`])(--[a-z][a-z-]+|-[bilmrsw])([\s,.)"'`]|$)/;
/** The command itself, and the export of a command line. */
const WRITES_COMMANDS = /^src.cli.|command-line|handover|generated/;

function stringsOf(path) {
  const strings = [];
  const visit = (node) => {
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) strings.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(join(ROOT, path), 'utf8'), ts.ScriptTarget.Latest));
  // A style sheet's variables look like flags.
  return strings.map((text) => text.replace(/var\(--[\w-]+|--[\w-]+:/g, ''));
}

test('no string of the library or the page names a flag', () => {
  const paths = ['src', 'web']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
    )
    .filter((path) => path.endsWith('.ts') && !WRITES_COMMANDS.test(path));
  expect(paths.length).toBeGreaterThan(300);
  expect(
    paths.flatMap((path) =>
      stringsOf(path)
        .filter((text) => FLAG.test(text))
        .map((text) => `${path}: ${text}`),
    ),
  ).toEqual([]);
});

test('each surface words one remedy in its own terms', async () => {
  const error = await score([{ hypothesis: 'Rest.' }], { metrics: ['chrf'] }).catch(
    (error) => error,
  );
  expect(error.message).toContain('`references`');
  expect(messageOf(error)).toMatch(/which column holds it\.$/);
  const { stderr } = await cotejo(['score', '-i', scratch({ 'out.txt': 'Rest.' })('out.txt')]);
  expect(stderr).toContain('(-r, or --column NAME=reference)');
  const headless = readBed([{ name: 'bed.csv', content: 'Rest today.,Rest now.\nSit down.,Sit.' }]);
  await expect(headless).rejects.toThrow("`columns: { '1': 'ROLE' }`");
});
