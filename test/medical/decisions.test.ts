import { expect, test } from 'vitest';
import { identified, StoredIds } from '../../src/clinical/finding-ids.ts';
import { Desk } from '../../src/medical/desk.ts';
import { keyOf } from '../../src/medical/findings.ts';
import { findingsReport, noticesOf } from '../../src/medical/report.ts';
import { readDecisions, writeDecisions } from '../../src/storage/accepted.ts';
import { file, fixture, reviewOf, textOf } from './support.ts';

const TEXTS = ['Take 2 tablets and 5 drops.', 'Tome 3 tabletas y 6 gotas.'];
const span = (side, words) => [
  { start: TEXTS[side].indexOf(words), end: TEXTS[side].indexOf(words) + words.length },
];
const finding = (source, translation, severity = 'critical', texts = TEXTS) =>
  identified(
    [
      {
        kind: 'number',
        severity,
        sourceSpans: span(0, source),
        translationSpans: span(1, translation),
      },
    ],
    texts.map((text) => ({ text })),
    {},
  )[0];

test('a decision outlasts a rule that regrades or re-marks its finding, and closes no other', () => {
  const { id } = finding('2', '3', 'warning');
  const now = [finding('5 drops', '6 gotas'), finding('2 tablets', '3 tabletas')];
  expect(new StoredIds([id]).match(now, () => TEXTS)).toEqual([undefined, id]);
  const edited = [TEXTS[0], `${TEXTS[1]} `];
  expect(new StoredIds([id]).match([finding('2', '3', 'warning', edited)], () => edited)).toEqual([
    undefined,
  ]);
});

test('a file of decisions keeps the reasons, and version 1 claims none', () => {
  const text = textOf(fixture('../clinical/accepted-v2.json'));
  const decisions = readDecisions(text, 'a');
  expect(Object.values(decisions)).toEqual(['accepted', 'dismissed', 'closed']);
  expect(JSON.parse(writeDecisions(decisions))).toEqual(JSON.parse(text));
  expect(
    Object.values(readDecisions(textOf(fixture('../clinical/accepted-v1.json')), 'a')),
  ).toEqual(['closed']);
});

const deskWith = (judge) =>
  new Desk({ changed() {}, run: (_, work) => work({ workers: 0 }), isInUse: () => false, judge });

test('a warning goes when its cause is mended', async () => {
  const rows = [
    [
      'Keep the wound clean and dry for the first week.',
      'Mantenga la herida limpia y seca durante la primera semana.',
    ],
    [
      'Call the nurse if you have a fever or the pain is worse.',
      'Llame a la enfermera si tiene fiebre o si el dolor es peor.',
    ],
  ];
  const desk = deskWith(() => new Promise(() => {}));
  await desk.begin(
    await reviewOf([
      file('a.csv', `source,target\n${rows.map(([text]) => `${text},${text}`).join('\n')}`),
    ]),
  );
  const codes = () => noticesOf(desk.open.review, desk.open.checked).map(({ code }) => code);
  expect(codes()).toContain('wrong-language');
  desk.open.review.pairs.forEach((pair, row) => desk.drafts.set(pair, [rows[row][1]]));
  await desk.finished();
  expect(codes()).toEqual([]);
});

test('the model’s findings follow the rules’, and order the rows unless the reviewer has begun', async () => {
  const text = 'source,target\nTake 5.0 mg.,Tome 5.0 mg.\nRest.,Descanse.\nTake 2 mg.,Tome 3 mg.';
  for (const [hasBegun, expected] of [
    [false, [2, 1, 0]],
    [true, [2, 0, 1]],
  ]) {
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const desk = deskWith(async (pairs, { verdicts }) => {
      await held;
      for (const pair of pairs) verdicts.get(keyOf(pair)).risk = 0.1;
      verdicts.get(keyOf(pairs[1])).findings = [
        { id: 'a', kind: 'meaning', severity: 'warning', message: '' },
      ];
    });
    await desk.begin(await reviewOf([file('a.csv', text)]));
    expect([desk.listed, desk.open.checked.waiting]).toEqual([[2, 0], 3]);
    expect(JSON.stringify(findingsReport(desk.open.review, desk.open.checked))).toContain(
      'had yet to read 3 rows',
    );
    if (hasBegun) desk.drafts.set(desk.open.review.pairs[2], ['Tome']);
    release();
    await expect.poll(() => desk.model.progress).toBeUndefined();
    expect([desk.listed, desk.isOutOfOrder]).toEqual([expected, hasBegun]);
  }
});
