from cotejo_training.features import feature_keys, word_pieces
from cotejo_training.lemmas import apply_rule, casing_of, collect_rules, shortest_rule
from cotejo_training.sentence import Word


# test/annotate/model/text.test.ts expects the same.
def test_features_count_code_points_and_ignore_how_accents_are_stored():
    keys = ["wcafés-00", "pcaf", "sXxx-00", "10", "200", "3-00", "4s-00"]
    assert feature_keys("Cafe\u0301s-19") == keys
    assert feature_keys("😀a’") == ["w😀a'", "p😀a'", "s😀x'", "1'", "2a'", "3😀a'", "4😀a'"]
    assert word_pieces("Cafés-中", {"cafe": 0, "ca": 1, "##s": 2, "-": 3}) == [0, 2, 3]


def test_a_rule_and_a_casing_rebuild_the_lemma():
    pairs = [("Puede", "poder"), ("iPods", "iPod"), ("i", "I"), ("us", "US"), ("was", "be")]
    for form, lemma in pairs:
        assert apply_rule(form, shortest_rule(form, lemma), casing_of(form, lemma)) == lemma
    assert shortest_rule("Puede", "poder") == ("uede", "oder")


def test_a_short_edit_of_one_word_is_tied_to_that_word():
    pairs = [("cats", "cat"), ("dogs", "dog"), ("pills", "pill"), ("min", "minute")] * 2
    rules = collect_rules(Word(form, 0, 0, lemma) for form, lemma in pairs)
    assert rules == [("", ""), ("min", "minute"), ("s", "")]
