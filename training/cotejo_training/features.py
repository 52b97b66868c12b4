"""What the network sees of a word. src/annotate/model/features.ts does the same."""

import unicodedata
from collections.abc import Mapping

import regex

MAX_CHARACTERS = 40
MAX_PIECES = 6
WORD_SLOTS = 3
"""The first features of a word are summed into one vector, and its suffixes into another."""

_PLAIN_MARKS = str.maketrans("‘’´`“”„«»–—", '\'\'\'\'"""""--')


def plain(form: str) -> str:
    return unicodedata.normalize("NFC", form)[:MAX_CHARACTERS].translate(_PLAIN_MARKS)


def feature_keys(form: str) -> list[str]:
    written = regex.sub(r"\p{Nd}", "0", plain(form))
    lower = written.lower()
    shape = regex.sub(r"\p{Lu}", "X", regex.sub(r"[\p{Ll}\p{Lo}]", "x", written))
    shape = regex.sub(r"(.)\1{2,}", r"\1\1", shape)[:8]
    suffixes = [f"{length}{lower[-length:]}" for length in (1, 2, 3, 4)]
    return [f"w{lower}", f"p{lower[:3]}", f"s{shape}", *suffixes]


def fold(text: str) -> str:
    """Word pieces have neither case nor accents."""
    return regex.sub(r"\p{M}", "", unicodedata.normalize("NFD", text.lower()))


def word_pieces(form: str, ids: Mapping[str, int]) -> list[int]:
    """Longest match first, as in BERT. A character that no piece has is skipped."""
    found: list[int] = []
    for part in regex.findall(r"[\p{L}\p{N}]+|[^\p{L}\p{N}]", fold(plain(form))):
        start = 0
        while start < len(part):
            mark = "##" if start else ""
            end = len(part)
            while end > start and mark + part[start:end] not in ids:
                end -= 1
            if end > start:
                found.append(ids[mark + part[start:end]])
            start = max(end, start + 1)
    return found[:MAX_PIECES]
