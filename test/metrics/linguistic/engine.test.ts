// The linguistic metrics from plain text, through the models.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { annotate, score } from '../../../src/index.ts';
import { BAGS, segmentScore } from '../../oracles/linguistic.ts';
import { LINGUISTIC_IDS, resultsOf } from '../../support/annotations.ts';
import { serve } from '../../support/browser.ts';
import { scratch } from '../../support/cli.ts';
import { resultOf, scoreOf } from '../../support/scores.ts';

const MODELS = join(import.meta.dirname, '../../../models');

const SENTENCES = {
  en: [
    'Ana gave the red pill to the boy today.',
    "If it hurts, don't take 5 mg in Madrid.",
    'Thank you!',
    'Who called Dr. Ruiz or the nurse?',
    'the boy takes pills',
  ],
  es: [
    'Ana le dio la pastilla al niño ayer.',
    'Si duele, no tome 5 mg en Madrid.',
    '¡Gracias!',
    '¿Quién vino con el vino?',
    'los niños fueron y vienen',
  ],
};

/** Enough text for several batches. */
function recordsIn(lang: string, count = 150) {
  const text = (seed: number) => [seed, seed >> 2].map((n) => SENTENCES[lang][n % 5]).join(' ');
  return Array.from({ length: count }, (_, i) => ({
    hypotheses: { a: text(i), b: i % 40 === 0 ? '' : `${text(3 * i + 1)} ${i}` },
    references: [text(7 * i + 2), text(i + 5)].slice(i % 2),
  }));
}

describe.each(['en', 'es'])('in %s', (lang) => {
  const metrics = [
    ...LINGUISTIC_IDS,
    'meteor-wnstem',
    'meteor-wnsyn',
    'sr-or:scaled=true',
    'ulc-h',
  ];
  const options = { metrics, lang, segments: true, breakdown: true };

  test('results do not depend on workers or the cache', async () => {
    const records = recordsIn(lang);
    const alone = await score(records, { ...options, workers: 0, cache: false });
    const cache = scratch()();
    expect(await score(records, { ...options, workers: 2, cache })).toEqual(alone);
    expect(await score(records, { ...options, workers: 1, cache })).toEqual(alone);
  });

  test("a segment's score does not depend on its batch, nor on the other metrics", async () => {
    const records = recordsIn(lang);
    const together = await resultsOf(records, metrics, { lang });
    for (const metric of metrics.filter((one) => !/nist|scaled/.test(one))) {
      const { segments } = await resultOf(metric, records.slice(141), { lang });
      expect(segments, metric).toEqual(together[metric].segments.slice(141));
    }
    expect(await resultsOf(records, ['sp-nist-l'], { lang })).toEqual({
      'sp-nist-l': together['sp-nist-l'],
    });
  });

  test('a text against itself has the top score or none', async () => {
    const records = SENTENCES[lang].map((text) => ({ hypothesis: text, references: [text] }));
    for (const [id, { segments }] of Object.entries(
      await resultsOf(records, Object.keys(BAGS), { lang }),
    )) {
      expect(new Set(segments.filter((value) => value !== null)), id).toEqual(new Set([100]));
    }
  });
});

test('scores are those of the annotations, by a simple implementation', async () => {
  const records = recordsIn('en', 12);
  const results = await resultsOf(records, Object.keys(BAGS), { lang: 'en-GB' });
  for (const [segment, { hypotheses, references }] of records.entries()) {
    const [output, ...others] = await annotate([hypotheses.a, ...references], { lang: 'en' });
    for (const id of Object.keys(BAGS)) {
      const expected = segmentScore(id, output, others);
      expect(results[id].segments[segment], id).toEqual(expected && expect.closeTo(expected, 9));
    }
  }
});

test('a signature names the model and the tagset', async () => {
  const { signature } = await resultOf('dp-hwc-c', recordsIn('es', 1), { lang: 'es' });
  expect(signature).toMatch(
    /^dp-hwc-c:tags=fine\|nrefs:2\|lang:es\|model:es-[\da-f]{8}-\d+\|tagset:eagles\|/,
  );
});

test('in a language without an annotator, they are not available', async () => {
  const [lang, reason] = ['hmn', /no annotator for Hmong.*CoNLL-U/];
  const { systems, warnings } = await score(recordsIn('en', 2), { metrics: ['syntactic'], lang });
  expect(Object.keys(systems[0].scores)).toHaveLength(9);
  for (const result of Object.values(systems[0].scores)) {
    expect(result).toMatchObject({ score: null, unavailable: expect.stringMatching(reason) });
  }
  expect(warnings[0]).toMatch(reason);
});

describe('Spanish METEOR', () => {
  const pair = ['los niños tuvieron fiebre', 'los niños tienen fiebre'];

  test('matches words by their lemmas', async () => {
    expect(await scoreOf('meteor-stem', ...pair, { lang: 'es' })).toBeLessThan(50);
    expect(await scoreOf('meteor-wnstem', ...pair, { lang: 'es' })).toBe(100);
    expect(await scoreOf('meteor-wnsyn', ...pair, { lang: 'es' })).toBe(100);
  });

  test('looks lemmas up among the synonyms', async () => {
    const synonyms = [{ name: 'own', text: 'tener, sufrir' }];
    const texts = [pair[0], 'los niños sufren fiebre'];
    expect(await scoreOf('meteor-wnsyn', ...texts, { lang: 'es' })).toBeLessThan(50);
    expect(await scoreOf('meteor-wnsyn', ...texts, { lang: 'es', synonyms })).toBe(100);
  });
});

describe('annotating', () => {
  const texts = Array.from(
    { length: 600 },
    (_, i) => `Take ${i} tablets with a glass of water after every meal.`,
  );

  test('fetches a model once for all calls and workers, with progress', async () => {
    const { url, requests } = await serve(MODELS);
    const reports = [];
    const options = { lang: 'en', assetsUrl: url, workers: 2, cache: false };
    await Promise.all([
      annotate(texts, { ...options, onProgress: (one) => reports.push(one) }),
      annotate(['Rest.'], options),
    ]);
    await annotate(['Rest.'], options);
    expect(requests).toEqual(['/en.safetensors']);
    for (const stage of ['Loading the annotator', 'Annotating']) {
      const steps = reports.filter((report) => report.stage === stage);
      expect(steps.length).toBeGreaterThan(2);
      expect(steps.at(-1).done).toBe(steps.at(-1).total);
    }
  });

  test.each([
    ['Annotating', 0],
    ['Annotating', 2],
    ['Loading the annotator', 0],
  ])('can be cancelled while %s with %i workers, and works afterwards', async (when, workers) => {
    const controller = new AbortController();
    const onProgress = ({ stage, done }) => stage === when && done > 0 && controller.abort();
    const options = { lang: 'en', workers, cache: false, assetsUrl: (await serve(MODELS)).url };
    await expect(
      annotate(texts, { ...options, signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ code: 'aborted' });
    expect((await annotate(['Rest now'], options))[0].forms).toEqual(['Rest', 'now']);
  });

  test.each([
    ['is missing', 'nothing', /could not be loaded/],
    ['is a web page', 'page', /is a web page/],
    ["is another language's", 'es.safetensors', /is for Spanish, not English/],
  ])(
    'a model that %s is an error that names it, until it is there',
    async (_, stranger, problem) => {
      const path = scratch(
        stranger === 'page' ? { 'en.safetensors': '<!doctype html><title>Not found</title>' } : {},
      );
      if (stranger === 'es.safetensors')
        copyFileSync(join(MODELS, stranger), path('en.safetensors'));
      const options = { lang: 'en', assetsUrl: path() };
      const error = await annotate(['Rest'], options).catch((failure) => failure);
      expect(error).toMatchObject({ code: 'bad-asset', message: expect.stringMatching(problem) });
      expect(error.message).toContain(path('en.safetensors'));
      copyFileSync(join(MODELS, 'en.safetensors'), path('en.safetensors'));
      expect((await annotate(['Rest'], options))[0].forms).toEqual(['Rest']);
    },
  );

  test.each([
    ['Rest.', { lang: 'en' }, 'bad-input'],
    [['Rest.', null], { lang: 'en' }, 'bad-input'],
    [['Rest.'], undefined, 'bad-option'],
    [['Rest.'], { lang: 'en', cache: 1 }, 'bad-option'],
    [['Rest.'], { lang: 'hmn' }, 'not-available'],
    [['a '.repeat(30_000)], { lang: 'en' }, 'too-large'],
  ])('refuses bad input (%#)', async (input, options, code) => {
    await expect(annotate(input, options)).rejects.toMatchObject({ code });
  });
});
