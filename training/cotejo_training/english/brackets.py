"""Reads Penn-style bracketed trees."""

import re

from ..sentence import Span

_PIECE = re.compile(r"\(([^\s()]+) ([^\s()]+)\)|\(([^\s()]*)|\)")
# Root wrappers, and CRAFT's nodes for page layout, which are not syntax.
_WRAPPERS = {"", "ROOT", "TOP", "TITLE", "HEADING", "CAPTION", "CIT"}


def read_brackets(tree: str) -> tuple[int, list[Span]]:
    """The number of words, and the phrases without traces, function tags or wrappers."""
    spans: list[Span] = []
    unclosed: list[int] = []
    words = 0
    for piece in _PIECE.finditer(tree):
        tag, _, label = piece.groups()
        if tag is not None:
            words += tag != "-NONE-"
        elif label is not None:
            unclosed.append(len(spans))
            spans.append(Span(words, words, re.split("[-=]", label)[0]))
        else:
            index = unclosed.pop()
            spans[index] = spans[index]._replace(end=words)
    kept = (span for span in spans if span.end > span.start and span.label not in _WRAPPERS)
    # Removing a trace can leave a phrase directly above its own copy.
    return words, list(dict.fromkeys(kept))
