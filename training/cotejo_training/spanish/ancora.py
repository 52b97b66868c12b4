"""Reads AnCora into sentences with every layer."""

import gzip
from pathlib import Path
from xml.etree.ElementTree import iterparse

from ..sentence import Sentence
from . import layers
from .dependencies import add_dependencies
from .tree import Node, build_tree
from .words import split_words


def read_ancora(treebanks: Path, split: str) -> list[Sentence]:
    sentences: list[Sentence] = []
    with gzip.open(treebanks / "ancora-es" / f"{split}.xml.gz") as file:
        for _, article in iterparse(file):
            if article.tag == "article":
                trees = map(build_tree, article.iter("sentence"))
                sentences += [convert(tree, article.get("id", "")) for tree in trees if tree]
                article.clear()
    return sentences


def convert(tree: Node, document: str = "") -> Sentence:
    text, words = split_words(tree)
    add_dependencies(tree, words)
    return Sentence(
        text,
        words,
        document,
        phrases=layers.phrases(tree),
        entities=layers.entities(tree, words),
        frames=layers.frames(tree, words),
    )
