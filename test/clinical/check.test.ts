import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkBed } from '../../src/clinical/check-bed.ts';
import { bedFromRecords } from '../../src/import/records.ts';
import { check } from '../../src/index.ts';
import { readDecisions, writeDecisions } from '../../src/storage/accepted.ts';

/** The rules alone: the meaning model has tests of its own. */
async function findings(source, hypothesis, options = {}) {
  const result = await checkBed(bedFromRecords([{ source, hypothesis }]), {
    sourceLang: 'en',
    lang: 'es-US',
    ...options,
  });
  return result.systems[0].findings;
}

async function kinds(source, hypothesis, options = {}) {
  return (await findings(source, hypothesis, options)).map(
    ({ severity, kind }) => `${severity} ${kind}`,
  );
}

describe('the kinds', () => {
  it.each([
    ['critical number', 'Take 1-2 tablets.', 'Tome una o dos tabletas.', 'Tome 12 tabletas.'],
    ['critical number', 'Take half a tablet.', 'Tome media pastilla.', 'Tome dos pastillas.'],
    ['critical number', 'Take vitamin B12.', 'Tome vitamina B12.', 'Tome vitamina B6.'],
    ['critical unit', 'Give 1 teaspoon.', 'Dele 5 mL.', 'Dele una cucharada.'],
    ['critical unit', 'A fever of 102°F.', 'Fiebre de 102 °F (38.9 °C).', 'Fiebre de 102 °C.'],
    ['critical frequency', 'Use it twice daily.', 'Úselo cada 12 horas.', 'Úselo cada dos días.'],
    ['critical duration', 'Rest for a day.', 'Descanse 24 horas.', 'Descanse 24 días.'],
    ['critical limit', 'Take at most 3.', 'No tome más de 3.', 'Tome al menos 3.'],
    ['critical limit', 'Use it as needed.', 'Úselo si lo necesita.', 'Úselo.'],
    [
      'critical side',
      'Use the right eye, not the left eye.',
      'Use el ojo derecho, no el ojo izquierdo.',
      'Use el ojo izquierdo, no el ojo derecho.',
    ],
    [
      'critical side',
      'Use the right eye instead of the left.',
      'Use el ojo derecho en lugar del izquierdo.',
      'Use el ojo izquierdo en lugar del derecho.',
    ],
    [
      'critical drug',
      'Take acetaminophen instead of ibuprofen.',
      'En lugar de ibuprofeno, tome acetaminofén.',
      'Tome ibuprofeno en lugar de acetaminofén.',
    ],
    ['critical negation', 'Avoid alcohol.', 'No tome ningún alcohol.', 'Tome alcohol.'],
    [
      'critical negation',
      'Do not stop warfarin.',
      'Siga tomando warfarina.',
      'Suspenda la warfarina.',
    ],
    ['critical action', 'Raise the dose.', 'Súbale la dosis.', 'Bájele la dosis.'],
    [
      'critical side',
      'Ice the left knee right away.',
      'Ponga hielo en la rodilla izquierda ya.',
      'Ponga hielo en la rodilla derecha ya.',
    ],
    ['critical site-route', 'Give it by mouth.', 'Déselo por vía oral.', 'Déselo en el oído.'],
    ['critical drug', 'Take hydroxyzine.', 'Tome hidroxicina.', 'Tome hidralazina.'],
    ['critical drug', 'Take fosinopril.', 'Tome fosinopril.', 'Tome quinapril.'],
    [
      'critical dose-swap',
      'Take warfarin 5 mg and Lasix 40 mg.',
      'Tome 40 mg de furosemida y 5 mg de warfarina.',
      'Tome 5 mg de furosemida y 40 mg de warfarina.',
    ],
    ['critical date-time', 'Come at 8 p.m.', 'Venga a las 20:00.', 'Venga a las 8 a. m.'],
    [
      'critical date-time',
      'Come on 03/04/2027.',
      'Venga el 4 de marzo de 2027.',
      'Venga el 3 de abril de 2027.',
    ],
    ['critical untranslated', 'Keep the wound dry.', 'No moje la herida.', 'Keep the wound dry.'],
    [
      'critical untranslated',
      'Take it once a day.',
      'Tómelo una vez al día.',
      'Tómelo once al día.',
    ],
    [
      'warning untranslated',
      'Call Dr. Brown for a rash.',
      'Llame al Dr. Brown si tiene sarpullido.',
      'Llame al Dr. Brown si tiene rash.',
    ],
    ['critical false-friend', 'Are you embarrassed?', '¿Le da vergüenza?', '¿Está embarazada?'],
    [
      'warning omission',
      'Call for fever or vomiting.',
      'Llame si tiene fiebre o vómitos.',
      'Llame si tiene fiebre.',
    ],
    ['warning omission', 'Wash the wound.', 'Lave la herida.', 'Lave la herida. Lave la herida.'],
    ['critical omission', 'Wash the wound.', 'Lávese la herida.', ' '],
  ])('%s: %s', async (expected, source, good, bad) => {
    expect(await kinds(source, good)).toEqual([]);
    expect(await kinds(source, bad)).toContain(expected);
  });

  it.each([
    ['Discharge instructions', 'Instrucciones de alta', 'Instrucciones de secreción'],
    ['Date of discharge', 'Fecha de egreso', 'Fecha de secreción'],
    [
      'After discharge, rest for 2 days.',
      'Después del alta, descanse 2 días.',
      'Después del secreción, descanse 2 días.',
    ],
    [
      'Call if you have discharge from the wound.',
      'Llame si tiene secreción de la herida.',
      'Llame si tiene el alta de la herida.',
    ],
  ])('tells leaving the hospital from a fluid in "%s"', async (source, good, bad) => {
    expect(await kinds(source, good)).toEqual([]);
    expect(await kinds(source, bad)).toContain('warning false-friend');
  });

  it.each([
    'Hold the metformin.',
    'Take 1 tablet QD.',
    'Inject 4 U.',
    'Take .5 mg.',
    'Take 5.0 mg.',
  ])('warns of the source "%s"', async (source) => {
    expect(await kinds(source, source, { lang: 'en' })).toEqual(['warning source']);
  });

  it('does not take every "hold" for a risk', async () => {
    expect(
      await kinds('Hold the inhaler upright.', 'Sostenga el inhalador en posición vertical.'),
    ).toEqual([]);
  });

  it("gives the spec's example three critical findings, and none for the paraphrase", async () => {
    const hypotheses = {
      no: 'Tome más de 4 tabletas de 500 mg en 24 horas.',
      forty: 'No tome más de 40 tabletas de 500 mg en 24 horas.',
      grams: 'No tome más de 4 tabletas de 500 g en 24 horas.',
      paraphrase: 'No debe tomar más de cuatro pastillas de 500 mg al día.',
    };
    const references = ['No tome más de 4 tabletas de 500 mg en 24 horas.'];
    const { systems } = await check([{ hypotheses, references }], { lang: 'es' });
    expect(
      systems.map((system) => system.findings.map(({ severity, kind }) => `${severity} ${kind}`)),
    ).toEqual([['critical negation'], ['critical number'], ['critical unit'], []]);
  });
});

describe('numbers by locale', () => {
  it.each(['es-US', 'es-ES', 'es-AR', 'es-419', 'es'])('reads 0.125 alike in %s', async (lang) => {
    expect(await kinds('Take 0.125 mg.', 'Tome 0.125 mg.', { lang })).toEqual([]);
    expect(await kinds('Take 125 mg.', 'Tome 0.125 mg.', { lang })).toEqual(['critical number']);
  });

  it.each([
    ['es-ES', []],
    ['es-MX', ['critical number']],
    ['es', ['warning number']],
  ])('reads 1.500 as %s does', async (lang, expected) => {
    expect(await kinds('Take 1,500 mg.', 'Tome 1.500 mg.', { lang })).toEqual(expected);
  });

  it('reads a numeric date as the locale does', async () => {
    const copied = (lang) => kinds('Come on 03/04/2027.', 'Venga el 03/04/2027.', { lang });
    expect(await copied('es-ES')).toEqual(['critical date-time']);
    expect(await copied('es-US')).toEqual(['warning date-time']);
  });
});

describe('languages', () => {
  const source = 'Do not take more than 2 tablets of 500 mg with your dinner.';
  const spanish = 'No tome más de 2 tabletas de 500 mg con la cena.';

  it('works out English and Spanish', async () => {
    expect(await check([{ source, hypothesis: spanish }])).toMatchObject({
      sourceLang: 'en',
      lang: 'es',
      warnings: [],
      notChecked: ['glossary'],
    });
  });

  it('notices swapped columns, and the wrong language', async () => {
    const options = { sourceLang: 'en', lang: 'es' };
    expect((await check([{ source: spanish, hypothesis: source }], options)).warnings).toEqual([
      expect.stringContaining('swapped'),
    ]);
    const german =
      'Nehmen Sie bitte nicht mehr als zwei Tabletten zum Abendessen ein, sonst wird Ihnen schlecht.';
    expect((await check([{ source, hypothesis: german }], options)).warnings).toEqual([
      expect.stringContaining('does not look like Spanish'),
    ]);
  });

  it('checks only what needs no language where there is no reader', async () => {
    const hmong = (dose) =>
      kinds(source, `Tsis txhob noj ntau tshaj ${dose} nrog pluas hmo.`, { lang: 'hmn' });
    expect(await hmong('2 lub 500 mg')).toEqual([]);
    expect(await hmong('ob lub 500 mg')).toEqual(['warning number']);
    expect(await hmong('2 lub 50 mg')).toEqual(['critical number']);
    expect(await hmong('2 lub 500 mcg')).toEqual(['critical unit']);
    expect(await kinds('Take 25 mg.', 'خذ ٢٥ mg', { lang: 'ar' })).toEqual([]);
    const { notChecked } = await check([{ source, hypothesis: 'Noj 2 lub 500 mg.' }], {
      lang: 'hmn',
    });
    expect(notChecked).toEqual(expect.arrayContaining(['negation', 'drug', 'frequency']));
    expect(notChecked).not.toContain('number');
  });

  it('uses the nearest reference where the source has no reader', async () => {
    const record = {
      source: '運転しないでください。',
      references: ['Do not drive for 2 days.', 'Do not drive.'],
      hypothesis: 'Drive.',
    };
    const { systems, notChecked } = await checkBed(bedFromRecords([record]), {
      sourceLang: 'ja',
      lang: 'en',
    });
    expect(systems[0].findings).toMatchObject([
      { kind: 'negation', against: 'reference', reference: 2 },
    ]);
    expect(notChecked).not.toContain('negation');
  });

  it('takes a source in the same language for a back-translation', async () => {
    expect(await kinds(source, source, { lang: 'en' })).toEqual([]);
    expect(await kinds(source, source.replace('2', '3'), { lang: 'en' })).toEqual([
      'critical number',
    ]);
  });
});

describe("the user's lists", () => {
  const glossary = [
    { source: 'blood pressure', target: 'presión arterial' },
    { source: 'blood', target: 'sangre' },
    { source: 'medication', target: ['medicación', 'fármaco'] },
    { source: 'measure', target: 'medir' },
  ];

  it('accepts any inflection of the longest term', async () => {
    expect(
      await kinds('Measure your blood pressure.', 'Mídase la presión arterial.', { glossary }),
    ).toEqual([]);
    expect(
      await kinds('Bring your medications.', 'Traiga sus medicaciones.', { glossary }),
    ).toEqual([]);
    expect(
      await findings('Measure your blood pressure.', 'Mídase la tensión.', { glossary }),
    ).toMatchObject([
      { kind: 'glossary', severity: 'warning', sourceSpans: [{ start: 13, end: 27 }] },
    ]);
  });

  it('finds terms in a script without spaces', async () => {
    const options = { lang: 'zh', glossary: [{ source: 'rash', target: '皮疹' }] };
    expect(await kinds('Call for a rash.', '出现皮疹请来电。', options)).toEqual([]);
    expect(await kinds('Call for a rash.', '出现红点请来电。', options)).toEqual([
      'warning glossary',
    ]);
  });

  it('learns medicines and their other names', async () => {
    const drugs = [['mavacamten', 'Camzyos'], 'Voquezna'];
    expect(await kinds('Take Camzyos.', 'Tome Voquezna.')).toEqual([]);
    expect(await kinds('Take Camzyos.', 'Tome Voquezna.', { drugs })).toEqual(['critical drug']);
    expect(await kinds('Take Camzyos.', 'Tome mavacamtén.', { drugs })).toEqual([]);
  });
});

describe('findings', () => {
  const record = { source: 'Take 2 tablets.', hypothesis: 'Tome doce tabletas.' };
  const options = { lang: 'es-US', sourceLang: 'en' };

  it('marks both sides in the texts as given', async () => {
    const translation = '💊 Tome doce cápsulas.'.normalize('NFD');
    const [{ sourceSpans, translationSpans, message }] = await findings(
      'Take 2 capsules.',
      translation,
    );
    expect(sourceSpans).toEqual([{ start: 5, end: 15 }]);
    expect(translationSpans).toEqual([{ start: 8, end: 22 }]);
    expect(message.normalize('NFC')).toBe(
      'The source says “2 capsules”, but the translation says “doce cápsulas”.',
    );
  });

  it('keeps an acceptance when the row moves, and reopens it on an edit', async () => {
    const accepted = Object.keys(
      readDecisions(
        readFileSync('test/fixtures/clinical/accepted-v1.json', 'utf8'),
        'accepted.json',
      ),
    );
    const edited = { ...record, hypothesis: `${record.hypothesis} ` };
    const { systems } = await check([edited, record], { ...options, accepted });
    expect(systems[0].findings).toMatchObject([
      { segment: 1, accepted: false },
      { segment: 2, accepted: true },
    ]);
  });

  it('refuses other files as accepted findings', () => {
    expect(readDecisions(writeDecisions({ a: 'closed' }), 'f')).toEqual({ a: 'closed' });
    for (const text of ['', 'null', '[]', '{"ids":[]}'])
      expect(() => readDecisions(text, 'f')).toThrow('not a file of accepted');
    expect(() => readDecisions('{"format":"cotejo-accepted-findings","version":3}', 'f')).toThrow(
      'newer',
    );
  });

  it('gives the same in workers, with progress', async () => {
    const records = new Array(700).fill(record);
    const done = [];
    const pooled = await check(records, {
      ...options,
      workers: 2,
      onProgress: (progress) => done.push(progress.done),
    });
    expect(pooled).toEqual(await check(records, { ...options, workers: 0 }));
    expect(pooled.systems[0].findings).toHaveLength(700);
    expect(done.at(-1)).toBe(700);
  });

  it('refuses bad input, and can be cancelled', async () => {
    await expect(check([{ hypothesis: 'Hola.' }])).rejects.toMatchObject({ code: 'bad-input' });
    for (const bad of [
      { glossary: [{ source: 'a' }] },
      { drugs: [1] },
      { accepted: 'id' },
      { sourceLang: 'English' },
    ])
      await expect(check([record], bad)).rejects.toMatchObject({ code: 'bad-option' });
    await expect(check([record], { signal: AbortSignal.abort() })).rejects.toMatchObject({
      code: 'aborted',
    });
  });
});

describe('on any text', () => {
  const pieces =
    `no not ni sin free take tome stop 0 1 2 12 1.500 0,5 ½ 1/2 3/4/27 : / - . , ( ) ? y and a de las half media dozen point
    mg kg °F º hour día cada times once p.m. May left derecho eye warfarin insulin before más than keep off ٣ 𝟗 💊 __proto__ constructor`.split(
      /\s+/,
    );
  const text = fc
    .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(' ', ' ', '')), {
      maxLength: 14,
      size: 'max',
    })
    .map((parts) => parts.flat().join(''));
  const lang = fc.constantFrom('en', 'es-ES', 'es-MX', 'de');

  it('keeps every span inside its text', async () => {
    await fc.assert(
      fc.asyncProperty(text, text, lang, lang, async (source, translation, sourceLang, lang) => {
        for (const { sourceSpans, translationSpans } of await findings(source, translation, {
          sourceLang,
          lang,
        })) {
          for (const [spans, { length }] of [
            [sourceSpans, source],
            [translationSpans, translation],
          ])
            for (const { start, end } of spans)
              expect(0 <= start && start < end && end <= length).toBe(true);
        }
      }),
      { numRuns: 300 },
    );
  });

  it('finds nothing critical between a text and itself', async () => {
    await fc.assert(
      fc.asyncProperty(text, lang, async (same, lang) => {
        const { systems } = await check([{ hypothesis: same, references: [same] }], { lang });
        expect(systems[0].findings.filter(({ severity }) => severity === 'critical')).toEqual([]);
      }),
      { numRuns: 300 },
    );
  });
});

it('a text that was not translated at all is a copy, also where no language is given', async () => {
  const source = 'Take 5 mg of warfarin every day.';
  const { systems } = await check([{ source, hypothesis: source }], { model: false });
  expect(systems[0].findings).toMatchObject([{ kind: 'untranslated', severity: 'critical' }]);
});
