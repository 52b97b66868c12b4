// One metric as a function from texts to a number.
import { CotejoError } from '../base/errors.ts';
import type { SegmentRecord } from '../import/records.ts';
import { ASSETS, WORK } from './options.ts';
import { score, type ScoreOptions } from './score.ts';

const OF_THE_CALL = [...WORK, ...ASSETS, 'lang', 'synonyms', 'spmModel'] as const;

/** Any other name is an option of the metric itself, as in `{ tokenize: 'intl' }`. */
export type NumberOptions = Pick<ScoreOptions, (typeof OF_THE_CALL)[number]> &
  Record<string, unknown>;

type Against = string | readonly string[];

export interface OneNumber {
  /** One segment's score, against one text or several. */
  (output: string, against: Against, options?: NumberOptions): Promise<number>;
  /** A test set's score. `against` has an entry for each output. */
  (
    outputs: readonly string[],
    against: readonly Against[],
    options?: NumberOptions,
  ): Promise<number>;
}

function oneNumber(id: string, side: 'references' | 'source' = 'references'): OneNumber {
  return async (
    given: Against,
    against: Against | readonly Against[],
    options: NumberOptions = {},
  ) => {
    const isOne = !Array.isArray(given);
    const [outputs, others] = (isOne ? [[given], [against]] : [given, against]) as [
      string[],
      Against[],
    ];
    if (!Array.isArray(others) || others.length !== outputs.length) {
      throw new CotejoError(
        'length-mismatch',
        `Give a list with an entry for each of the ${outputs.length} outputs.`,
      );
    }
    const records = outputs.map((hypothesis, at): SegmentRecord => ({
      hypothesis,
      [side]: side === 'source' ? others[at] : [others[at]].flat(),
    }));
    const entries = Object.entries(options).filter(([, value]) => value !== undefined);
    const isOfCall = ([name]: [string, unknown]): boolean =>
      (OF_THE_CALL as readonly string[]).includes(name);
    const settings = entries.filter((entry) => !isOfCall(entry)).map((entry) => entry.join('='));
    const metric = settings.length > 0 ? `${id}:${settings.join()}` : id;
    // One empty output is an answer, where a whole file of them is a mistake.
    const call = { ...Object.fromEntries(entries.filter(isOfCall)), ...(isOne && { asIs: true }) };
    const { systems } = await score(records, { ...call, metrics: [metric], segments: isOne });
    const { score: total, segments, unavailable } = systems[0].scores[metric];
    const value = segments ? segments[0] : total;
    if (value !== null) return value;
    throw unavailable
      ? new CotejoError('not-available', unavailable)
      : new CotejoError(
          'bad-input',
          `${id} has no score: there is nothing to compare with. Give a text that is not blank.`,
        );
  };
}

export const bleu = /* @__PURE__ */ oneNumber('bleu');
export const chrf = /* @__PURE__ */ oneNumber('chrf');
export const chrfPlusPlus = /* @__PURE__ */ oneNumber('chrf++');
export const ter = /* @__PURE__ */ oneNumber('ter');
export const wer = /* @__PURE__ */ oneNumber('wer');
export const rougeL = /* @__PURE__ */ oneNumber('rouge-l');
export const meaning = /* @__PURE__ */ oneNumber('meaning');
export const meaningQe = /* @__PURE__ */ oneNumber('meaning-qe', 'source');
export const bertscore = /* @__PURE__ */ oneNumber('bertscore');
