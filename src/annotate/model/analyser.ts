// From the network's scores to one sentence's labels.
import { fold, type Token } from '../../language/tokens.ts';
import { findAmounts } from './amounts.ts';
import { findChunks } from './chunks.ts';
import { best } from './decode/best.ts';
import { bestBrackets, type NumberedSpan } from './decode/brackets.ts';
import { bestNames } from './decode/names.ts';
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
  analyse(tokens: Token[], rows: number[]): NumberedSentence {
    const network = this.#network;
    const uposIds = rows.map((row) => best(network.wordScores('upos', row)));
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
      casing: best(network.wordScores('casing', rows[word])),
      upos: uposIds[word],
      xpos: best(network.wordScores('xpos', rows[word])),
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
    return this.#network.relations.classify(items, (scores, word) => {
      scores[root] = heads[word] === word ? Infinity : -Infinity;
      return best(scores);
    });
  }

  #phrases(rows: number[]): NumberedSpan[] {
    const gains = this.#network.pairScores('span', rows);
    for (let cell = 0; cell < gains.length; cell++) {
      gains[cell] = gains[cell] < -4 ? -1 : 1 / (1 + Math.exp(-gains[cell])) - PHRASE_THRESHOLD;
    }
    const spans = bestBrackets(gains, rows.length);
    const items: number[] = [];
    for (const { start, end } of spans)
      items.push(rows[start], rows[end - 1], distanceRow(start, end - 1));
    const labels = this.#network.phrases.classify(items, (scores) => {
      scores[0] = -Infinity;
      return best(scores);
    });
    return spans.map(({ start, end }, index) => ({ start, end, label: labels[index] }));
  }

  #entities(tokens: Token[], rows: number[], upos: string[]): NumberedSpan[] {
    const { language, labels } = this.#model;
    const names = bestNames(
      rows.map((row) => this.#network.wordScores('entity', row)),
      labels.entity,
    );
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
    const verbs = leaves.filter(({ start }) =>
      best(this.#network.wordScores('predicate', rows[start])),
    );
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
    const labels = this.#network.roles.classify(items, best);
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
