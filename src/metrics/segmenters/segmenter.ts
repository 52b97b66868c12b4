// Tokenizers that need a dictionary or a model. They run on the main thread, before the batches
// are cut, so that no worker holds a copy. Each is a chunk of its own.
import type { AssetOptions } from '../../base/assets.ts';
import { CotejoError } from '../../base/errors.ts';
import type { Settings } from '../options.ts';
import { CLEANERS, cleaningBeforeSegmenting } from '../tokenizers.ts';

export interface SegmenterOptions extends AssetOptions {
  /** A SentencePiece .model file, for `tokenize=spm`. With one, BLEU uses it by default. */
  spmModel?: Uint8Array;
}

export interface Segmenter {
  /** Equal for those that give the same tokens. */
  key: string;
  /** The dictionary or model, for the signature. */
  resource: string;
  /** Gives the tokens with spaces between them. */
  spaced(text: string): string;
}

interface Loaded {
  resource: string;
  split(text: string): string[];
}

async function japanese(options: SegmenterOptions): Promise<Loaded> {
  const [{ loadIpadic }, { splitJapanese }] = await Promise.all([
    import('./ipadic.ts'),
    import('./mecab.ts'),
  ]);
  const dictionary = await loadIpadic(options);
  return {
    resource: 'ipadic:2.7.0',
    split: (text) => splitJapanese(dictionary, CLEANERS.trim(text)),
  };
}

async function pieces({ spmModel }: SegmenterOptions): Promise<Loaded> {
  if (!(spmModel instanceof Uint8Array)) {
    throw new CotejoError(
      'bad-option',
      'The tokenizer spm needs a SentencePiece model, such as that of FLORES-200. Give its .model file.',
      { remedy: { spmModel: true } },
    );
  }
  const { fingerprint, split } = (await import('./sentencepiece.ts')).openSpmModel(spmModel);
  return { resource: `spm:${fingerprint}`, split };
}

function korean(): never {
  throw new CotejoError(
    'not-available',
    "sacreBLEU splits Korean with ko-mecab, which Cotejo lacks. Choose another tokenizer, such as char or spm; its scores cannot be compared with ko-mecab's.",
  );
}

const LOADERS: Readonly<
  Record<string, ((options: SegmenterOptions) => Promise<Loaded>) | undefined>
> = {
  'ja-mecab': japanese,
  'ko-mecab': korean,
  spm: pieces,
};

/** Undefined where the kernels can split the text by themselves. */
export async function loadSegmenter(
  settings: Settings,
  options: SegmenterOptions,
): Promise<Segmenter | undefined> {
  const loaded = await LOADERS[settings.tokenize]?.(options);
  if (!loaded) return undefined;
  const cleaning = cleaningBeforeSegmenting(settings);
  return {
    key: [settings.tokenize, ...cleaning].join(),
    resource: loaded.resource,
    spaced: (text) =>
      loaded.split(cleaning.reduce((cleaned, step) => CLEANERS[step](cleaned), text)).join(' '),
  };
}
