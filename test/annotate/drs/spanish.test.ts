// The trees in the tables are model-written, by AnCora's conventions.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { buildDrs } from '../../../src/annotate/drs/build.ts';
import { hasShared, sharedPath } from '../../support/shared.ts';
import { faultsOf, nodesOf, parsed, sketch } from './support.ts';

const check = (_: string, sentence: string, expected: string) =>
  expect(sketch(parsed(sentence), 'es')).toBe(expected);

describe('negative concord', () => {
  test.each([
    [
      'no tome nada',
      'no/ADV/2/advmod tome=tomar/VERB/0/root nada/PRON/2/obj',
      '[not[tomar agent(tome,_) nada patient(tome,nada)]]',
    ],
    [
      'nadie vino',
      'nadie/PRON/2/nsubj vino=venir/VERB/0/root',
      '[not[nadie venir agent(vino,nadie)]]',
    ],
    [
      'no vino nadie',
      'no/ADV/2/advmod vino=venir/VERB/0/root nadie/PRON/2/nsubj',
      '[not[nadie venir agent(vino,nadie)]]',
    ],
    [
      'nadie dijo nunca nada',
      'nadie/PRON/2/nsubj dijo=decir/VERB/0/root nunca/ADV/2/advmod nada/PRON/2/obj',
      '[not[nadie decir agent(dijo,nadie) nada patient(dijo,nada)]]',
    ],
    [
      'into an infinitive',
      'no/ADV/2/advmod quiere=querer/VERB/0/root comer/VERB/2/xcomp nada/PRON/3/obj',
      '[not[querer agent(quiere,_) prop[comer agent(comer,_) nada patient(comer,nada)] theme(quiere,_)]]',
    ],
    [
      'but not a second "no"',
      'no/ADV/2/advmod quiere=querer/VERB/0/root no/ADV/4/advmod comer/VERB/2/xcomp',
      '[not[querer agent(quiere,_) prop[not[comer agent(comer,_)]] theme(quiere,_)]]',
    ],
    [
      'under "sin"',
      'salió=salir/VERB/0/root sin/ADP/3/mark comer/VERB/1/advcl nada/PRON/3/obj',
      '[salir agent(salió,_) not[comer agent(comer,_) nada patient(comer,nada)]]',
    ],
    [
      '"sin" repeated',
      'niño/NOUN/0/root sin/ADP/3/case fiebre/NOUN/1/nmod y/CCONJ/6/cc sin/ADP/6/case tos/NOUN/3/conj',
      '[niño not[or[fiebre][tos] con(niño,fiebre)]]',
    ],
    [
      '"ni" between nouns',
      'no/ADV/2/advmod tome=tomar/VERB/0/root café/NOUN/2/obj ni/CCONJ/5/cc té/NOUN/3/conj',
      '[not[tomar agent(tome,_) or[café][té] patient(tome,café)]]',
    ],
    [
      '"ni" between verbs',
      'no/ADV/2/advmod fume=fumar/VERB/0/root ni/CCONJ/4/cc beba=beber/VERB/2/conj',
      '[not[or[fumar agent(fume,_)][beber agent(beba,_)]]]',
    ],
  ])('%s', check);
});

describe('other constructions', () => {
  test.each([
    [
      '"sin embargo" denies nothing',
      'sin/ADP/3/advmod embargo/NOUN/1/fixed llueve=llover/VERB/0/root',
      '[llover sin_embargo]',
    ],
    [
      'nor does an answer',
      'no/ADV/3/advmod ,/PUNCT/1/punct llueve=llover/VERB/0/root',
      '[llover no]',
    ],
    [
      '"hay" drops no subject',
      'hay=haber/AUX/0/root cura/NOUN/1/obj',
      '[haber cura patient(hay,cura)]',
    ],
    [
      'si',
      'si/SCONJ/2/mark llueve=llover/VERB/3/advcl descanse=descansar/VERB/0/root',
      '[imp[llover][descansar agent(descanse,_)]]',
    ],
    [
      'a menos que',
      'camine=caminar/VERB/0/root a/ADP/5/mark menos/ADV/2/fixed que/SCONJ/2/fixed llueva=llover/VERB/1/advcl',
      '[imp[not[llover]][caminar agent(camine,_)]]',
    ],
    [
      'a question',
      '¿/PUNCT/3/punct Qué/PRON/3/obj toma=tomar/VERB/0/root ?/PUNCT/3/punct',
      '[whq[qué][tomar agent(toma,_) patient(toma,qué)]]',
    ],
    ['a possessive', 'su/DET/2/det dosis/NOUN/0/root', '[dosis su of(dosis,su)]'],
    [
      'tener que',
      'Ana/PROPN/4/nsubj tiene=tener/VERB/0/root que/SCONJ/4/cc comer/VERB/2/conj',
      '[ana tener agent(tiene,ana) prop[comer agent(comer,ana)] theme(tiene,_)]',
    ],
    [
      'a dative as obj',
      'dio=dar/VERB/0/root agua/NOUN/1/obj a/ADP/4/case Eva/PROPN/1/obj',
      '[dar agent(dio,_) agua patient(dio,agua) eva theme(dio,eva)]',
    ],
    [
      'the personal "a"',
      'vio=ver/VERB/0/root a/ADP/3/case Eva/PROPN/1/obj',
      '[ver agent(vio,_) eva patient(vio,eva)]',
    ],
    [
      'a passive agent as obj',
      'Eva/PROPN/3/nsubj fue=ser/AUX/3/aux vista=ver/VERB/0/root por/ADP/5/case Ana/PROPN/3/obj',
      '[eva ver patient(vista,eva) ana agent(vista,ana)]',
    ],
    [
      'a prepositional complement as obj',
      'ha=haber/AUX/2/aux optado=optar/VERB/0/root por/ADP/4/case agua/NOUN/2/obj',
      '[optar agent(optado,_) agua por(optado,agua)]',
    ],
  ])('%s', check);
});

test('one negation is anchored to all its words', () => {
  const { root } = buildDrs(
    parsed('no/ADV/2/advmod come/VERB/0/root nunca/ADV/2/advmod nada/PRON/2/obj'),
    'es',
  )!;
  expect(
    nodesOf(root)
      .filter(({ kind }) => kind === 'not')
      .map(({ anchors }) => anchors),
  ).toEqual([[0, 2, 3]]);
});

describe.skipIf(!hasShared)('UD Spanish AnCora, dev', () => {
  const sentences = () =>
    gunzipSync(readFileSync(sharedPath('treebanks/ud-es-ancora/dev.conllu.gz')))
      .toString()
      .trim()
      .split('\n\n')
      .map((block) => {
        const rows = block
          .split('\n')
          .filter((line) => /^\d+\t/.test(line))
          .map((line) => line.replace(/[/= ]/g, '~').split('\t'));
        return parsed(
          rows.map((row) => `${row[1]}=${row[2]}/${row[3]}/${row[6]}/${row[7]}`).join(' '),
        );
      });

  test('every structure is well formed, and holds every noun and verb', () => {
    for (const annotation of sentences()) {
      const drs = buildDrs(annotation, 'es')!;
      expect(faultsOf(drs, annotation.forms.length)).toEqual([]);
      const anchored = new Set(nodesOf(drs.root).flatMap(({ anchors }) => anchors));
      const lost = annotation.forms.filter(
        (_, word) =>
          /^(?:NOUN|PROPN|VERB)$/.test(annotation.upos![word]) &&
          !/^(?:fixed|flat|case|mark|det|cc|aux|cop)/.test(annotation.relations![word]) &&
          !anchored.has(word),
      );
      expect(lost, annotation.text).toEqual([]);
    }
  });

  test.each([
    ['lo vio todo y no hizo nada', 1],
    ['si no se lucha no se consigue nada', 2],
    ['nunca se le veía con nadie', 1],
    ['No he visto ningún grupo nuevo', 1],
    ['No tengo ni la más remota idea', 1],
    ['ningún jugador madridista tocó', 1],
  ])('the sentence with "%s" has %i negations', (words, count) => {
    const annotation = sentences().find(({ text }) => text.includes(words))!;
    expect(
      nodesOf(buildDrs(annotation, 'es')!.root).filter(({ kind }) => kind === 'not'),
    ).toHaveLength(count);
  });
});
