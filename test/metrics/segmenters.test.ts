import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { score } from '../../src/index.ts';
import { loadSegmenter } from '../../src/metrics/segmenters/segmenter.ts';
import { openSpmModel } from '../../src/metrics/segmenters/sentencepiece.ts';
import { SPACE } from '../../src/runtime/kernels/schemes.ts';
import { cotejo, scratch } from '../support/cli.ts';
import { askPython, hasPeers } from '../support/python.ts';
import { hasShared, sharedLines } from '../support/shared.ts';

const JAPANESE = 'wmt24-en-ja';
const japanese = (file: string) => sharedLines('beds', JAPANESE, file);

function textsOf(parts: string[], count: number) {
  const text = fc.array(fc.constantFrom(...parts), { maxLength: 30, size: 'max' });
  return fc.sample(text, { numRuns: count, seed: 7 }).map((chosen) => chosen.join(''));
}

describe('ja-mecab', () => {
  const tablets = [
    { hypothesis: '毎日二錠を飲んでください', references: ['毎朝二錠を飲んでください'] },
  ];

  test.each([{ lang: 'ja' }, {}])('is the default for Japanese BLEU with %o', async (options) => {
    const { systems, warnings } = await score(tablets, { metrics: ['bleu'], ...options });
    // 毎日 二 錠 を 飲ん で ください
    expect(systems[0].scores.bleu).toMatchObject({
      signature: expect.stringMatching(/tokenize=ja-mecab.*\|ipadic:2\.7\.0\|/),
      precisions: [600 / 7, 500 / 6, 80, 75],
      brevityPenalty: 1,
      outputLength: 7,
      referenceLength: 7,
    });
    expect(warnings).toEqual([]);
  });

  test('serves other metrics, beside those that split otherwise', async () => {
    const metrics = ['wer:tokenize=ja-mecab', 'wer', 'rouge-1:tokenize=ja-mecab'];
    const { scores } = (await score(tablets, { metrics, lang: 'ja' })).systems[0];
    expect(metrics.map((name) => scores[name].score)).toEqual(
      [100 / 7, 100 / 12, 600 / 7].map((value) => expect.closeTo(value)),
    );
  });

  test('a wrong file in place of the dictionary is named', async () => {
    const assetsUrl = scratch({ 'ipadic.bin': '<html>Sign in</html>' })();
    await expect(score(tablets, { lang: 'ja', assetsUrl })).rejects.toMatchObject({
      code: 'bad-asset',
      message: expect.stringContaining('ipadic.bin'),
    });
  });

  test.skipIf(!hasShared)("gives the bed's published scores", async () => {
    const published = { 'GPT-4': 26.809, 'Gemini-1.5-Pro': 27.04, 'ONLINE-B': 31.008 };
    const outputs = Object.keys(published).map((name) => japanese(`systems/${name}.txt`));
    const records = japanese('refs/refA.txt').map((reference, at) => ({
      hypotheses: Object.fromEntries(
        Object.keys(published).map((name, i) => [name, outputs[i][at]]),
      ),
      references: [reference],
    }));
    const { systems } = await score(records, {
      metrics: ['bleu', 'bleu:compat=sacrebleu'],
      lang: 'ja',
    });
    for (const { name, scores } of systems) {
      expect(scores.bleu.score).toBeCloseTo(published[name], 1);
      expect(scores['bleu:compat=sacrebleu'].score).toBeCloseTo(published[name], 3);
    }
  });

  test.skipIf(!hasPeers)("finds MeCab's words in odd text", async () => {
    const parts = [...'東京都にはの一二三十〇々ーアカンｱﾞ、。・!?.1１aＡяαÐ한😀𠮷 \t\u3000\u00a0'];
    const texts = textsOf(
      [...parts, 'ください', 'コンピュータ', 'ア'.repeat(12), 'x'.repeat(24)],
      1500,
    );
    const { spaced } = (await loadSegmenter({ tokenize: 'ja-mecab', compat: 'sacrebleu' }, {}))!;
    expect(texts.map((text) => spaced(text).split(SPACE).filter(Boolean))).toEqual(
      askPython('split_texts.py', { texts }),
    );
  });
});

test("sacreBLEU's Korean is refused rather than split another way", async () => {
  const records = [{ hypothesis: '매일 두 알', references: ['매일 두 알'] }];
  await expect(score(records, { metrics: ['bleu:compat=sacrebleu'], lang: 'ko' })).rejects.toThrow(
    /ko-mecab/,
  );
});

describe('spm', () => {
  const records = [{ hypothesis: 'Take two tablets.', references: ['Take one tablet.'] }];

  test('asks for a model, and refuses another file', async () => {
    await expect(score(records, { metrics: ['bleu:tokenize=spm'] })).rejects.toThrow(
      /\.model file/,
    );
    for (const text of ['', '<unk>\t0\n▁the\t-3.1\n', '{"model": {}}'])
      await expect(score(records, { spmModel: Buffer.from(text) })).rejects.toThrow(
        /cannot be read/,
      );
  });

  describe.skipIf(!hasShared || !hasPeers)('on models that SentencePiece trains', () => {
    const SYMBOLS = ['<tag>', 'ing', 'ＯＫ'];
    const MODELS = [
      { model_type: 'unigram' },
      { model_type: 'bpe' },
      {
        model_type: 'unigram',
        byte_fallback: true,
        user_defined_symbols: SYMBOLS,
        normalization_rule_name: 'nmt_nfkc_cf',
      },
      {
        model_type: 'bpe',
        byte_fallback: true,
        user_defined_symbols: SYMBOLS,
        normalization_rule_name: 'identity',
        remove_extra_whitespaces: false,
        split_by_whitespace: false,
      },
      { model_type: 'bpe', treat_whitespace_as_suffix: true, control_symbols: ['<tag>'] },
      { model_type: 'char', add_dummy_prefix: false },
      { model_type: 'word' },
    ].map((options) => ({ vocab_size: 1500, character_coverage: 0.98, ...options }));
    const parts = [
      ...'aeéEﬁ™½…１ｶﾞ한😀▁.- \t\u00a0\u200b\u0301\ufeff\u0007',
      '  ',
      'the',
      ' and',
      ...SYMBOLS,
    ];
    let texts: string[];
    let trained: { model: string; pieces: string[][] }[];
    const modelOf = (at: number) => Buffer.from(trained[at].model, 'base64');

    beforeAll(() => {
      const lines = [japanese('source.txt'), japanese('refs/refA.txt')];
      const corpus = lines.flatMap((side) => side.slice(0, 150));
      texts = [...lines.flatMap((side) => side.slice(150, 400)), ...textsOf(parts, 500)];
      trained = askPython('split_texts.py', { models: MODELS, corpus, texts });
    }, 120_000);

    test.each(MODELS.map((options, at) => [options, at] as const))(
      'the same pieces: %j',
      (_, at) => {
        expect(texts.map(openSpmModel(modelOf(at)).split)).toEqual(trained[at].pieces);
      },
    );

    test('a model that is cut short is refused', () => {
      const file = modelOf(0);
      for (const length of [14, 1000, file.length >> 1, file.length - 9])
        expect(() => openSpmModel(file.subarray(0, length))).toThrow(/cannot be read/);
    });

    test("the commands give BLEU of its pieces, and sign with the model's hash", async () => {
      const sides = [0, 1].map((side) =>
        texts.slice(side, side + 50).map((text, at) => texts[at % 2 ? at : at + side]),
      );
      const spaced = (side: string[]) =>
        side.map((text) => trained[1].pieces[texts.indexOf(text)].join(' '));
      const path = scratch({
        'a.txt': sides[0].join('\n'),
        'b.txt': sides[1].join('\n'),
        'a.spm': spaced(sides[0]).join('\n'),
        'b.spm': spaced(sides[1]).join('\n'),
        'my.model': modelOf(1),
      });
      const json = async (...words: string[]) => JSON.parse((await cotejo(words)).stdout);
      const model = ['--spm-model', path('my.model')];
      const expected = await json(
        'sacrebleu',
        path('a.spm'),
        '-i',
        path('b.spm'),
        '-tok',
        'none',
        '-w',
        '6',
      );
      const theirs = await json(
        'sacrebleu',
        path('a.txt'),
        '-i',
        path('b.txt'),
        '-tok',
        'spm',
        '-w',
        '6',
        ...model,
      );
      expect(theirs).toMatchObject({
        score: expected.score,
        tok: expect.stringMatching(/^spm-\w{8}$/),
      });
      const ours = await json(
        'score',
        '-r',
        path('a.txt'),
        '-i',
        path('b.txt'),
        '-m',
        'bleu',
        '--format',
        'json',
        ...model,
      );
      expect(ours.systems[0].scores.bleu).toMatchObject({
        score: expect.closeTo(expected.score, 5),
        signature: expect.stringContaining(theirs.tok.replace('-', ':')),
      });
    });
  });
});
