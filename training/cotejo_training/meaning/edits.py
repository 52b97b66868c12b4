"""Spoils good translations by one small edit each: swap, negate, renumber, drop or add."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from random import Random

import regex

from .corpora import Mark, Row
from .wordlists import read_opposites, read_terms

WORD = regex.compile(r"\p{Han}{2}|[^\W\d\p{Han}]{4,}|\p{Hangul}{2,}")
NUMBER = regex.compile(r"\d+")
CLAUSE_END = regex.compile(
    r"[,;:.!?،؛]\s+|[，；。：、]|\s(?=(?:and|or|if|but|because|while|y|o|si|e|ou|se|et|und|oder"
    r"|и|или|если|và|hoặc|nếu|또는|أو|إذا)\s)"
)
UNSPACED = ("zh", "ko")


@dataclass(frozen=True)
class Edit:
    start: int
    end: int
    insertion: str

    def apply(self, text: str) -> str:
        return text[: self.start] + self.insertion + text[self.end :]


@cache
def _pattern(phrase: str, language: str) -> regex.Pattern[str]:
    escaped = regex.escape(phrase)
    return regex.compile(escaped if language in UNSPACED else rf"(?<![\w'’]){escaped}(?![\w'’])")


@cache
def _term_pairs(language: str) -> list[tuple[str, str]]:
    return [
        (word, other[language][0])
        for alike in read_terms().values()
        for term in alike
        for word in term.get(language, [])
        if len(word) > 1 and not word.isdigit()
        for other in alike
        if other is not term
    ]


def substitute(
    text: str, language: str, pairs: list[tuple[str, str]], random: Random
) -> Edit | None:
    """Where several pairs match at one place, the longest does: "is not" before "is"."""
    found = [
        Edit(match.start(), match.end(), new)
        for old, new in pairs
        if old in text
        for match in _pattern(old, language).finditer(text)
    ]
    if not found:
        return None
    first = random.choice(found)
    around = [edit for edit in found if edit.start <= first.start and edit.end >= first.end]
    longest = max(edit.end - edit.start for edit in around)
    return random.choice([edit for edit in around if edit.end - edit.start == longest])


def change_number(text: str, random: Random) -> Edit | None:
    if not (numbers := list(NUMBER.finditer(text))):
        return None
    match = random.choice(numbers)
    old = match[0]
    at = random.randrange(len(old))
    changed = old[:at] + str((int(old[at]) + random.randrange(1, 10)) % 10) + old[at + 1 :]
    new = random.choice([changed, changed, old + "0", str(random.randrange(2, 100))])
    return Edit(match.start(), match.end(), new) if int(new) != int(old) else None


def clauses(text: str) -> list[tuple[int, int]]:
    """Spans between marks and conjunctions, of two words or more but not most of the text."""
    cuts = [0, *(match.end() for match in CLAUSE_END.finditer(text)), len(text)]
    spans = zip(cuts, cuts[1:], strict=False)
    return [
        (start, end)
        for start, end in spans
        if len(WORD.findall(text[start:end])) >= 2 and end - start < 0.7 * len(text)
    ]


class Spoiler:
    """Takes the words and clauses that it inserts from other texts of the language."""

    def __init__(self, language: str, texts: Iterable[str], random: Random) -> None:
        self.language, self.random, self.texts = language, random, sorted(set(texts))
        counts = Counter(word for text in self.texts for word in WORD.findall(text))
        self.common = {word for word, _ in counts.most_common(25)}
        self.by_shape: dict[str, list[str]] = {}
        for word, count in counts.items():
            if count > 1 and word not in self.common:
                self.by_shape.setdefault(self._shape(word), []).append(word)

    def _shape(self, word: str) -> str:
        """A like ending tends to keep the sentence grammatical."""
        if self.language in ("zh", "vi") or word[0].isupper():
            return f"{word[0].isupper()}{word.isascii()}"
        return word[-1:] if self.language == "ko" else word[-2:]

    def _swap_word(self, text: str) -> Edit | None:
        if not (words := [m for m in WORD.finditer(text) if m[0] not in self.common]):
            return None
        match = self.random.choice(words)
        new = self.random.choice(self.by_shape.get(self._shape(match[0]), [match[0]]))
        return Edit(match.start(), match.end(), new) if new not in text else None

    def _drop_clause(self, text: str) -> Edit | None:
        if not (spans := clauses(text)):
            return None
        start, end = self.random.choice(spans)
        if end == len(text):
            start, end = len(text[:start].rstrip(" ,;:.،，；。：、")), len(text.rstrip(".。?？"))
        return Edit(start, end, "")

    def _add_clause(self, text: str) -> Edit | None:
        other = self.random.choice(self.texts)
        if other == text or not (spans := clauses(other)):
            return None
        start, end = self.random.choice(spans)
        clause = other[start:end].strip(" ,;:.،，；。：、")
        at = self.random.choice([len(text.rstrip(".。?？")), *(s for s, _ in clauses(text))])
        comma = "，" if self.language == "zh" else ", "
        ending = at >= len(text) - 1
        return Edit(at, at, comma + clause if ending else clause + comma)

    def spoil(self, text: str, count: int) -> list[tuple[str, Edit]]:
        """Up to `count` edits of different kinds."""
        language, random = self.language, self.random

        def listed(kind: str) -> Edit | None:
            return substitute(text, language, read_opposites().get((kind, language), []), random)

        def affirmed() -> Edit | None:
            pairs = read_opposites().get(("negation", language), [])
            return substitute(text, language, pairs[len(pairs) // 2 :], random)

        makers: dict[str, Callable[[], Edit | None]] = {
            "term": lambda: substitute(text, language, _term_pairs(language), random),
            "negation": lambda: affirmed() or listed("negation"),
            "opposite": lambda: listed("opposite"),
            "number": lambda: change_number(text, random),
            "word": lambda: self._swap_word(text),
            "drop": lambda: self._drop_clause(text),
            "add": lambda: self._add_clause(text),
        }
        kinds = random.sample(list(makers), len(makers))
        if random.random() < 0.5:
            kinds.remove("add")
        # Few texts allow these, so they come first.
        if random.random() < 0.7:
            kinds.sort(key=lambda kind: kind not in ("term", "opposite"))
        if affirmed():
            kinds.sort(key=lambda kind: kind != "negation")
        return [(kind, edit) for kind in kinds if (edit := makers[kind]())][:count]


def _narrow(text: str, edit: Edit) -> Edit:
    """Of "is" to "is not", only "not" is new."""
    old, new = text[edit.start : edit.end], edit.insertion
    short, long = sorted((old, new), key=len)
    if short and long.startswith(short + " "):
        return Edit(edit.start + len(short), edit.end, new[len(short) :])
    if short and long.endswith(" " + short):
        return Edit(edit.start, edit.end - len(short), new[: len(new) - len(short)])
    return edit


def spoiled_row(row: Row, original: str, kind: str, edit: Edit) -> Row:
    """`row` with `original`, edited, as its output."""
    edit = _narrow(original, edit)
    marks = [
        Mark("output", edit.start, edit.start + len(edit.insertion)),
        Mark("original", edit.start, edit.end),
    ]
    return replace(
        row, output=edit.apply(original), original=original, kind=kind, marks=marks, score=-5
    )


def edit_rows(good: list[Row], random: Random) -> list[Row]:
    """Each good row, and spoiled copies of its output or of its reference."""
    by_language: dict[str, list[Row]] = {}
    for row in good:
        by_language.setdefault(row.pair.split("-")[1], []).append(row)
    rows = []
    for language, alike in by_language.items():
        spoiler = Spoiler(language, (row.output for row in alike), random)
        for index, row in enumerate(alike):
            row = replace(row, group=f"{language}/{index}", kind="faithful", marks=[], score=0)
            rows.append(row)
            size = len(row.output) * (3 if language in UNSPACED else 1)
            count = (3 if size < 110 else 2 if size < 170 else 1) if size < 260 else 0
            for kind, edit in spoiler.spoil(row.output, count * (2 if len(alike) < 200 else 1)):
                rows.append(spoiled_row(row, row.output, kind, edit))
            # A near copy of the reference that is wrong must lose to a paraphrase that is right.
            if row.reference and size < 170:
                for kind, edit in spoiler.spoil(row.reference, 1):
                    rows.append(spoiled_row(row, row.reference, kind, edit))
    return rows
