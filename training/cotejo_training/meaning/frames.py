"""Fills sentence frames in nine languages, so that two fillings differ in exactly one fact."""

from dataclasses import dataclass
from random import Random

import regex

from .corpora import Mark, Row
from .wordlists import LANGUAGES, Term, read_frames, read_terms

SLOT = regex.compile(r"<([a-z]+)(\d?)>|\{(2:)?([^}]*)\}")
WORDING = regex.compile(r"\[([^\]]*)\]")
FILLINGS = 44
DEV_EVERY = 6


@dataclass
class Filled:
    text: str
    spans: dict[str, list[tuple[int, int]]]


def _choices(frame: str, held_out: bool) -> dict[str, list[int]]:
    """What each slot may take. Training never sees every sixth term of a long list."""
    choices = {}
    for heading, number, second, options in SLOT.findall(frame):
        if heading == "number":
            choices[heading] = [*range(2, 31), 45, 48, 50, 60, 72, 75, 100, 125, 250, 500]
        elif heading:
            count = len(read_terms()[heading])
            unseen = [i for i in range(count) if count > 12 and i % DEV_EVERY == 2]
            seen = [i for i in range(count) if i not in unseen]
            choices[heading + number] = unseen if held_out and len(unseen) > 3 else seen
        else:
            choices[second or "1:"] = list(range(options.count("|") + 1))
    return choices


def fill(frame: str, language: str, facts: dict[str, int], random: Random) -> Filled:
    frame = WORDING.sub(
        lambda m: random.choice(m[1].split("/")), random.choice(frame.split(" // "))
    )
    text, end = "", 0
    spans: dict[str, list[tuple[int, int]]] = {}
    for match in SLOT.finditer(frame):
        heading, number, second, options = match.groups("")
        slot = heading + number if heading else second or "1:"
        if heading == "number":
            word = str(facts[slot])
        elif heading:
            term: Term = read_terms()[heading][facts[slot]]
            word = random.choice(term[language])
        else:
            word = options.split("|")[facts[slot]]
        text += frame[end : match.start()]
        spans.setdefault(slot, []).append((len(text), len(text) + len(word)))
        text, end = text + word, match.end()
    text += frame[end:]
    return Filled(text[:1].upper() + text[1:], spans)


def _rows(frame: dict[str, str], name: str, part: str, random: Random) -> list[Row]:
    choices = _choices(frame["en"], part == "dev")
    first = {slot: random.choice(values) for slot, values in choices.items()}
    slot = random.choice([s for s in choices for _ in range(2 if s == "1:" else 1)])
    taken = {value for other, value in first.items() if other.rstrip("23") == slot.rstrip("23")}
    second = first | {slot: random.choice([v for v in choices[slot] if v not in taken])}
    kind = "number" if slot in ("number", "count") else "choice" if ":" in slot else "term"
    languages = ["en", *random.sample(LANGUAGES[1:], 4)]
    versions = [
        {language: fill(frame[language], language, facts, random) for language in languages}
        for facts in (first, second)
    ]
    rows = []
    for language in languages:
        origin = random.choice(languages[1:]) if language == "en" else "en"
        # Each version is right once and wrong once, so that no text gives its label away.
        for right, facts in enumerate((first, second)):
            source = versions[right][origin]
            reference = fill(frame[language], language, facts, random)
            if random.random() < 0.5 and language != "en":
                reference = Filled("", {})
            group = f"{name}/{language}/{right}"
            for index, version in enumerate(versions):
                output = version[language]
                row = Row(f"{origin}-{language}", part, group, source.text, output.text)
                row.reference, row.kind = reference.text, "faithful"
                if index != right:
                    sides = {"source": source, "output": output, "reference": reference}
                    row.kind, row.score = kind, -5
                    row.marks = [
                        Mark(side, *span)
                        for side, filled in sides.items()
                        for span in filled.spans.get(slot, [])
                    ]
                rows.append(row)
    return rows


def frame_rows(random: Random) -> list[Row]:
    """Every sixth frame is for `dev`."""
    return [
        row
        for index, frame in enumerate(read_frames())
        for filling in range(FILLINGS)
        for row in _rows(
            frame, f"{index}/{filling}", "dev" if index % DEV_EVERY == 4 else "train", random
        )
    ]
