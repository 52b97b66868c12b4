import { describe, expect, it } from 'vitest';
import { score } from '../../src/index.ts';

async function facts(hypothesis, reference, lang = 'es', metric = 'clinical-facts') {
  const { systems } = await score([{ hypothesis, references: [reference].flat() }], {
    lang,
    metrics: [metric],
  });
  return systems[0].scores[metric].score;
}

describe('clinical-facts', () => {
  it.each([
    ['es', '¿Tiene sarpullido?', '¿Tiene una erupción cutánea?'],
    ['es', '¿Le duele la garganta?', '¿Tiene dolor de garganta?'],
    ['es', '¿Tiene calentura y comezón?', '¿Tiene fiebre y picor?'],
    ['en', 'Does your throat hurt?', 'Do you have a sore throat?'],
    ['en', 'Take no more than 4 pills.', 'Take at most four tablets.'],
  ])('sees the same facts in %s "%s"', async (lang, hypothesis, reference) => {
    expect(await facts(hypothesis, reference, lang)).toBe(100);
  });

  it('counts the body part and the type of question', async () => {
    // Two of three facts agree on each side.
    expect(await facts('¿Le duele la rodilla?', '¿Le duele la garganta?')).toBeCloseTo(200 / 3);
    expect(await facts('¿Cuándo le duele la garganta?', '¿Le duele la garganta?')).toBeCloseTo(
      200 / 3,
    );
  });

  it('tells facts lost from facts added', async () => {
    const [one, two] = ['Tiene fiebre.', 'Tiene fiebre y tos.'];
    const both = (h, r) =>
      Promise.all(
        ['recall', 'precision'].map((measure) =>
          facts(h, r, 'es', `clinical-facts:measure=${measure}`),
        ),
      );
    expect(await both(one, two)).toEqual([50, 100]);
    expect(await both(two, one)).toEqual([100, 50]);
  });

  it('ranks the safe paraphrase above three dangerous errors', async () => {
    const reference = 'No tome más de 4 tabletas de 500 mg en 24 horas.';
    expect(await facts('No debe tomar más de cuatro pastillas de 500 mg al día.', reference)).toBe(
      100,
    );
    for (const [from, to] of [
      ['No t', 'T'],
      ['4 ', '40 '],
      ['mg', 'g'],
    ])
      expect(await facts(reference.replace(from, to), reference)).toBeLessThan(95);
  });

  it('takes the best reference, and has no score without facts or a reader', async () => {
    expect(await facts('Tiene tos.', ['Tiene fiebre.', 'Tose.'])).toBe(100);
    expect(await facts('', 'Tiene tos.')).toBe(0);
    expect(await facts('Hola.', 'Hola.')).toBeNull();
    expect(await facts('Husten.', 'Husten.', 'de')).toBeNull();
  });

  it("reads numbers in the locale's way, also in workers", async () => {
    const records = [{ hypothesis: 'Tome 1.500 mg.', references: ['Tome 1500 mg.'] }];
    const scoreIn = async (lang) =>
      (await score(records, { lang, metrics: ['clinical-facts'], workers: 1 })).systems[0].scores[
        'clinical-facts'
      ].score;
    expect([await scoreIn('es-ES'), await scoreIn('es-MX')]).toEqual([100, 0]);
  });
});

it('gives Spanish METEOR its synonyms, and names the list', async () => {
  const records = [{ hypothesis: 'tiene mucha calentura', references: ['tiene mucha fiebre'] }];
  const { systems } = await score(records, {
    lang: 'es',
    metrics: ['meteor-stem', 'meteor-wnsyn'],
    cache: false,
  });
  expect(systems[0].scores['meteor-stem'].score).toBeLessThan(70);
  expect(systems[0].scores['meteor-wnsyn']).toMatchObject({
    score: 100,
    signature: expect.stringContaining('cotejo-clinical-3'),
  });
});
