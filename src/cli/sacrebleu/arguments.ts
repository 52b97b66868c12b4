// sacreBLEU 2.6's arguments. Python's own parser reads them, for flags such as -tok and for its abbreviations.
import { ArgumentParser, SUPPRESS, type ArgumentOptions } from 'argparse';
import type { Streams } from '../terminal.ts';
import { Stop } from './stop.ts';
import { SIGNED_VERSION } from './signature.ts';
import { SPM_MODEL_FILES } from './spm-models.ts';

const METRICS = ['bleu', 'chrf', 'ter'] as const;
const FORMATS = ['json', 'text', 'latex'] as const;
const TOKENIZERS = [
  'none',
  'zh',
  '13a',
  'intl',
  'char',
  'ja-mecab',
  'ko-mecab',
  ...Object.keys(SPM_MODEL_FILES),
];

export type MetricName = (typeof METRICS)[number];

export interface Arguments {
  refs: string[];
  input?: string[];
  num_refs: number;
  encoding: string;
  language_pair?: string;
  metrics: MetricName[];
  sentence_level: boolean;
  smooth_method: string;
  smooth_value?: number;
  tokenize?: string;
  spm_model?: string;
  lowercase: boolean;
  force: boolean;
  chrf_char_order: number;
  chrf_word_order: number;
  chrf_beta: number;
  chrf_whitespace: boolean;
  chrf_lowercase: boolean;
  chrf_eps_smoothing: boolean;
  ter_case_sensitive: boolean;
  ter_asian_support: boolean;
  ter_no_punct: boolean;
  ter_normalized: boolean;
  confidence: boolean;
  confidence_n: number;
  paired_ar: boolean;
  paired_bs: boolean;
  paired_ar_n: number;
  paired_bs_n: number;
  quiet: boolean;
  short: boolean;
  score_only: boolean;
  width: number;
  detail: boolean;
  no_color: boolean;
  format: (typeof FORMATS)[number];
}

type Flag = [names: string, help: string, options?: ArgumentOptions];

const SWITCH: ArgumentOptions = { action: 'store_true' };
const whole = (usual: number): ArgumentOptions => ({ type: 'int', default: usual, metavar: 'N' });

const FLAGS: Flag[] = [
  ['refs', 'reference files, before -i', { nargs: '*', default: [] }],
  [
    '--input -i',
    'a file for each system (default: standard input, with tabs between systems)',
    { nargs: '*' },
  ],
  ['--num-refs -nr', 'how many references one file holds, with tabs between them', whole(1)],
  ['--encoding -e', 'of all the input', { default: 'utf-8' }],
  ['--language-pair -l', "such as en-zh; the target chooses BLEU's tokenizer", {}],
  [
    '--metrics -m',
    'what to score (default: bleu)',
    { nargs: '+', choices: METRICS, default: ['bleu'] },
  ],
  ['--sentence-level -sl', 'a score for each line'],
  [
    '--smooth-method -s',
    'for an order of BLEU without matches',
    { choices: ['none', 'floor', 'add-k', 'exp'], default: 'exp' },
  ],
  ['--smooth-value -sv', 'for floor (0.1) and add-k (1)', { type: 'float' }],
  ['--tokenize -tok', "BLEU's tokenizer", { choices: TOKENIZERS }],
  [
    '--spm-model',
    "a SentencePiece model (default: the one in sacreBLEU's folder)",
    { metavar: 'FILE' },
  ],
  ['--lowercase -lc', 'BLEU ignores letter case'],
  ['--force', 'no warning about text that looks tokenised'],
  ['--chrf-char-order -cc', 'the longest run of characters', whole(6)],
  ['--chrf-word-order -cw', 'the longest run of words; 2 gives chrF++', whole(0)],
  ['--chrf-beta', 'how much recall outweighs precision', whole(2)],
  ['--chrf-whitespace', 'spaces count as characters'],
  ['--chrf-lowercase', 'chrF ignores letter case'],
  ['--chrf-eps-smoothing', "take the mean of each order's F-score"],
  ['--ter-case-sensitive', 'TER heeds letter case'],
  ['--ter-asian-support', 'TER splits Chinese characters, when normalised'],
  ['--ter-no-punct', 'TER drops punctuation'],
  ['--ter-normalized', 'TER splits off punctuation'],
  ['--confidence -ci', "one system's bootstrap interval"],
  ['--confidence-n -cin', 'its resamples', whole(1000)],
  ['--paired-ar-n -parn', 'trials of the randomisation test', whole(10000)],
  ['--paired-bs-n -pbsn', 'resamples of the bootstrap test', whole(1000)],
  ['--paired-jobs -j', 'ignored: threads start where they pay', whole(1)],
  ['--quiet -q', 'no notes or progress'],
  ['--short -sh', 'a shorter signature'],
  ['--score-only -b', 'only the number'],
  ['--width -w', 'decimals', whole(1)],
  ['--detail -d', 'as --format text, since only downloaded test sets have subsets'],
  ['--no-color -nc', 'no colours on a terminal'],
  [
    '--format -f',
    'SACREBLEU_FORMAT overrides it (default: json)',
    { choices: FORMATS, default: 'json' },
  ],
  [
    '--version -V',
    'show the version',
    { action: 'version', version: `sacrebleu ${SIGNED_VERSION}` },
  ],
];

const TESTS: Flag[] = [
  ['--paired-ar -par', 'test each system against the first, by randomisation'],
  ['--paired-bs -pbs', 'the same by the bootstrap'],
];

/** These are about sacreBLEU's catalogue of test sets. */
const DOWNLOADS: Flag[] = [
  ['--test-set -t', SUPPRESS, {}],
  ['--echo', SUPPRESS, { nargs: '+' }],
  ['--download', SUPPRESS, {}],
  ['--list', SUPPRESS],
  ['--citation --cite', SUPPRESS],
  ['--origlang -ol', SUPPRESS, {}],
  ['--subset', SUPPRESS, {}],
];

function refuseDownloads(given: Record<string, unknown>): void {
  const flag = DOWNLOADS.map(([names]) => names.split(' ')[0]).find(
    (name) => given[name.slice(2).replace('-', '_')],
  );
  if (!flag) return;
  const set = given.test_set ?? given.download ?? 'wmt24';
  const pair = given.language_pair ?? 'en-de';
  throw new Stop(
    `${flag} needs sacreBLEU's test sets, and Cotejo downloads nothing. Save the reference once with ` +
      `sacreBLEU itself (python -m sacrebleu -t ${set} -l ${pair} --echo ref > ref.txt, with any --origlang ` +
      'or --subset), or from its publisher. Then give that file first, in place of -t.',
  );
}

export function parseArguments(words: string[], { stdout }: Streams): Arguments {
  class Parser extends ArgumentParser {
    _print_message(message: string): void {
      stdout.write(message);
    }
    override exit(): never {
      throw new Stop('', 0);
    }
    override error(problem: string | Error): never {
      throw new Stop(`${String(problem)} (see --help)`, 2);
    }
  }
  const parser = new Parser({
    prog: 'cotejo sacrebleu',
    usage: '%(prog)s REF [REF ...] [-i SYSTEM [SYSTEM ...]] [options]',
    description: "Takes sacreBLEU 2.6's arguments and gives its output. It downloads no test sets.",
  });
  const add = (group: Pick<Parser, 'add_argument'>, flags: Flag[]): void => {
    for (const [names, help, options = SWITCH] of flags)
      group.add_argument(...(names.split(' ') as [string]), { ...options, help });
  };
  add(parser, [...FLAGS, ...DOWNLOADS]);
  add(parser.add_mutually_exclusive_group(), TESTS);
  const given: Arguments = parser.parse_args(words);
  refuseDownloads({ ...given });
  const forced = FORMATS.find((name) => name === process.env.SACREBLEU_FORMAT?.toLowerCase());
  const format = forced ?? given.format;
  return { ...given, format: given.detail && format === 'json' ? 'text' : format };
}
