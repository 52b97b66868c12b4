// A small random model as a Hugging Face folder, and BERTScore on it in plain arithmetic.
import { noise } from './support.ts';

export const WORDS = 'cat dog sun rain tree road milk bird stone'.split(' ');
const VOCABULARY = ['[CLS]', '[PAD]', '[SEP]', '[UNK]', '.', ...WORDS];
const [WIDTH, INNER, HEADS, LAYERS, POSITIONS] = [16, 24, 2, 2, 64];

type Weights = Record<string, { shape: number[]; values: Float32Array }>;

/** Multiples of 1/64, which every type of float holds exactly. */
function randomWeights(): Weights {
  const weights: Weights = {};
  const add = (name: string, ...shape: number[]) => {
    const values = noise(shape[0] * (shape[1] ?? 1), Object.keys(weights).length);
    // With larger layers or offsets, every piece would end up with the same vector.
    const [centre, reach] = name.endsWith('Norm.weight')
      ? [64, 16]
      : [0, /embeddings|query|key/.test(name) ? 48 : 16];
    const size = name.endsWith('bias') ? 4 : reach;
    weights[name] = {
      shape,
      values: values.map((value) => Math.round(centre + value * size) / 64),
    };
  };
  const layer = (name: string, ...shape: number[]) => {
    add(`${name}.weight`, ...shape);
    add(`${name}.bias`, shape[0]);
  };
  add('embeddings.word_embeddings.weight', VOCABULARY.length, WIDTH);
  add('embeddings.position_embeddings.weight', POSITIONS, WIDTH);
  add('embeddings.token_type_embeddings.weight', 2, WIDTH);
  layer('embeddings.LayerNorm', WIDTH);
  for (let depth = 0; depth < LAYERS; depth++) {
    const stem = `encoder.layer.${depth}`;
    for (const part of ['self.query', 'self.key', 'self.value', 'output.dense'])
      layer(`${stem}.attention.${part}`, WIDTH, WIDTH);
    layer(`${stem}.attention.output.LayerNorm`, WIDTH);
    layer(`${stem}.intermediate.dense`, INNER, WIDTH);
    layer(`${stem}.output.dense`, WIDTH, INNER);
    layer(`${stem}.output.LayerNorm`, WIDTH);
  }
  return weights;
}

function bytesOf(values: Float32Array, dtype: string) {
  if (dtype === 'F32') return Buffer.from(values.buffer);
  const half = (bits: number) =>
    bits << 1 === 0
      ? 0
      : ((bits >>> 16) & 0x8000) | ((((bits >>> 23) & 255) - 112) << 10) | ((bits >>> 13) & 1023);
  return Buffer.from(
    Uint16Array.from(new Uint32Array(values.buffer), dtype === 'F16' ? half : (bits) => bits >>> 16)
      .buffer,
  );
}

export function tinyFolder(kind = 'bert', dtype = 'F32') {
  const weights = randomWeights();
  const parts = Object.values(weights).map(({ values }) => bytesOf(values, dtype));
  let end = 0;
  const entries = Object.entries(weights).map(([name, { shape }], index) => [
    kind === 'bert'
      ? `bert.${name.replace('Norm.weight', 'Norm.gamma').replace('Norm.bias', 'Norm.beta')}`
      : `roberta.${name}`,
    { dtype, shape, data_offsets: [end, (end += parts[index].length)] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  const files = {
    'model.safetensors': Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
      header,
      ...parts,
    ]),
    'config.json': JSON.stringify({
      model_type: kind,
      hidden_size: WIDTH,
      intermediate_size: INNER,
      num_attention_heads: HEADS,
      num_hidden_layers: LAYERS,
      max_position_embeddings: POSITIONS,
      vocab_size: VOCABULARY.length,
      pad_token_id: 1,
    }),
    'tokenizer.json': JSON.stringify({
      added_tokens: [],
      normalizer: null,
      decoder: null,
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: { type: 'BertProcessing', cls: ['[CLS]', 0], sep: ['[SEP]', 2] },
      model: {
        type: 'WordPiece',
        unk_token: '[UNK]',
        continuing_subword_prefix: '##',
        vocab: Object.fromEntries(VOCABULARY.map((piece, id) => [piece, id])),
      },
    }),
  };
  return { files, weights };
}

const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const dot = (a: number[], b: number[]) => sum(a.map((value, at) => value * b[at]));
const plus = (a: number[], b: number[]) => a.map((value, at) => value + b[at]);

/** x × Φ(x), with the normal density integrated by the midpoint rule. */
function gelu(x: number) {
  const densities = Array.from({ length: 200 }, (_, step) =>
    Math.exp(-((((step + 0.5) * x) / 200) ** 2) / 2),
  );
  return x * (0.5 + (sum(densities) * x) / 200 / Math.sqrt(2 * Math.PI));
}

function encode(kind: string, weights: Weights, text: string) {
  const row = (name: string, at = 0) => {
    const { shape, values } = weights[name];
    const width = shape[shape.length - 1];
    return [...values.subarray(at * width, (at + 1) * width)];
  };
  const linear = (name: string, x: number[]) =>
    row(`${name}.bias`).map((bias, at) => bias + dot(row(`${name}.weight`, at), x));
  const norm = (name: string, x: number[]) => {
    const centred = x.map((value) => value - sum(x) / WIDTH);
    const deviation = Math.sqrt(dot(centred, centred) / WIDTH);
    const scaled = row(`${name}.LayerNorm.weight`).map(
      (gain, at) => (gain * centred[at]) / deviation,
    );
    return plus(scaled, row(`${name}.LayerNorm.bias`));
  };
  let states = ['[CLS]', ...text.split(' '), '[SEP]'].map((piece, at) => {
    const rows = [
      ['word', VOCABULARY.indexOf(piece)],
      ['position', kind === 'bert' ? at : at + 2],
      ['token_type', 0],
    ] as const;
    return norm(
      'embeddings',
      rows.map(([table, id]) => row(`embeddings.${table}_embeddings.weight`, id)).reduce(plus),
    );
  });
  const size = WIDTH / HEADS;
  for (let depth = 0; depth < LAYERS; depth++) {
    const stem = `encoder.layer.${depth}`;
    const [queries, keys, values] = ['query', 'key', 'value'].map((part) =>
      states.map((x) => linear(`${stem}.attention.self.${part}`, x)),
    );
    states = states.map((x, piece) => {
      const mixed = x.map((_, column) => {
        const head = (vector: number[]) => vector.slice(column - (column % size)).slice(0, size);
        const shares = keys.map((key) =>
          Math.exp(dot(head(queries[piece]), head(key)) / Math.sqrt(size)),
        );
        return (
          dot(
            shares,
            values.map((value) => value[column]),
          ) / sum(shares)
        );
      });
      const attended = norm(
        `${stem}.attention.output`,
        plus(x, linear(`${stem}.attention.output.dense`, mixed)),
      );
      const inner = linear(`${stem}.intermediate.dense`, attended).map(gelu);
      return norm(`${stem}.output`, plus(attended, linear(`${stem}.output.dense`, inner)));
    });
  }
  return states.map((x) => x.map((value) => value / Math.sqrt(dot(x, x))));
}

/** Precision and recall. */
export function plainBertscore(kind: string, weights: Weights, ...texts: string[]) {
  const encoded = texts.map((text) => encode(kind, weights, text));
  return encoded.map((own, side) => {
    const best = own.slice(1, -1).map((x) => Math.max(...encoded[1 - side].map((y) => dot(x, y))));
    return (100 * sum(best)) / best.length;
  });
}
