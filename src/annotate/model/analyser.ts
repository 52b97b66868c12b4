// From the network's scores to one sentence's labels.
import { fold, type Token } from '../../language/tokens.ts';
import type { Span } from '../../model/annotation.ts';
import { findAmounts } from './amounts.ts';
import { findChunks } from './chunks.ts';
import { applyLemmaRule } from './lemmas.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import type { Model } from './model-file.ts';
import { distanceRow, type Network } from './network.ts';
import { linkPhrases, type NumberedSpan, type PhraseNode, roleCandidates } from './phrase-tree.ts';
import { ENTITY_TYPES, type NumberedFrame, type NumberedSentence, packWords } from './raw.ts';

/** Added to the score of a lemma rule that turns a verb into one from the training data. */
const KNOWN_VERB_BONUS = 3;

// Each loop has a small function to itself, and labels are typed arrays: V8 otherwise spends a
// tenth of a short run compiling one large function again and again.
export class Analyser {
  readonly #model: Model;
  readonly #network: Network;
  readonly #lexicon: Lexicon;
  readonly #chains: string[][];

  constructor(model: Model, network: Network, lexicon: Lexicon) {
    this.#model = model;
    this.#network = network;
    this.#lexicon = lexicon;
    this.#chains = model.labels.phrase.map((chain) => (chain ? chain.split('+') : []));
  }

  /** `rows` are the sentence's words in the encoder's last batch. */
  analyse(tokens: Token[], entries: Entry[], rows: number[]): NumberedSentence {
    const network = this.#network;
    const uposIds = network.bestLabels('upos', rows);
    const upos = Array.from(uposIds, (id) => this.#model.labels.upos[id]);
    const { heads, spans: phrases, names } = network.structure(rows);
    this.#labelPhrases(rows, phrases);
    const leaves = linkPhrases(phrases);
    const words = packWords(tokens, [
      this.#lemmaRules(tokens, entries, rows, upos),
      network.bestLabels('casing', rows),
      uposIds,
      network.bestLabels('xpos', rows),
      findChunks(leaves, upos, this.#chains),
      heads,
      this.#relations(rows, heads),
    ]);
    const frames = this.#frames(rows, leaves, upos);
    return { words, phrases, entities: this.#entities(tokens, upos, names), frames };
  }

  #lemmaRules(tokens: Token[], entries: Entry[], rows: number[], upos: string[]): Uint32Array {
    const rules = new Uint32Array(rows.length);
    for (let word = 0; word < rows.length; word++)
      rules[word] = this.#lemmaRule(tokens[word].form, entries[word].rules, rows[word], upos[word]);
    return rules;
  }

  #lemmaRule(form: string, rules: number[], row: number, upos: string): number {
    let chosen = rules[0];
    let top = -Infinity;
    for (const rule of rules) {
      let score = this.#network.ruleScore(row, rule);
      if (upos === 'VERB' && score + KNOWN_VERB_BONUS > top && this.#givesKnownVerb(form, rule))
        score += KNOWN_VERB_BONUS;
      if (score <= top) continue;
      top = score;
      chosen = rule;
    }
    return chosen;
  }

  #givesKnownVerb(form: string, rule: number): boolean {
    const lemma = applyLemmaRule(form, this.#model.labels.rules[rule], 'lower');
    return this.#lexicon.verbs.has(fold(lemma));
  }

  #relations(rows: number[], heads: Uint32Array): Uint32Array {
    const root = this.#model.labels.relation.indexOf('root');
    const items: number[] = [];
    for (let word = 0; word < rows.length; word++)
      items.push(rows[word], rows[heads[word]], distanceRow(word, heads[word]));
    const labels = this.#network.relations.classify(items, root);
    for (let word = 0; word < rows.length; word++) if (heads[word] === word) labels[word] = root;
    return labels;
  }

  #labelPhrases(rows: number[], spans: NumberedSpan[]): void {
    const items: number[] = [];
    for (const { start, end } of spans)
      items.push(rows[start], rows[end - 1], distanceRow(start, end - 1));
    const labels = this.#network.phrases.classify(items, 0);
    for (let index = 0; index < spans.length; index++) spans[index].label = labels[index];
  }

  #entities(tokens: Token[], upos: string[], names: Span[]): NumberedSpan[] {
    const forms = Array.from(tokens, ({ form }) => form);
    return [...names, ...findAmounts(this.#model.language, forms, upos, names)]
      .sort((a, b) => a.start - b.start)
      .map(({ start, end, label }) => ({ start, end, label: ENTITY_TYPES.indexOf(label) }));
  }

  #frames(rows: number[], leaves: PhraseNode[], upos: string[]): NumberedFrame[] {
    const isVerb = this.#network.bestLabels('predicate', rows);
    const frames: NumberedFrame[] = [];
    const items: number[] = [];
    for (const verb of leaves) {
      if (!isVerb[verb.start]) continue;
      const roles: NumberedSpan[] = [];
      for (const { phrase, parent, beside, place } of roleCandidates(verb)) {
        const { start, end } = phrase;
        roles.push({ start, end, label: 0 });
        items.push(rows[verb.start], rows[start], rows[end - 1]);
        items.push(phrase.label, parent.label, beside.label, place);
      }
      frames.push({ predicate: verb.start, roles });
    }
    return labelledFrames(frames, this.#network.roles.classify(items), upos);
  }
}

/** `labels` has one for each candidate of each frame, and 0 for no role. */
function labelledFrames(
  candidates: NumberedFrame[],
  labels: Uint32Array,
  upos: string[],
): NumberedFrame[] {
  const frames: NumberedFrame[] = [];
  let next = 0;
  for (const { predicate, roles: spans } of candidates) {
    for (const span of spans) span.label = labels[next++];
    const roles = spans.filter(({ label }) => label > 0).sort((a, b) => a.start - b.start);
    // PropBank gives auxiliaries frames too, which hold nothing.
    if (roles.length > 0 || upos[predicate] !== 'AUX') frames.push({ predicate, roles });
  }
  return frames;
}
