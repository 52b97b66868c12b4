import { fold, type Token } from '../../language/tokens.ts';
import { featureKeys, wordPieces } from './features.ts';
import type { Model } from './model-file.ts';

/** A word form, as numbers that the network takes. */
export interface Entry {
  /** 0 where the model does not know the feature. */
  features: number[];
  pieces: number[];
  /** The lemma rules that fit its ending. */
  rules: number[];
}

const MAX_REMEMBERED = 50_000;
const MAX_ENDING = 40;

/** The word lists of a model. */
export class Lexicon {
  /** Lemmas of verbs, without accents. */
  readonly verbs: ReadonlySet<string>;
  readonly #features: Map<string, number>;
  readonly #pieces: Map<string, number>;
  readonly #rulesByEnding = new Map<string, number[]>();
  readonly #entries = new Map<string, Entry>();
  readonly #model: Model;

  constructor(model: Model) {
    const text = (name: string): string =>
      new TextDecoder().decode(model.tensor(`text.${name}`).bytes);
    this.#model = model;
    this.#features = numberLines(text('features'));
    this.#pieces = numberLines(text('pieces'));
    this.verbs = new Set(fold(text('verbs')).split('\n'));
    model.labels.rules.forEach(([ending], id) => {
      this.#rulesByEnding.set(ending, [...(this.#rulesByEnding.get(ending) ?? []), id]);
    });
  }

  /** Whether the training data had the form as a word, more than by chance. */
  isWord(form: string): boolean {
    return this.#features.has(featureKeys(form)[0]);
  }

  entries(tokens: readonly Token[]): Entry[] {
    const entries: Entry[] = [];
    for (const { form } of tokens) entries.push(this.#entry(form));
    return entries;
  }

  #entry(form: string): Entry {
    let entry = this.#entries.get(form);
    if (!entry) {
      if (this.#entries.size >= MAX_REMEMBERED) this.#entries.clear();
      entry = {
        features: Array.from(featureKeys(form), (key) => this.#features.get(key) ?? 0),
        pieces: wordPieces(form, this.#pieces),
        rules: this.#fittingRules(form),
      };
      // A slice can keep its whole text alive, so the key is a copy.
      if (form.length <= MAX_ENDING) this.#entries.set([...form].join(''), entry);
    }
    return entry;
  }

  #fittingRules(form: string): number[] {
    const lower = form.normalize('NFC').toLowerCase();
    const rules: number[] = [];
    for (let length = 0; length <= Math.min(lower.length, MAX_ENDING); length++) {
      for (const id of this.#rulesByEnding.get(lower.slice(lower.length - length)) ?? []) {
        const [ending, addition] = this.#model.labels.rules[id];
        // A rule that repeats the start of its ending ("min" to "minute") is for that word alone.
        const isForOneWord = length > 0 && ending[0] === addition[0];
        if (length === lower.length ? addition !== '' : !isForOneWord) rules.push(id);
      }
    }
    return rules;
  }
}

function numberLines(text: string): Map<string, number> {
  const ids = new Map<string, number>();
  text.split('\n').forEach((line, id) => ids.set(line, id));
  return ids;
}
