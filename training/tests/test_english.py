import conllu

from cotejo_training.conllu_reader import to_sentence
from cotejo_training.english.brackets import read_brackets
from cotejo_training.english.ewt import role_name
from cotejo_training.english.gum import mentions, names
from cotejo_training.entity_tags import spans_to_tags, tags_to_spans
from cotejo_training.sentence import Word


def test_parts_of_a_token_share_its_offsets_and_empty_nodes_are_skipped():
    rows = ["1 I", "2-3 don't", "2 do", "3 n't", "3.1 go", "4 ."]
    text = "# text = I don't.\n" + "".join("\t".join(r.split() + ["_"] * 8) + "\n" for r in rows)
    words = to_sentence(conllu.parse(text)[0]).words
    expected = [("I", 0, 1), ("do", 2, 7), ("n't", 2, 7), (".", 7, 8)]
    assert [(word.form, word.start, word.end) for word in words] == expected


def test_brackets_lose_traces_function_tags_and_wrappers():
    tree = "( (TITLE (S (NP-SBJ (-NONE- *)) (VP (VB Take) (NP-1 (DT the) (NN pill))))) )"
    assert read_brackets(tree) == (3, [(0, 3, "S"), (0, 3, "VP"), (1, 3, "NP")])


def test_role_names():
    labels = ["R-ARG0", "C-ARG1-DSP", "ARGM-TMP", "C-V"]
    assert [role_name(label) for label in labels] == ["A0", "A1", "AM-TMP", "V"]


def test_entity_tags():
    spans = tags_to_spans(["I-PER", "B-PER", "I-PER", "I-PER", "O", "I-MISC"])
    assert spans == [(0, 1, "PER"), (1, 4, "PER"), (5, 6, "MISC")]
    assert spans_to_tags(spans, 6) == ["S-PER", "B-PER", "I-PER", "E-PER", "O", "O"]


def test_names_leave_out_titles_articles_and_inner_names():
    rows = [
        ("Dr.", "NNP", 2, "nmod:desc", "Entity=(1-person-new"),
        ("Ana", "NNP", 0, "root", "_"),
        ("Ruiz", "NNP", 2, "flat", "_"),
        ("of", "IN", 6, "case", "_"),
        ("the", "DT", 6, "det", "Entity=(2-organization-new"),
        ("Bank", "NNP", 2, "nmod", "_"),
        ("of", "IN", 8, "case", "_"),
        ("Spain", "NNP", 6, "nmod", "Entity=(3-place-new)2)1)|SpaceAfter=No"),
    ]
    words = [
        Word(form, 0, 0, form, "PROPN" if tag == "NNP" else "X", tag, head, relation)
        for form, tag, head, relation, _ in rows
    ]
    found = list(mentions([row[-1] for row in rows]))
    assert names(words, found) == [(1, 3, "PER"), (5, 8, "ORG")]
