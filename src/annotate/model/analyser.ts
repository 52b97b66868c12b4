// From the network's scores to one sentence's labels.
import { fold, type Token } from '../../language/tokens.ts';
import { findAmounts } from './amounts.ts';
import { findChunks } from './chunks.ts';
import { best } from './decode/best.ts';
import { bestBrackets, type Candidate, type NumberedSpan } from './decode/brackets.ts';
import { NameDecoder } from './decode/names.ts';
import { linkPhrases, type PhraseNode, roleCandidates } from './decode/phrase-tree.ts';
import { bestTree } from './decode/spanning-tree.ts';
import { applyLemmaRule } from './lemmas.ts';
import type { Lexicon } from './lexicon.ts';
import type { Model } from './model-file.ts';
import { distanceRow, type Network } from './network.ts';
import { ENTITY_TYPES, type NumberedSentence } from './raw.ts';

/** The probability above which a span is worth having in the tree. */
const PHRASE_THRESHOLD = 0.4;
/** Added to the score of a lemma rule that turns a verb into one from the training data. */
const KNOWN_VERB_BONUS = 3;

function likelySpans(scores: Float64Array, length: number): Candidate[] {
  const least = Math.log(PHRASE_THRESHOLD / (1 - PHRASE_THRESHOLD));
  const spans: Candidate[] = [];
  for (let start = 0; start < length; start++) {
    for (let last = start; last < length; last++) {
      const score = scores[start * length + last];
      if (score > least)
        spans.push({ start, end: last + 1, gain: 1 / (1 + Math.exp(-score)) - PHRASE_THRESHOLD });
    }
  }
  return spans;
}

export class Analyser {
  readonly #model: Model;
  readonly #network: Network;
  readonly #lexicon: Lexicon;
  readonly #names: NameDecoder;
  readonly #chains: string[][];

  constructor(model: Model, network: Network, lexicon: Lexicon) {
    this.#model = model;
    this.#network = network;
    this.#lexicon = lexicon;
    this.#names = new NameDecoder(model.labels.entity);
    this.#chains = model.labels.phrase.map((chain) => (chain ? chain.split('+') : []));
  }

  /** `rows` are the sentence's words in the encoder's last batch. */
  analyse(tokens: Token[], rows: number[]): NumberedSentence {
    const network = this.#network;
    const uposIds = rows.map((row) => network.bestLabel('upos', row));
    const upos = uposIds.map((id) => this.#model.labels.upos[id]);
    const heads = bestTree(network.pairScores('arc', rows), rows.length);
    const relations = this.#relations(rows, heads);
    const phrases = this.#phrases(rows);
    const leaves = linkPhrases(phrases);
    const chunks = findChunks(leaves, upos, this.#chains);
    const words = tokens.map(({ form, start, end }, word) => ({
      start,
      end,
      rule: this.#lemmaRule(form, rows[word], upos[word]),
      casing: network.bestLabel('casing', rows[word]),
      upos: uposIds[word],
      xpos: network.bestLabel('xpos', rows[word]),
      chunk: chunks[word],
      head: heads[word],
      relation: relations[word],
    }));
    // PropBank gives auxiliaries frames too, which hold nothing.
    const frames = this.#frames(rows, leaves).filter(
      ({ predicate, roles }) => roles.length > 0 || upos[predicate] !== 'AUX',
    );
    return { words, phrases, entities: this.#entities(tokens, rows, upos), frames };
  }

  #lemmaRule(form: string, row: number, upos: string): number {
    const { rules } = this.#lexicon.entry(form);
    const scores = rules.map((rule) => this.#network.ruleScore(row, rule));
    if (upos === 'VERB') {
      const reach = scores[best(scores)] - KNOWN_VERB_BONUS;
      rules.forEach((rule, index) => {
        if (scores[index] < reach) return;
        const lemma = fold(applyLemmaRule(form, this.#model.labels.rules[rule], 'lower'));
        if (this.#lexicon.verbs.has(lemma)) scores[index] += KNOWN_VERB_BONUS;
      });
    }
    return rules[best(scores)];
  }

  #relations(rows: number[], heads: number[]): number[] {
    const root = this.#model.labels.relation.indexOf('root');
    const items: number[] = [];
    heads.forEach((head, word) => items.push(rows[word], rows[head], distanceRow(word, head)));
    const labels = this.#network.relations.classify(items, root);
    return labels.map((label, word) => (heads[word] === word ? root : label));
  }

  #phrases(rows: number[]): NumberedSpan[] {
    const scores = this.#network.pairScores('span', rows);
    const spans = bestBrackets(likelySpans(scores, rows.length), rows.length);
    const items: number[] = [];
    for (const { start, end } of spans)
      items.push(rows[start], rows[end - 1], distanceRow(start, end - 1));
    const labels = this.#network.phrases.classify(items, 0);
    return spans.map(({ start, end }, index) => ({ start, end, label: labels[index] }));
  }

  #entities(tokens: Token[], rows: number[], upos: string[]): NumberedSpan[] {
    const { language } = this.#model;
    const names = this.#names.bestNames(rows.map((row) => this.#network.wordScores('entity', row)));
    const amounts = findAmounts(
      language,
      tokens.map(({ form }) => form),
      upos,
      names,
    );
    return [...names, ...amounts]
      .sort((a, b) => a.start - b.start)
      .map(({ start, end, label }) => ({ start, end, label: ENTITY_TYPES.indexOf(label) }));
  }

  #frames(rows: number[], leaves: PhraseNode[]): NumberedSentence['frames'] {
    const verbs = leaves.filter(({ start }) => this.#network.bestLabel('predicate', rows[start]));
    const candidates = verbs.map(roleCandidates);
    const items: number[] = [];
    verbs.forEach((verb, index) => {
      for (const { phrase, parent, beside, place } of candidates[index]) {
        items.push(
          rows[verb.start],
          rows[phrase.start],
          rows[phrase.end - 1],
          phrase.label,
          parent.label,
          beside.label,
          place,
        );
      }
    });
    const labels = this.#network.roles.classify(items);
    let next = 0;
    return verbs.map((verb, index) => ({
      predicate: verb.start,
      roles: candidates[index]
        .map(({ phrase: { start, end } }) => ({ start, end, label: labels[next++] }))
        .filter(({ label }) => label > 0)
        .sort((a, b) => a.start - b.start),
    }));
  }
}
