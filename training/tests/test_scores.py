from copy import deepcopy

from pytest import approx

from cotejo_training.evaluation.scores import f1, places, separate_parts
from cotejo_training.sentence import Sentence, Span, Word


def test_each_mistake_costs_its_own_layer(sentence):
    ours = deepcopy(sentence)
    ours.words[0].relation = "nsubj"
    ours.words[4].relation = "obj:subtype"
    ours.phrases[2] = Span(2, 6, "VP")
    ours.phrases[3] = Span(4, 5, "NP")
    ours.entities.append(Span(4, 5, "DATE"))
    ours.frames[0].arguments.pop()
    expected = {"UAS": 100, "LAS": 500 / 6, "Constituency": 75, "Entities": 100, "Roles": 200 / 3}
    assert {measure: f1(measure, [ours], [sentence]) for measure in expected} == approx(expected)


def test_a_wrong_token_matches_nothing(sentence):
    ours = deepcopy(sentence)
    ours.words[4].end = ours.words.pop().end
    assert f1("UPOS", [ours], [sentence]) == approx(100 * 2 * 4 / 11)


def test_words_of_one_token():
    sentence = Sentence("don't", [Word("do", 0, 5), Word("n't", 0, 5)])
    assert places(sentence) == [(0, 5, 0), (0, 5, 1)]
    separate_parts(sentence)
    assert places(sentence) == [(0, 2, 0), (2, 5, 0)]
