"""What each language's model is trained on."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from .english.craft import read_craft
from .english.ewt import read_ewt
from .english.gum import read_gum
from .english.wikigold import read_wikigold
from .excerpts import under_phrase
from .instructions import instructions
from .sentence import Sentence
from .spanish.ancora import read_ancora

Corpora = list[tuple[list[Sentence], float]]
"""Each corpus with the share of it that an epoch sees."""


@dataclass
class Language:
    training: Callable[[Path], Corpora]
    development: Callable[[Path], list[Sentence]]
    pieces_from: str
    root: str
    epochs: int
    emphasis: dict[str, float]
    """Loss weights of sparse layers, which would get too little of the encoder otherwise."""


def _english(treebanks: Path) -> Corpora:
    return [
        (read_ewt(treebanks, "train"), 1),
        (read_gum(treebanks, "train"), 0.7),
        (read_wikigold(treebanks), 0.6),
        (read_craft(treebanks, "train"), 0.13),
    ]


def _spanish(treebanks: Path) -> Corpora:
    ancora = read_ancora(treebanks, "train")
    questions = [s for s in ancora if s.words[-1].form == "?" and len(s.words) < 25]
    made = instructions(ancora, Random(0))
    return [(_rooted(ancora), 1), (_rooted(questions), 1), (_rooted(made), 0.35)]


def _rooted(sentences: list[Sentence]) -> list[Sentence]:
    return [under_phrase(sentence, "sentence") for sentence in sentences]


LANGUAGES = {
    "en": Language(
        _english,
        lambda path: read_ewt(path, "dev"),
        "google-bert/bert-base-uncased",
        "FRAG",
        32,
        {"entity": 3},
    ),
    "es": Language(
        _spanish,
        lambda path: _rooted(read_ancora(path, "dev")),
        "google-bert/bert-base-multilingual-cased",
        "sentence",
        12,
        {"entity": 2, "role": 2},
    ),
}
