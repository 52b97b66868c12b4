"""Runs the WASM annotator, which needs Node and `npm install` in the repository."""

import json
import subprocess
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..sentence import Frame, Sentence, Span, Word

REPOSITORY = Path(__file__).parents[3]


def annotate(model: Path, texts: list[str]) -> list[tuple[Sentence, list[int]]]:
    """Each text's analysis as one Sentence, however many it holds, and where those end."""
    output = subprocess.run(
        ["node", "--import", "tsx", "scripts/annotate-json.ts", str(model.resolve())],
        cwd=REPOSITORY,
        input=json.dumps(texts).encode(),
        stdout=subprocess.PIPE,
        check=True,
    ).stdout
    return [(_to_sentence(found), found["sentenceEnds"]) for found in json.loads(output)]


def _to_sentence(annotation: dict[str, Any]) -> Sentence:
    text = annotation["text"]
    # JavaScript's offsets count UTF-16 units.
    units = accumulate((1 + (ord(character) > 0xFFFF) for character in text), initial=0)
    offsets = {unit: index for index, unit in enumerate(units)}
    columns = ("forms", "starts", "ends", "lemmas", "upos", "xpos", "heads", "relations")
    rows = zip(*(annotation[column] for column in columns), strict=True)
    words = [
        Word(form, offsets[start], offsets[end], lemma, upos, xpos, head + 1, relation)
        for form, start, end, lemma, upos, xpos, head, relation in rows
    ]
    return Sentence(
        text,
        words,
        phrases=[Span(**span) for span in annotation["constituents"]],
        entities=[Span(**span) for span in annotation["entities"]],
        frames=[
            Frame(frame["predicate"], [Span(**span) for span in frame["arguments"]])
            for frame in annotation["frames"]
        ],
    )
