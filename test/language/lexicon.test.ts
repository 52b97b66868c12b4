import { expect, test } from 'vitest';
import { rougeStem } from '../../src/language/en/rouge-stemmer.ts';
import { scratch } from '../support/cli.ts';
import { resultOf, scoreOf } from '../support/scores.ts';

test.each([
  ['caresses', 'caress'],
  ['ponies', 'poni'],
  ['agreed', 'agre'],
  ['hopping', 'hop'],
  ['filing', 'file'],
  ['relational', 'relat'],
  ['adoption', 'adopt'],
  ['controlling', 'control'],
  ['agreement', 'agreem'],
])("ROUGE's stem of %s is %s", (word, stem) => expect(rougeStem(word)).toBe(stem));

test.each([
  ['en', 'stem', 'coughing', 'coughs'],
  ['en', 'wnstem', 'feet', 'foot'],
  ['en', 'wnsyn', 'physicians', 'doctor'],
  ['de', 'stem', 'Tabletten', 'Tablette'],
  ['fr', 'stem', 'douleurs', 'douleur'],
])('in %s, meteor-%s is the first to match %s with %s', async (lang, stage, output, reference) => {
  const earlier = { stem: 'exact', wnstem: 'stem', wnsyn: 'wnstem' }[stage];
  expect(await scoreOf(`meteor-${stage}`, output, reference, { lang })).toBe(100);
  expect(await scoreOf(`meteor-${earlier}`, output, reference, { lang })).toBe(0);
});

test.each([
  ['groups', 'Arzt, Doktor\r\nPille, Tablette\r\n'],
  [
    'wordnet',
    '# title\n10020890-n\tdeu:lemma\tArzt\n10020890-n\tdeu:lemma\tDoktor\n10020890-n\tdeu:def\t0\tHeiler\n',
  ],
])("a user's synonyms as %s serve any language, and are in the signature", async (name, text) => {
  const records = [
    { hypothesis: 'der Doktor', references: ['der Arzt'] },
    { hypothesis: 'Heiler', references: ['Arzt'] },
  ];
  for (const lang of ['de', 'hmn']) {
    expect(
      await resultOf('meteor-wnsyn', records, { lang, synonyms: [{ name, text }] }),
    ).toMatchObject({
      segments: [100, 0],
      signature: expect.stringContaining(`${name}#`),
    });
  }
});

test.each([0, 1])(
  'a missing or wrong word list is an error that names it (%i workers)',
  async (workers) => {
    const path = scratch({ 'wrong/wordnet-forms.txt': '<!doctype html><title>Not found</title>' });
    for (const assetsUrl of [path('wrong'), path('absent')]) {
      await expect(
        scoreOf('rouge-l', 'feet', 'foot', { lang: 'en', assetsUrl, workers }),
      ).rejects.toMatchObject({
        code: 'bad-asset',
        message: expect.stringContaining('wordnet-forms.txt'),
      });
    }
  },
);
