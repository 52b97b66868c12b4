"""WikiGold's named entities. The corpus has no splits, and all of it is training data."""

import gzip
from pathlib import Path

from ..entity_tags import tags_to_spans
from ..sentence import Sentence, Word


def read_wikigold(treebanks: Path) -> list[Sentence]:
    content = gzip.decompress((treebanks / "wikigold" / "test.conll.gz").read_bytes()).decode()
    sentences = []
    for block in content.strip().split("\n\n"):
        forms, tags = zip(*(line.split(" ") for line in block.split("\n")), strict=True)
        if forms[0] == "-DOCSTART-":
            continue
        words, start = [], 0
        for form in forms:
            words.append(Word(form, start, start + len(form)))
            start += len(form) + 1
        sentences.append(Sentence(" ".join(forms), words, entities=tags_to_spans(tags)))
    return sentences
