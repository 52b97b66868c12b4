// Lines as sacreBLEU reads them. Nothing is guessed or mended: even a byte-order mark is text.
import { messageOf } from '../../base/errors.ts';
import { plural } from '../../base/wording.ts';
import { gunzip } from '../../files/gzip/read.ts';
import { STANDARD_INPUT } from '../../files/paths.ts';
import { CLEANERS } from '../../metrics/tokenizers.ts';
import type { Column, TestBed } from '../../model/testbed.ts';
import { readBytes, standardInput } from '../files.ts';
import type { Terminal } from '../terminal.ts';
import type { Arguments } from './arguments.ts';
import { Stop } from './stop.ts';

const WRONG_FIELDS = 17;
const { trimEnd } = CLEANERS;

/** Python's names for the encodings that the web names otherwise. */
const ENCODINGS: Readonly<Record<string, string>> = {
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
};

function decode(bytes: Uint8Array, name: string, encoding: string): string {
  const given = encoding.toLowerCase().replaceAll('_', '-');
  // On the web, these name Windows-1252.
  if (/^(latin-?1|iso-?8859-1)$/.test(given)) return Buffer.from(bytes).toString('latin1');
  const label = given === 'utf-16' && bytes[0] === 0xfe ? 'utf-16be' : (ENCODINGS[given] ?? given);
  const ignoreBOM = given !== 'utf-8-sig' && given !== 'utf-16';
  try {
    return new TextDecoder(label, { fatal: true, ignoreBOM }).decode(bytes);
  } catch (error) {
    throw new Stop(
      `${name} cannot be read as ${encoding} (${messageOf(error)}). Give its encoding with -e.`,
    );
  }
}

function linesOf(text: string, lineEnd: string | RegExp): string[] {
  const lines = text.split(lineEnd);
  if (lines.at(-1) === '') lines.pop();
  return lines.map(trimEnd);
}

function readColumn(name: string, { encoding }: Arguments): Column {
  const bytes = name.endsWith('.gz') ? gunzip(name, readBytes(name)) : readBytes(name);
  return { name, lines: linesOf(decode(bytes, name, encoding), '\n') };
}

function columnsOf(rows: string[][], names: string[], origin: string): Column[] {
  const odd = rows.findIndex((row) => row.length !== names.length);
  if (odd >= 0) {
    const found = plural(rows[odd].length, 'field');
    throw new Stop(
      `Line ${odd + 1} of ${origin} has ${found} between tabs, not ${names.length}.`,
      WRONG_FIELDS,
    );
  }
  return names.map((name, at) => ({ name, lines: rows.map((row) => row[at]) }));
}

function readReferences(given: Arguments): Column[] {
  const { refs, num_refs: count } = given;
  if (refs.length === 0) throw new Stop('Give the reference files first, before -i and -m.');
  if (count === 1) return refs.map((path) => readColumn(path, given));
  if (refs.length > 1 || count < 1)
    throw new Stop(
      '--num-refs says how many references a single file holds. Give one file, or leave it out.',
    );
  const rows = readColumn(refs[0], given).lines.map((line) => {
    const fields = line.split('\t');
    return fields.length > count
      ? [...fields.slice(0, count - 1), fields.slice(count - 1).join('\t')]
      : fields;
  });
  return columnsOf(
    rows,
    Array.from({ length: count }, () => refs[0]),
    refs[0],
  );
}

async function pipedSystems(
  { encoding }: Arguments,
  isPaired: boolean,
  terminal: Terminal,
): Promise<Column[]> {
  const { bytes } = await standardInput(terminal.streams.stdin);
  // Only here does a lone carriage return end a line, and no input count as one empty line.
  const lines = linesOf(decode(bytes, STANDARD_INPUT, encoding) || '\n', /\r\n?|\n/);
  const rows = lines.map((line, at) =>
    line.split('\t').map((field) => (at > 0 ? trimEnd(field) : field)),
  );
  const numbered = rows[0].map((_, at) => `System ${at + 1}`);
  return columnsOf(
    rows,
    isPaired ? ['Baseline', ...numbered.slice(0, -1)] : numbered,
    STANDARD_INPUT,
  );
}

function namedSystems(paths: string[], given: Arguments, isPaired: boolean): Column[] {
  // As in "-i base.txt *.txt", the baseline may come again.
  const names = paths.filter((path, at) => !isPaired || at === 0 || path !== paths[0]);
  const twice = names.find((name, at) => names.indexOf(name) < at);
  if (twice !== undefined) throw new Stop(`${twice} is given twice after -i.`);
  if (names.length === 0)
    throw new Stop('Give a file after -i, or leave it out to read standard input.');
  return names.map((name, at) => ({
    ...readColumn(name, given),
    name: isPaired && at === 0 ? `Baseline: ${name}` : name,
  }));
}

export async function readInput(given: Arguments, terminal: Terminal): Promise<TestBed> {
  const isPaired = given.paired_ar || given.paired_bs;
  const references = readReferences(given);
  const systems = given.input
    ? namedSystems(given.input, given, isPaired)
    : await pipedSystems(given, isPaired, terminal);
  const [first] = systems;
  const odd = [...systems, ...references].find(({ lines }) => lines.length !== first.lines.length);
  if (odd)
    throw new Stop(
      `${first.name} has ${plural(first.lines.length, 'line')}, and ${odd.name} has ${odd.lines.length}.`,
    );
  if (first.lines.length === 0) throw new Stop(`${first.name} is empty.`);
  return { references, systems };
}
