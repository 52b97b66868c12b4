import pytest

from cotejo_training.sentence import Sentence, Word
from cotejo_training.spanish.agreement import agreement


def sentence(*rows):
    words = [Word(form, 0, 0, form, upos, None, head, label) for form, upos, head, label in rows]
    return Sentence("", words, "document")


def test_a_worked_example():
    gold = sentence(
        ("se", "PRON", 2, "expl:pv"),
        ("va", "VERB", 0, "root"),
        ("a", "ADP", 5, "case"),
        ("el", "DET", 5, "det"),
        ("mar", "NOUN", 2, "obl"),
    )
    converted = sentence(
        ("se", "PRON", 2, "expl:pass"),
        ("va", "AUX", 0, "root"),
        ("al", "ADP", 4, "case"),
        ("mar", "NOUN", 2, "obj"),
    )
    # Nine words in all, with three pairs; "va" and "mar" each have one fault.
    assert agreement([converted], [gold]) == pytest.approx(
        {"words": 600 / 9, "UPOS": 400 / 9, "lemmas": 600 / 9, "UAS": 600 / 9, "LAS": 400 / 9}
    )


def test_sentences_divided_differently_cost_only_the_arc_between_them():
    gold = [sentence(("ven", "VERB", 0, "root")), sentence(("mira", "VERB", 0, "root"))]
    converted = [sentence(("ven", "VERB", 0, "root"), ("mira", "VERB", 1, "conj"))]
    scores = agreement(converted, gold)
    assert (scores["words"], scores["UAS"]) == (100, 50)
