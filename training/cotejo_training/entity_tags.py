"""Named entities as one tag for each word."""

from collections.abc import Sequence

from .sentence import Span

NAME_TYPES = ("PER", "LOC", "ORG")
ENTITY_TAGS = ["O"] + [f"{place}-{kind}" for kind in NAME_TYPES for place in "BIES"]


def tags_to_spans(tags: Sequence[str]) -> list[Span]:
    """Reads IO and IOB2 tags."""
    spans: list[Span] = []
    for position, tag in enumerate(tags):
        if tag.startswith("I-") and spans and spans[-1][1:] == (position, tag[2:]):
            spans[-1] = spans[-1]._replace(end=position + 1)
        elif tag != "O":
            spans.append(Span(position, position + 1, tag[2:]))
    return spans


def spans_to_tags(spans: list[Span], length: int) -> list[str]:
    """Tags a name's words as Beginning, Inside, End or Single."""
    tags = ["O"] * length
    for start, end, kind in spans:
        if kind in NAME_TYPES:
            places = "S" if end - start == 1 else "B" + "I" * (end - start - 2) + "E"
            tags[start:end] = [f"{place}-{kind}" for place in places]
    return tags
