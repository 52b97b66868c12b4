from pathlib import Path

import pytest

from cotejo_training.meaning.scorer import Scorer
from cotejo_training.meaning.wordlists import read_samples

MODEL = Path(__file__).parents[3] / "models" / "meaning"
SOURCE = "Drink plenty of water and call the clinic if the fever comes back."
REFERENCE = "Beba mucha agua y llame a la clínica si vuelve la fiebre."
GOOD = "Tome bastante agua y llame a la clínica si la fiebre regresa."


@pytest.fixture(scope="module")
def scorer():
    return Scorer(MODEL)


def test_the_files_fit_their_limits():
    sizes = [path.stat().st_size for path in MODEL.iterdir()]
    assert max(sizes) < 25e6
    assert sum(sizes) < 60e6


@pytest.mark.parametrize(
    "output",
    [
        "",
        SOURCE,
        " ".join([GOOD] * 3),
        "Trinken Sie viel Wasser und rufen Sie die Klinik an, wenn das Fieber zurückkommt.",
        "El tren de las ocho llegó con retraso a la estación.",
    ],
)
def test_failures_score_low(scorer, output):
    good, bad = (scorer.score(text, SOURCE, [REFERENCE], "es") for text in (GOOD, output))
    assert bad.meaning < 30 < 70 < good.meaning
    assert bad.meaning_qe < 30 < 70 < good.meaning_qe


@pytest.mark.parametrize(
    ("reference", "paraphrase", "wrong"),
    [
        ("Buy the car tomorrow", "Purchase the automobile tomorrow", "Never buy the car tomorrow"),
        (
            "The bridge is 40 metres long.",
            "The length of the bridge is 40 m.",
            "The bridge is 90 metres long.",
        ),
        ("Die Tür ist verschlossen.", "Die Tür ist abgesperrt.", "Die Tür ist nicht verschlossen."),
        ("他明天会来开会。", "明天他将出席会议。", "他明天不会来开会。"),
    ],
)
def test_a_paraphrase_beats_a_near_copy_that_is_wrong(scorer, reference, paraphrase, wrong):
    right, false = (scorer.score(text, references=[reference]) for text in (paraphrase, wrong))
    assert right.meaning > false.meaning
    assert right.meaning_qe is None


def test_a_dropped_clause_is_marked_in_the_source(scorer):
    chances = scorer.score("Beba mucha agua.", SOURCE).unrendered
    spans = scorer.encoder.tokenize(SOURCE)[1]
    threshold = scorer.config["threshold"]
    marked = [
        start for (start, _), chance in zip(spans, chances, strict=True) if chance > threshold
    ]
    assert marked
    assert min(marked) >= SOURCE.index(" and")


def test_the_end_of_a_long_text_counts(scorer):
    samples = dict(read_samples())
    source, output = (" ".join([samples[code]] * 12) for code in ("en", "es"))
    right = scorer.score(f"{output} Faltan 40 días.", f"{source} There are 40 days left.")
    wrong = scorer.score(f"{output} El gato come 95 peces.", f"{source} There are 40 days left.")
    assert len(wrong.unsupported) > 500
    assert wrong.meaning_qe < right.meaning_qe


def test_every_language_survives_the_pruning_of_pieces(scorer):
    english = dict(read_samples())["en"]
    for language, text in read_samples()[1:]:
        assert scorer.score(text, english, language=language).meaning_qe > 40, language
