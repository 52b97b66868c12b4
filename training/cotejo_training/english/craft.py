"""CRAFT's Penn tags and constituency trees."""

import gzip
from pathlib import Path

from ..conllu_reader import read_conllu
from ..sentence import Sentence, Word
from .brackets import read_brackets


def read_craft(treebanks: Path, split: str) -> list[Sentence]:
    """Leaves out the automatic layers, which do not follow Universal Dependencies."""
    folder = treebanks / "craft"
    trees = gzip.decompress((folder / f"{split}.ptb.gz").read_bytes()).decode().splitlines()
    sentences = read_conllu(folder / f"{split}.conllu.gz")
    for sentence, tree in zip(sentences, trees, strict=True):
        sentence.words = [Word(w.form, w.start, w.end, xpos=w.xpos) for w in sentence.words]
        length, phrases = read_brackets(tree)
        sentence.phrases = phrases if length == len(sentence.words) else None
        # Without a proper noun there is no name: this teaches that drugs and genes are none.
        if not any(word.xpos in ("NNP", "NNPS") for word in sentence.words):
            sentence.entities = []
    return sentences
