"""Reads the model-written lists that minimal pairs are made from."""

from functools import cache
from pathlib import Path

LANGUAGES = ("en", "es", "zh", "vi", "ko", "ar", "ru", "pt", "fr")

Term = dict[str, list[str]]
"""One concept's synonyms, by language."""


def _lines(name: str) -> list[str]:
    text = (Path(__file__).parent / "lists" / name).read_text(encoding="utf-8")
    return [line for line in text.splitlines() if not line.startswith("#")]


@cache
def read_terms() -> dict[str, list[Term]]:
    terms: dict[str, list[Term]] = {}
    for line in _lines("terms.txt"):
        if line.startswith("["):
            alike = terms[line.strip("[]")] = []
        else:
            columns = zip(LANGUAGES, line.split("|"), strict=True)
            alike.append({language: cell.split("/") for language, cell in columns})
    return terms


def read_frames() -> list[dict[str, str]]:
    blocks = "\n".join(_lines("frames.txt")).strip().split("\n\n")
    return [dict(zip(LANGUAGES, block.split("\n"), strict=True)) for block in blocks]


@cache
def read_opposites() -> dict[tuple[str, str], list[tuple[str, str]]]:
    """By kind and language, each pair in both directions."""
    opposites = {}
    for line in _lines("opposites.txt"):
        kind, language, rest = line.split(" ", 2)
        pairs = [pair.partition(">")[::2] for pair in rest.split(", ")]
        opposites[kind, language] = pairs + [(second, first) for first, second in pairs]
    return opposites


def read_samples() -> list[tuple[str, str]]:
    """A language's code and a passage in it; twice for a language with two scripts."""
    return [line.partition(" ")[::2] for line in _lines("samples.txt")]
