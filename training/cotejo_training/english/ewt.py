"""The English Web Treebank, whose layers come from three releases."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from ..conllu_reader import read_token_lists, to_sentence
from ..entity_tags import tags_to_spans
from ..sentence import Frame, Sentence, Span
from .brackets import read_brackets

Rows = list[list[str]]


def read_ewt(treebanks: Path, split: str) -> list[Sentence]:
    """A sentence lacks the layers of a release that divides it into other words."""
    propbank = dict(_blocks(treebanks / "propbank-ewt" / f"{split}.conll.gz"))
    entities = dict(_blocks(treebanks / "uner-en-ewt" / f"{split}.iob2.gz"))
    sentences = []
    for tokens in read_token_lists(treebanks / "ud-en-ewt" / f"{split}.conllu.gz"):
        sentence, name = to_sentence(tokens), tokens.metadata["sent_id"]
        if len(rows := propbank.get(name, [])) == len(sentence.words):
            sentence.phrases = read_brackets("".join(r[5].replace("*", "(X x)") for r in rows))[1]
            sentence.frames = _frames(rows)
        if len(rows := entities.get(name, [])) == len(sentence.words):
            sentence.entities = tags_to_spans([row[2] for row in rows])
        sentences.append(sentence)
    return sentences


def _blocks(path: Path) -> Iterator[tuple[str, Rows]]:
    for block in gzip.decompress(path.read_bytes()).decode().split("\n\n"):
        if name := re.search(r"^# sent_id = (\S+)", block, re.MULTILINE):
            lines = block.strip("\n").split("\n")
            yield name[1], [line.split("\t") for line in lines if not line.startswith("#")]


def _frames(rows: Rows) -> list[Frame]:
    frames = []
    for column in range(8, len(rows[0])):
        spans = _column_spans([row[column] for row in rows])
        verb = next((span.start for span in spans if span.label == "V"), None)
        if verb is not None and rows[verb][4].startswith("VB"):
            roles = [span._replace(label=role_name(span.label)) for span in spans]
            frames.append(Frame(verb, [span for span in roles if span.label != "V"]))
    return frames


def _column_spans(cells: list[str]) -> list[Span]:
    spans = []
    start, label = 0, ""
    for position, cell in enumerate(cells):
        if cell.startswith("("):
            start, label = position, cell.strip("(*)")
        if cell.endswith(")"):
            spans.append(Span(start, position + 1, label))
    return spans


def role_name(label: str) -> str:
    """ "R-ARG0" becomes "A0", and "ARGM-TMP" "AM-TMP"."""
    return re.sub(r"^[CR]-|-DSP$", "", label).replace("ARG", "A")
