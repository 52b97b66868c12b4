// The trees are model-written. The expected structures follow the rules in docs/discourse.md.
import { describe, expect, test } from 'vitest';
import { parsed, sketch } from './support.ts';

const check = (_: string, sentence: string, expected: string) =>
  expect(sketch(parsed(sentence), 'en')).toBe(expected);

describe('arguments and predicates', () => {
  test.each([
    [
      'three roles',
      'Ana/PROPN/2/nsubj gave=give/VERB/0/root Eva/PROPN/2/iobj pills=pill/NOUN/2/obj',
      '[ana give agent(gave,ana) eva theme(gave,eva) pill patient(gave,pills)]',
    ],
    [
      'a passive',
      'Eva/PROPN/3/nsubj:pass was/AUX/3/aux:pass seen=see/VERB/0/root by/ADP/5/case Ana/PROPN/3/obl:agent',
      '[eva see patient(seen,eva) ana agent(seen,ana)]',
    ],
    ['an adjective after a copula', 'Ana/PROPN/3/nsubj is/AUX/3/cop ill/ADJ/0/root', '[ana ill]'],
    [
      'a noun after a copula',
      'Ana/PROPN/4/nsubj is/AUX/4/cop a/DET/4/det nurse/NOUN/0/root',
      '[ana nurse eq(ana,nurse)]',
    ],
    [
      'a place after a copula',
      'Ana/PROPN/4/nsubj is/AUX/4/cop in/ADP/4/case Lima/PROPN/0/root',
      '[ana lima in(ana,lima)]',
    ],
    [
      'a possessive, a number and a compound',
      'my/PRON/4/nmod:poss two/NUM/4/nummod blood/NOUN/4/compound tests=test/NOUN/0/root',
      '[test my of(tests,my) 2 blood nn(tests,blood)]',
    ],
    [
      'a phrasal verb',
      'Ana/PROPN/2/nsubj threw=throw/VERB/0/root up/ADP/2/compound:prt',
      '[ana throw_up agent(threw,ana)]',
    ],
    [
      'a measure noun',
      'eat/VERB/0/root lots=lot/NOUN/1/obj of/ADP/4/case fruit/NOUN/2/nmod',
      '[eat agent(eat,_) fruit lot patient(eat,fruit)]',
    ],
    [
      'a list',
      'Ana/PROPN/4/nsubj and/CCONJ/3/cc Eva/PROPN/1/conj rest/VERB/0/root',
      '[ana eva rest agent(rest,ana) agent(rest,eva)]',
    ],
    [
      'subject control',
      'Ana/PROPN/2/nsubj wants=want/VERB/0/root to/PART/4/mark rest/VERB/2/xcomp',
      '[ana want agent(wants,ana) prop[rest agent(rest,ana)] theme(wants,_)]',
    ],
    [
      'object control',
      'Ana/PROPN/2/nsubj got=get/VERB/0/root Eva/PROPN/2/obj to/PART/5/mark rest/VERB/2/xcomp',
      '[ana get agent(got,ana) eva patient(got,eva) prop[rest agent(rest,eva)] theme(got,_)]',
    ],
    [
      'a relative pronoun',
      'pills=pill/NOUN/0/root that/PRON/3/nsubj work/VERB/1/acl:relcl',
      '[pill work agent(work,pills)]',
    ],
    [
      'a relative gap',
      'pills=pill/NOUN/0/root Ana/PROPN/3/nsubj took=take/VERB/1/acl:relcl',
      '[pill ana take agent(took,ana) patient(took,pills)]',
    ],
  ])('%s', check);
});

describe('negation', () => {
  test.each([
    [
      'covers the predicate and its object',
      'nurses=nurse/NOUN/4/nsubj do/AUX/4/aux n’t/PART/4/advmod sell/VERB/0/root pills=pill/NOUN/4/obj',
      '[nurse not[sell agent(sell,nurses) pill patient(sell,pills)]]',
    ],
    [
      'leaves names outside',
      'never/ADV/2/advmod call/VERB/0/root Ana/PROPN/2/obj',
      '[not[call agent(call,_) patient(call,ana)] ana]',
    ],
    [
      'of a subject covers the clause',
      'no/DET/2/det pill/NOUN/3/nsubj works=work/VERB/0/root',
      '[not[pill work agent(works,pill)]]',
    ],
    [
      'of an object covers the verb',
      'Ana/PROPN/2/nsubj has=have/VERB/0/root no/DET/4/det pain/NOUN/2/obj',
      '[ana not[have agent(has,ana) pain patient(has,pain)]]',
    ],
    [
      'twice is two negations',
      'nobody/PRON/3/nsubj never/ADV/3/advmod lies=lie/VERB/0/root',
      '[not[nobody not[lie agent(lies,nobody)]]]',
    ],
    [
      'covers an existential subject',
      'there/PRON/2/expl is=be/VERB/0/root not/PART/2/advmod time/NOUN/2/nsubj',
      '[not[time be agent(is,time)]]',
    ],
    [
      'by "without"',
      'tea/NOUN/0/root without/ADP/3/case sugar/NOUN/1/nmod',
      '[tea not[sugar with(tea,sugar)]]',
    ],
    [
      'covers "or"',
      'never/ADV/2/advmod crush/VERB/0/root or/CCONJ/4/cc chew/VERB/2/conj',
      '[not[or[crush agent(crush,_)][chew agent(chew,_)]]]',
    ],
    [
      'stops at "and"',
      'Ana/PROPN/3/nsubj never/ADV/3/advmod eats=eat/VERB/0/root and/CCONJ/5/cc sleeps=sleep/VERB/3/conj',
      '[ana not[eat agent(eats,ana)] sleep agent(sleeps,ana)]',
    ],
    [
      'by "neither ... nor" is one',
      'neither/CCONJ/2/cc:preconj Ana/PROPN/5/nsubj nor/CCONJ/4/cc Eva/PROPN/2/conj rests=rest/VERB/0/root',
      '[not[or[ana][eva] rest agent(rests,ana)]]',
    ],
    [
      'leaves a reason outside',
      'Ana/PROPN/3/nsubj never/ADV/3/advmod ran=run/VERB/0/root because/SCONJ/6/mark snow/NOUN/6/nsubj fell=fall/VERB/3/advcl',
      '[ana not[run agent(ran,ana) because(ran,_)] prop[snow fall agent(fell,snow)]]',
    ],
    [
      'outranks "all" in "not all"',
      'not/PART/2/advmod all/DET/3/det pills=pill/NOUN/4/nsubj work/VERB/0/root',
      '[not[imp[pill][work agent(work,pills)]]]',
    ],
    [
      'is absent from "not only"',
      'not/PART/2/advmod only/ADV/3/advmod cheap/ADJ/0/root',
      '[cheap not_only]',
    ],
  ])('%s', check);
});

describe('conditions and questions', () => {
  test.each([
    [
      'if',
      'if/SCONJ/3/mark pain/NOUN/3/nsubj lasts=last/VERB/4/advcl rest/VERB/0/root',
      '[imp[pain last agent(lasts,pain)][rest agent(rest,_)]]',
    ],
    [
      'unless',
      'walk/VERB/0/root unless/SCONJ/3/mark dizzy/ADJ/1/advcl',
      '[imp[not[dizzy]][walk agent(walk,_)]]',
    ],
    [
      '"if" for "whether"',
      'ask/VERB/0/root if/SCONJ/4/mark pain/NOUN/4/nsubj lasts=last/VERB/1/ccomp',
      '[ask agent(ask,_) prop[pain last agent(lasts,pain)] theme(ask,_)]',
    ],
    [
      'every',
      'Ana/PROPN/2/nsubj took=take/VERB/0/root every/DET/4/det pill/NOUN/2/obj',
      '[ana imp[pill][take agent(took,ana) patient(took,pill)]]',
    ],
    [
      'a wh-question',
      'which/DET/2/det pill/NOUN/3/nsubj works=work/VERB/0/root ?/PUNCT/3/punct',
      '[whq[pill][work agent(works,pill)]]',
    ],
    [
      'a question from a lower clause',
      'what/PRON/4/obj nurses=nurse/NOUN/3/nsubj want/VERB/0/root take/VERB/3/xcomp ?/PUNCT/3/punct',
      '[whq[what][nurse want agent(want,nurses) prop[take agent(take,nurses) patient(take,what)] theme(want,_)]]',
    ],
    [
      'an indirect question',
      'say/VERB/0/root who/PRON/3/nsubj called=call/VERB/1/ccomp',
      '[say agent(say,_) prop[whq[who][call agent(called,who)]] theme(say,_)]',
    ],
    [
      'a yes-or-no question',
      'is/AUX/3/cop pain/NOUN/3/nsubj mild/ADJ/0/root ?/PUNCT/3/punct',
      '[whq[][pain mild]]',
    ],
  ])('%s', check);
});
