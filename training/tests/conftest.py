import pytest

from cotejo_training.sentence import Frame, Sentence, Span, Word


@pytest.fixture
def sentence():
    """Ana, take the pill."""
    words = [
        Word("Ana", 0, 3, "Ana", "PROPN", "NNP", 3, "vocative"),
        Word(",", 3, 4, ",", "PUNCT", ",", 1, "punct"),
        Word("take", 5, 9, "take", "VERB", "VB", 0, "root"),
        Word("the", 10, 13, "the", "DET", "DT", 5, "det"),
        Word("pill", 14, 18, "pill", "NOUN", "NN", 3, "obj"),
        Word(".", 18, 19, ".", "PUNCT", ".", 3, "punct"),
    ]
    return Sentence(
        "Ana, take the pill.",
        words,
        phrases=[Span(0, 6, "S"), Span(0, 1, "NP"), Span(2, 5, "VP"), Span(3, 5, "NP")],
        entities=[Span(0, 1, "PER")],
        frames=[Frame(2, [Span(0, 1, "AM-DIS"), Span(3, 5, "A1")])],
    )
