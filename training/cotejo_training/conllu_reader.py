"""Reads CoNLL-U treebanks."""

import gzip
from collections.abc import Iterator
from pathlib import Path

import conllu

from .sentence import Sentence, Word


def read_conllu(path: Path) -> list[Sentence]:
    return [to_sentence(tokens) for tokens in read_token_lists(path)]


def read_token_lists(path: Path) -> Iterator[conllu.TokenList]:
    # Features and enhanced dependencies are not used, and parsing them is most of the time.
    unparsed = dict.fromkeys(("feats", "deps", "misc"), lambda line, column: line[column])
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from conllu.parse_incr(file, field_parsers=unparsed)


def to_sentence(tokens: conllu.TokenList) -> Sentence:
    """Words that spell their multiword token ("do", "n't") still share its offsets."""
    text = tokens.metadata["text"]
    words: list[Word] = []
    start = end = last_part = 0
    for token in tokens:
        number = token["id"]
        is_range = isinstance(number, tuple)
        if is_range and number[1] == ".":
            continue
        if is_range or number > last_part:
            start = text.index(token["form"], end)
            end = start + len(token["form"])
        if is_range:
            last_part = number[2]
            continue
        layers = (token[column] for column in ("lemma", "upos", "xpos", "head", "deprel"))
        words.append(Word(token["form"], start, end, *layers))
    return Sentence(text, words, tokens.metadata.get("sent_id", "").rpartition("-")[0])
