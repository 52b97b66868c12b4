"""The one shape that every corpus is read into.

A layer that a corpus lacks is None, which differs from a layer that is empty.
Spans count words, start inclusive and end exclusive.
"""

from dataclasses import dataclass
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int
    label: str


class Frame(NamedTuple):
    """A verb and its PropBank arguments (A0-A5, AM-TMP and so on)."""

    predicate: int
    arguments: list[Span]


@dataclass
class Word:
    """A syntactic word. The parts of "del" or "dámelo" share their token's offsets."""

    form: str
    start: int
    end: int
    lemma: str | None = None
    upos: str | None = None
    xpos: str | None = None
    head: int | None = None
    """As in CoNLL-U: words count from 1, and 0 is the root."""
    relation: str | None = None


@dataclass
class Sentence:
    text: str
    words: list[Word]
    document: str = ""
    phrases: list[Span] | None = None
    """Constituents above the tags, parents before children, without a root wrapper."""
    entities: list[Span] | None = None
    frames: list[Frame] | None = None
