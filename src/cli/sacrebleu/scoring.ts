// From sacreBLEU's flags to our metrics' statistics, past the checks that `measure` would make.
import { SMOOTH_VALUES } from '../../metrics/bleu.ts';
import { gatherStatistics, type Scorable } from '../../metrics/engine/statistics.ts';
import type { Formula } from '../../metrics/metric.ts';
import type { Context, Settings } from '../../metrics/options.ts';
import { loadSegmenter } from '../../metrics/segmenters/segmenter.ts';
import { selectMetrics } from '../../metrics/selection.ts';
import { sacrebleuTokenizer } from '../../metrics/tokenizers.ts';
import type { TestBed } from '../../model/testbed.ts';
import type { Terminal } from '../terminal.ts';
import type { Arguments, MetricName } from './arguments.ts';
import { fixed } from './python.ts';
import type { Field } from './signature.ts';
import { readSpmModel, SPM_MODEL_FILES } from './spm-models.ts';
import { Stop } from './stop.ts';

export interface Scored {
  /** As it is printed, such as "chrF2++". */
  name: string;
  /** The signature's fields that are its own. */
  fields: Field[];
  formula: Formula;
  statistics: Float64Array[];
}

interface Request extends Pick<Scored, 'name' | 'fields'> {
  settings: Settings;
  spmModel?: Uint8Array;
}

const CONTEXT: Context = { synonyms: [] };
const TOKENISED_LINES = 100;
const MAX_ORDER = 100;

const caseField = (lower: boolean): Field => ['case', 'c', lower ? 'lc' : 'mixed'];
const caseSetting = (lower: boolean): string => (lower ? 'lower' : 'keep');

function chosenTokenizer(
  { language_pair: pair, tokenize, spm_model }: Arguments,
  terminal: Terminal,
): string {
  if (pair && !pair.includes('-')) throw new Stop(`-l takes a pair, such as en-${pair}.`);
  const usual = sacrebleuTokenizer(pair?.split('-')[1]);
  const chosen = tokenize ?? (spm_model === undefined ? usual : 'spm');
  const isSpm = chosen in SPM_MODEL_FILES;
  if (spm_model !== undefined && !isSpm) throw new Stop(`-tok ${chosen} does not use --spm-model.`);
  if (usual !== '13a' && chosen !== usual && !isSpm)
    terminal.tell(
      'warning',
      `Published scores for ${pair} mostly use the tokenizer ${usual}, not ${chosen}.`,
    );
  return chosen;
}

async function signedTokenizer(
  tokenizer: string,
  given: Arguments,
  spmModel?: Uint8Array,
): Promise<string> {
  if (tokenizer === 'ja-mecab') return 'ja-mecab-0.996-IPA';
  if (tokenizer !== 'spm') return tokenizer;
  if (given.spm_model === undefined) return 'flores101';
  const segmenter = await loadSegmenter({ tokenize: 'spm' }, { spmModel });
  return String(segmenter?.resource).replace(':', '-');
}

async function bleu(given: Arguments, terminal: Terminal): Promise<Request> {
  const { smooth_method: smooth, lowercase } = given;
  const tokenizer = chosenTokenizer(given, terminal);
  const spmModel =
    tokenizer in SPM_MODEL_FILES ? readSpmModel(tokenizer, given.spm_model) : undefined;
  const value = SMOOTH_VALUES[smooth] && (given.smooth_value ?? SMOOTH_VALUES[smooth]);
  if (value !== undefined && !(value >= 0)) throw new Stop('--smooth-value cannot be negative.');
  return {
    name: 'BLEU',
    spmModel,
    settings: {
      case: caseSetting(lowercase),
      tokenize: spmModel ? 'spm' : tokenizer,
      smooth,
      smoothValue: String(value ?? 0),
    },
    fields: [
      caseField(lowercase),
      ['eff', 'e', given.sentence_level],
      ['tok', 'tok', await signedTokenizer(tokenizer, given, spmModel)],
      ['smooth', 's', value === undefined ? smooth : `${smooth}[${fixed(value, 2)}]`],
    ],
  };
}

function chrf(given: Arguments): Request {
  const { chrf_char_order: characters, chrf_word_order: words, chrf_beta: beta } = given;
  if (
    Math.min(characters, words) < 0 ||
    Math.max(characters, words) > MAX_ORDER ||
    characters + words === 0
  )
    throw new Stop(`chrF's orders run from 0 to ${MAX_ORDER}, and cannot both be 0.`);
  return {
    name: `chrF${beta}${'+'.repeat(words)}`,
    settings: {
      case: caseSetting(given.chrf_lowercase),
      beta: String(beta),
      characterOrders: String(characters),
      wordOrders: String(words),
      spaces: String(given.chrf_whitespace),
      epsilon: String(given.chrf_eps_smoothing),
    },
    fields: [
      caseField(given.chrf_lowercase),
      ['eff', 'e', !given.chrf_eps_smoothing],
      ['nc', 'nc', characters],
      ['nw', 'nw', words],
      ['space', 's', given.chrf_whitespace],
    ],
  };
}

function ter(given: Arguments): Request {
  return {
    name: 'TER',
    settings: {
      case: caseSetting(!given.ter_case_sensitive),
      normalize: String(given.ter_normalized),
      asian: String(given.ter_asian_support),
      punctuation: given.ter_no_punct ? 'drop' : 'keep',
    },
    fields: [
      caseField(!given.ter_case_sensitive),
      ['tok', 't', 'tercom'],
      ['norm', 'nr', given.ter_normalized],
      ['punct', 'pn', !given.ter_no_punct],
      ['asian', 'as', given.ter_asian_support],
    ],
  };
}

async function scorableOf(id: MetricName, request: Request): Promise<Scorable> {
  const [usual] = selectMetrics([`${id}:compat=sacrebleu`], CONTEXT).selected;
  const settings = { ...usual.settings, ...request.settings };
  const metric = usual.definition.create(settings, CONTEXT);
  return { ...usual, settings, metric, segmenter: await loadSegmenter(settings, request) };
}

function warnOfTokenisedText({ systems }: TestBed, terminal: Terminal): void {
  for (const { name, lines } of systems) {
    const count = lines.filter((line) => line.endsWith(' .')).length;
    if (count >= TOKENISED_LINES)
      terminal.tell(
        'warning',
        `${count} lines of ${name} end in " .". Detokenise it, or give --force.`,
      );
  }
}

export async function scoreBed(
  bed: TestBed,
  ids: MetricName[],
  given: Arguments,
  terminal: Terminal,
): Promise<Scored[]> {
  if (ids.includes('bleu') && !given.force) warnOfTokenisedText(bed, terminal);
  const requests = await Promise.all(ids.map((id) => ({ bleu, chrf, ter })[id](given, terminal)));
  const scorables = await Promise.all(ids.map((id, at) => scorableOf(id, requests[at])));
  const scoring = {
    context: CONTEXT,
    lookUp: () => Promise.reject(new Error('These metrics look up no words.')),
    onProgress: given.quiet ? undefined : terminal.onProgress,
  };
  const statistics = await gatherStatistics(bed, scorables, scoring, []);
  return requests.map(({ name, fields }, at) => ({
    name,
    fields,
    formula: scorables[at].metric,
    statistics: statistics[at],
  }));
}
