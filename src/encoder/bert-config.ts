// What a Hugging Face config.json says of a BERT, RoBERTa or XLM-R model.
import * as v from 'valibot';
import { badModel } from './files.ts';
import { MAX_PIECES, type TransformerShape } from './transformer.ts';

export interface BertConfig {
  kind: string;
  shape: TransformerShape;
  /** The most pieces of a text that are read together. */
  window: number;
  firstPosition: number;
  /** The layer that the `bert-score` package reads, where this is a model that it lists. */
  usualLayer?: number;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(1));
const CONFIG = v.object({
  model_type: v.picklist(['bert', 'roberta', 'xlm-roberta']),
  architectures: v.nullish(v.array(v.string()), []),
  hidden_act: v.optional(v.literal('gelu')),
  position_embedding_type: v.optional(v.literal('absolute')),
  hidden_size: count,
  intermediate_size: count,
  num_attention_heads: count,
  num_hidden_layers: count,
  max_position_embeddings: v.pipe(count, v.minValue(16)),
  vocab_size: count,
  layer_norm_eps: v.optional(v.number(), 1e-12),
  pad_token_id: v.nullish(v.number(), 1),
});

/** A config does not name its model, so these go by kind, layers, width and vocabulary. */
const USUAL_LAYERS: Record<string, number> = {
  'bert 12 768 30522': 9, // bert-base-uncased
  'bert 24 1024 30522': 18, // bert-large-uncased
  'bert 12 768 119547': 9, // bert-base-multilingual-cased
  'bert 12 768 21128': 8, // bert-base-chinese
  'roberta 6 768 50265': 5, // distilroberta-base
  'roberta 12 768 50265': 10, // roberta-base
  'roberta 24 1024 50265': 17, // roberta-large
  'xlm-roberta 12 768 250002': 9, // xlm-roberta-base
  'xlm-roberta 24 1024 250002': 17, // xlm-roberta-large
};

export function parseBertConfig(json: unknown): BertConfig {
  const parsed = v.safeParse(CONFIG, json);
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw badModel(
      `config.json has ${issue.received} for ${v.getDotPath(issue) ?? 'its content'}, and only BERT, RoBERTa and XLM-R models can be read`,
    );
  }
  const config = parsed.output;
  const { model_type: kind, hidden_size: width, num_hidden_layers: layers } = config;
  const { num_attention_heads: heads, intermediate_size: innerWidth } = config;
  if ((width / heads) % 8 !== 0 || innerWidth % 8 !== 0) {
    throw badModel('the widths of its attention heads and inner layers are not multiples of 8');
  }
  const firstPosition = kind === 'bert' ? 0 : config.pad_token_id + 1;
  // A model that was tuned for a task has its parent's sizes, and another best layer.
  const isUntuned = config.architectures.every((name) => /For(MaskedLM|PreTraining)$/.test(name));
  return {
    kind,
    shape: { width, heads, innerWidth, layers, epsilon: config.layer_norm_eps },
    window: Math.min(MAX_PIECES, config.max_position_embeddings - firstPosition) - 2,
    firstPosition,
    usualLayer: isUntuned
      ? USUAL_LAYERS[[kind, layers, width, config.vocab_size].join(' ')]
      : undefined,
  };
}
