"""Failures that a multilingual encoder cannot see: a copy, a loop, and the wrong language.

Each function gives a degree from 0, no sign of it, to 1, certain.
"""

import unicodedata
from collections.abc import Sequence

import regex
import torch
from torch import Tensor

from .comparison import LETTER, Reading

WORD = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]|[^\P{L}\p{Han}\p{Hiragana}\p{Katakana}]+")
NOT_PROSE = regex.compile(r"[!-~]*(?:://|www\.|@)[!-~]*|<[^<>]*>|\p{M}")
PLAIN = regex.compile(r"\p{Lo}|\p{Ll}\p{L}{2}")
LOOP_REACH = 128


def ramp(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


def _words(text: str) -> list[str]:
    return WORD.findall(NOT_PROSE.sub("", unicodedata.normalize("NFKC", text)))


def copied(output: str, source: str, references: Sequence[str]) -> float:
    """Whether the words that should have been translated are the source's own."""
    words = _words(output)
    if references:
        kept = {word.lower() for text in references for word in _words(text)}
        telling = [word for word in words if word.lower() not in kept]
    else:
        # Names, units and single words are often rightly the same in both languages.
        telling = [word for word in words if PLAIN.match(word)] if len(words) > 1 else []
        if not telling and len(words) > 5:
            telling = words
    if not telling:
        return 0.0
    known = {word.lower() for word in _words(source)}
    count = sum(word.lower() in known for word in telling)
    translated = sum(word.lower() not in known for word in words)
    return ramp(count / max(count + translated, 0.4 * len(words)), 0.7, 0.95)


def _repetition(pieces: Sequence[str]) -> float:
    """The share of runs of three pieces that occurred shortly before."""
    last: dict[tuple[str, ...], int] = {}
    repeats = 0
    for at in range(len(pieces) - 2):
        run = tuple(pieces[at : at + 3])
        repeats += run in last and at - last[run] <= LOOP_REACH
        last[run] = at
    return repeats / max(1, len(pieces) - 2)


def repeated(output: Reading, others: Sequence[Reading]) -> float:
    excess = _repetition(output.pieces) - max(_repetition(other.pieces) for other in others)
    ratio = len(output.pieces) / max(len(other.pieces) for other in others)
    return ramp(excess, 0.15, 0.4) * max(ramp(ratio, 1.1, 1.5), ramp(excess, 0.4, 0.6))


def language_state(text: Reading, source: Reading | None) -> tuple[Tensor, int]:
    """The mean layer 4 of the pieces with letters that the source lacks; how many differ."""
    borrowed = set(source.pieces if source else ())
    own = [at for at, p in enumerate(text.pieces) if LETTER.search(p) and p not in borrowed]
    return text.states[own, 0].sum(0) / max(1, len(own)), len({text.pieces[at] for at in own})


def language_distance(state: Tensor, expected: Tensor, probe: Tensor) -> float:
    """To the nearest expected language. Two languages that the probe knows are about 1.4 apart."""
    return float(torch.cdist((probe @ state)[None], expected).min())


def wrong_language(state: Tensor, count: int, expected: Tensor, probe: Tensor) -> float:
    """A few pieces are weak evidence, so they must be further off."""
    low = 0.55 + 1.5 / max(1, count)
    return ramp(language_distance(state, expected, probe), low, low + 0.25) if count > 2 else 0.0
