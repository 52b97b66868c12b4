import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { VERSION } from '../../src/base/version.ts';
import { fixed } from '../../src/cli/sacrebleu/python.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { askPython, hasPeers } from '../support/python.ts';
import { hasShared, sharedLines, sharedPath } from '../support/shared.ts';

afterEach(() => vi.unstubAllEnvs());

/** `@name` is a file, `<@name` standard input, and `NAME=value` a variable. */
const COMMAND_LINES = `
@ted.r0 -i @ted.s0
@ted.r0 @ted.r1 <@ted.s1 -m chrf bleu -w 4
@de.r0 @de.r1 @de.r2 -i @de.s0 -f text -w 6
@de.r0 -i @de.s0 @de.s1 @de.s2 -f text -w 2
@zh.r0 -i @zh.s0 -l en-zh -w 4 -f text
@ja.r0 -i @ja.s0 -l en-ja -w 4
@ja60.r0 -i @ja60.s0 @ja60.s1 -tok ja-mecab -lc -f text -sh
@ja60.r0 -i @ja60.s0 -f text -m bleu chrf
@ja60.r0 -i @ja60.s2 -l en-ja -sl -w 2
@zh60.r0 -i @zh60.s0 -l en-zh -tok char -b -w 5
@zh9.r0 -i @zh9.s0 -m ter --ter-asian-support --ter-normalized -w 4
@zh9.r0 -i @zh9.s1 -m ter -l en-zh --ter-asian-support --ter-no-punct -f text
@r0 @r1 -i @s0 -m ter chrf bleu
@r0 @r1 -i @s0 -m ter chrf bleu -f text -sh
@r0 -i @s0 -m bleu chrf ter -b
@r0 -i @s0 -m bleu chrf -b -f text -w 3
@r0 -i @s0 -f latex -w 0
@r0 -i @s0 -w 0 --short
@r0 -i @s0 --tokenize intl --lowercase --force --quiet --no-color -w 8
@r0 -i @s0 -tok none -f text
@r0 -i @s0 -m bleu bleu -d
-b -w2 @r0 <@s0
@r0 --input=@s0 --met chrf --wid=3 --score-o
@r0 <@s0 -qb
@r0 -i @s0 SACREBLEU_FORMAT=TEXT -f json
@r0 -i @r0 -m bleu chrf ter -f text
@r0 @r1 -i @s0 -sl
@r0 -i @s1 -sl -b -w 3 -s floor
@r0 -i @s1 -sl -sh -s floor -sv 0.005 -w 3
@r0 -i @s1 -sl -s add-k -w 3
@r0 -i @s1 -s add-k -sv 2.5 -w 5
@r0 -i @s1 -sl -s none
@r0 @r1 -i @s2 -sl -m chrf -cw 2 -w 4
@r0 @r1 -i @s2 -sl -m ter -w 2
@r0 -i @s0 -m chrf -cc 4 -cw 1 --chrf-beta 1 -w 6
@r0 -i @s0 -m chrf -cc 9 -cw 3 --chrf-beta 5 --chrf-lowercase -w 6 -f text
@r0 -i @s0 -m chrf -cc 0 -cw 2 -w 6 -b
@r0 @r1 -i @s0 -m chrf --chrf-whitespace -w 6
@r0 @r1 -i @s0 -m chrf --chrf-eps-smoothing -cw 2 -w 6
@r0 -i @s0 -m ter --ter-case-sensitive --ter-no-punct -w 4
@r0 -i @s0 -m ter --ter-normalized -w 4 -f text -sh
@edge.r0 @edge.r1 -i @edge.s0 -m bleu chrf ter -w 6
@edge.r0 -i @edge.s0 -sl -w 4
@edge.r0 -i @edge.s0 -sl -tok intl -s floor -w 4
@edge.r0 @edge.r1 -i @edge.s0 -sl -m chrf --chrf-whitespace --chrf-eps-smoothing -w 4
@edge.r0 -i @edge.s0 -sl -m ter -b
@r0 -i @s0 @s1 @s2 -m chrf bleu
@r0 -i @s0 @s1 @s2 -m chrf bleu -cw 2 -f latex
@r0 -i @s0 @señal_&_50% -f latex -w 3 -sh
@r0 -i @s0 @señal_&_50%
@r0 <@systems.tsv -f text -m bleu ter -w 0
@refs.tsv -nr 2 -i @s0 -f text
@r0.gz -i @s0.gz -b -w 4
@windows -i @s0 -m bleu chrf -w 4
@r0 <@old-mac -w 4
@latin -i @latin2 -e latin-1 -m chrf -w 4
@utf16 -i @utf16 -e utf-16 -f text
@windows -i @windows -e utf-8-sig -m chrf -f text
@blank -f text -m bleu chrf ter
@de.r0 -i @de.s0 -ci -f text -w 2
@r0 -i @s0 -ci -cin 2000 -m bleu chrf SACREBLEU_SEED=7
@r0 -i @s0 -ci -cin 1500 -m bleu chrf -b -f text
@r0 -i @s0 -ci -cin 1
@de.r0 -i @de.s0 @de.s1 @de.s0 @de.s2 -pbs -f text
@r0 -i @s0 @s1 -pbs -pbsn 500 -m chrf bleu -f latex -sh
@r0 -i @s0 @s1 @s2 -par -parn 2000 -m chrf bleu -f text -j 2
@r0 <@systems.tsv -par -parn 2000
@r0 -i @ted.s0
@r0 -i @missing
@latin -i @latin2
@r0 -i @s0 @s0
@r0 -i @s0 -pbs
@r0 -i @s0 @s1 -ci
@r0 -i @s0 @s1 -sl
@r0 -i @s0 -sl -m bleu chrf
@r0 -i @s0 @s1 -pbs -par
@r0 -nr 2 -i @s0
@r0 <@ragged.tsv
@r0 -i @s0 -m rouge
@r0 -i @s0 -w wide
@r0 -i @s0 -l de
-i @s0 @r0
`
  .trim()
  .split('\n');

function bedFiles(prefix: string, bed: string, count?: number) {
  return Object.entries({ r: 'refs', s: 'systems' }).flatMap(([letter, folder]) =>
    readdirSync(sharedPath('beds', bed, folder))
      .slice(0, 3)
      .map((file, at) => [
        prefix + letter + at,
        `${sharedLines('beds', bed, folder, file).slice(0, count).join('\n')}\n`,
      ]),
  );
}

function testFiles() {
  const files = Object.fromEntries([
    ...bedFiles('', 'ted-zh-en-mqm', 60),
    ...bedFiles('ted.', 'ted-zh-en-mqm'),
    ...bedFiles('de.', 'wmt21-en-de-mqm'),
    ...bedFiles('edge.', 'edge-cases'),
    ...bedFiles('ja.', 'wmt24-en-ja'),
    ...bedFiles('ja60.', 'wmt24-en-ja', 60),
    ...bedFiles('zh.', 'wmt24-en-zh-esa'),
    ...bedFiles('zh60.', 'wmt24-en-zh-esa', 60),
    ...bedFiles('zh9.', 'wmt24-en-zh-esa', 9),
  ]);
  const pasted = (left: string, right: string) =>
    left
      .trimEnd()
      .split('\n')
      .map((line, at) => `${line}\t${right.split('\n')[at]}\n`)
      .join('');
  return {
    ...files,
    'señal_&_50%': files.s1,
    'systems.tsv': pasted(files.s0, files.s1),
    'refs.tsv': pasted(files.r0, files.r1),
    'ragged.tsv': files.s0.replace(/\n$/, '\tmore\n'),
    'r0.gz': gzipSync(files.r0),
    's0.gz': gzipSync(files.s0),
    windows: `\ufeff${files.r0.replaceAll('\n', ' \r\n')}`,
    'old-mac': files.s0.replaceAll('\n', '\r'),
    latin: Buffer.from('Una cápsula al día\x85\n', 'latin1'),
    latin2: Buffer.from('Una cápsula por día', 'latin1'),
    utf16: Buffer.from(`\ufeff${files.r0}`, 'utf16le'),
    blank: '\n',
  };
}

const RESAMPLED =
  /(?<=\(|μ = |± |p = |"(?:confidence_mean|confidence_var|p_value)": )\d+\.\d+(?= ±|\)|"|,)/g;

/** The text without what may differ, and the resampled figures that were taken out of it. */
function comparable(stdout: string, version: string) {
  const figures: number[] = [];
  let text = stdout
    .replaceAll(version, 'VERSION')
    // The notes under a paired test are in our own words.
    .replace(
      /(?<=trials\n-+\n)[^]*(?=\n-+\nMetric)/,
      (notes) => `${notes.split('\n').length} lines`,
    )
    // Logarithms differ in the last bit between libraries.
    .replace(/(?<="score": )\d+\.\d{12,}/g, (score) => Number(score).toFixed(10))
    .replace(RESAMPLED, (figure) => `#${figures.push(Number(figure))}`);
  if (text.includes('(p = ')) text = text.replace(/(?<=\))\*/g, ' ').replace(/([ ═─])\1+/g, '$1');
  return { text, figures };
}

describe.skipIf(!hasShared || !hasPeers)('beside sacreBLEU 2.6', () => {
  const folder = mkdtempSync(join(tmpdir(), 'cotejo-'));
  let expected: { status: number; stdout: string }[];

  function caseOf(line: string) {
    const words = line.split(' ').map((word) => word.replace('@', `${folder}/`));
    const piped = words.find((word) => word.startsWith('<'));
    const variables = words.filter((word) => /^[A-Z_]+=/.test(word));
    return {
      words: words.filter((word) => word !== piped && !variables.includes(word)),
      input: piped ? readFileSync(piped.slice(1), 'utf8') : '',
      env: Object.fromEntries(variables.map((word) => word.split('='))),
    };
  }

  beforeAll(() => {
    for (const [name, content] of Object.entries(testFiles()))
      writeFileSync(join(folder, name), content);
    expected = askPython('run_sacrebleu.py', COMMAND_LINES.map(caseOf));
  }, 300_000);
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(COMMAND_LINES.map((line, at) => [line, at] as const))('%s', async (line, at) => {
    const { words, input, env } = caseOf(line);
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    const { status, stdout, stderr } = await cotejo(['sacrebleu', ...words], input);
    const ours = comparable(stdout, `cotejo-${VERSION}`);
    const theirs = comparable(expected[at].stdout, '2.6.0');
    expect({ status, text: ours.text }).toEqual({ status: expected[at].status, text: theirs.text });
    if (status !== 0) expect(stderr).toMatch(/^cotejo: error: .+\n$/);
    theirs.figures.forEach((figure, i) => {
      const allowed = figure < 1 ? 0.11 : Math.min(0.5, 0.2 * figure);
      expect(Math.abs(ours.figures[i] - figure), stdout).toBeLessThan(allowed);
    });
  });
});

describe('where it is not sacreBLEU', () => {
  const lines = Array.from({ length: 20 }, (_, at) => `Take ${at} tablets every day with water`);
  const files = () => {
    const output = lines
      .map((line, at) => (at % 3 ? line : line.replace('every', 'each')))
      .join('\n');
    return scratch({ ref: lines.join('\n'), a: output, b: output });
  };

  test.each(['--paired-bs', '--paired-ar'])('%s counts ties, and gives JSON', async (flag) => {
    const path = files();
    const { stdout } = await cotejo(['sacrebleu', path('ref'), '-i', path('a'), path('b'), flag]);
    expect(JSON.parse(stdout).map(({ BLEU }) => BLEU.p_value)).toEqual([null, 1]);
  });

  test.each([
    ['-t wmt14 -l en-fr', /downloads nothing.*-t wmt14 -l en-fr --echo ref/],
    ['-t wmt14 -l en-fr --echo src', /downloads nothing/],
    ['--list', /--list needs/],
    ['REF -i OUT -l en-ko', /ko-mecab.*another tokenizer/],
    ['REF -i OUT -tok flores200', /--spm-model.*flores200sacrebleuspm/],
  ])('%s says what to do', async (line, advice) => {
    const path = files();
    vi.stubEnv('SACREBLEU', path());
    const words = line
      .split(' ')
      .map((word) => ({ REF: path('ref'), OUT: path('a') })[word] ?? word);
    expect(await cotejo(['sacrebleu', ...words])).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(advice),
    });
  });

  test('it has its own version and help', async () => {
    expect(await cotejo(['sacrebleu', '-V'])).toEqual({
      status: 0,
      stdout: `sacrebleu cotejo-${VERSION}\n`,
      stderr: '',
    });
    expect((await cotejo(['help', 'sacrebleu'])).stdout).toContain('--paired-bs');
    expect((await cotejo(['--help'])).stdout).toContain('sacrebleu');
  });
});

test('exact ties round to the even digit, as in Python', () => {
  const cases = [
    [0.5, 0],
    [1.5, 0],
    [12.5, 0],
    [6.25, 1],
    [18.75, 1],
    [3.125, 2],
    [0.15, 1],
    [0.45, 1],
  ];
  expect(cases.map(([value, digits]) => fixed(value, digits)).join(' ')).toBe(
    '0 2 12 6.2 18.8 3.12 0.1 0.5',
  );
});
