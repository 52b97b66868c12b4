from random import Random

from cotejo_training.excerpts import attach, excerpt, single_word
from cotejo_training.instructions import instructions, regular_command
from cotejo_training.noise import add_noise, without_words
from cotejo_training.sentence import Frame, Sentence, Span, Word
from cotejo_training.trees import build_tree, chains, role_candidates


def heads(sentence):
    return [word.head for word in sentence.words]


def test_removing_words_moves_every_layer_and_keeps_heads(sentence):
    result = without_words(sentence, [False, True, True, False, False, True])
    assert heads(result) == [2, 0, 4, 2]
    assert result.phrases == [(0, 4, "S"), (0, 1, "NP"), (1, 4, "VP"), (2, 4, "NP")]
    assert result.frames == [(1, [(0, 1, "AM-DIS"), (2, 4, "A1")])]


def test_noise_covers_case_and_punctuation_and_spares_the_original(sentence):
    random = Random(0)
    seen = {" ".join(w.form for w in add_noise(sentence, random).words) for _ in range(500)}
    assert {"Ana , take the pill .", "ana take the pill", "Ana , take pill ."} <= seen
    assert [word.form for word in sentence.words] == ["Ana", ",", "take", "the", "pill", "."]


def test_an_excerpt_is_one_tree_and_can_be_added_to(sentence):
    assert excerpt(sentence, 1, 4) is None
    clause = excerpt(sentence, 2, 5)
    result = attach(clause, single_word("never", "ADV", "RB"), "advmod", before=True, role="AM-NEG")
    assert heads(result) == [2, 0, 4, 2]
    assert result.frames == [(1, [(2, 4, "A1"), (0, 1, "AM-NEG")])]
    assert clause.frames == [(0, [(1, 3, "A1")])]


def test_chains_join_phrases_over_the_same_words():
    phrases = [Span(0, 2, "S"), Span(0, 2, "VP")]
    assert chains(phrases, 3, "FRAG") == [(0, 3, "FRAG"), (0, 2, "S+VP")]


# test/annotate/model/decode.test.ts expects the same.
def test_candidates_are_the_sisters_along_the_path():
    tree = build_tree([(0, 5, 1), (0, 1, 1), (1, 4, 1), (2, 4, 1)])
    found = [(c.phrase.start, c.phrase.end, c.place) for c in role_candidates(tree, 1)]
    assert found == [(2, 4, 1), (0, 1, 10), (4, 5, 11)]


def test_regular_commands_keep_their_sound():
    verbs = ["tomar", "aplicar", "tragar", "utilizar", "beber"]
    assert [*map(regular_command, verbs)] == ["tome", "aplique", "trague", "utilice", "beba"]


def test_an_infinitive_clause_becomes_a_command():
    words = [
        Word("si", 0, 0, "si", "SCONJ", "cs", 2, "mark"),
        Word("quiere", 0, 0, "querer", "VERB", "vmip", 0, "root"),
        Word("respirar", 0, 0, "respirar", "VERB", "vmn", 2, "xcomp"),
        Word("bien", 0, 0, "bien", "ADV", "rg", 3, "advmod"),
    ]
    phrases = [Span(0, 4, "S"), Span(2, 4, "S"), Span(2, 3, "infinitiu")]
    source = Sentence("", words, phrases=phrases, frames=[Frame(2, [Span(3, 4, "AM-MNR")])])
    made = instructions([source] * 300, Random(0))
    texts = {" ".join(word.form for word in sentence.words) for sentence in made}
    assert {
        "Respire bien .",
        "No respires bien .",
        "Respire bien si quiere respirar bien .",
    } <= texts
    assert all(heads(sentence).count(0) == 1 for sentence in made)
