"""Fits the linear probe that places a text among languages, and finds each language's place."""

from pathlib import Path
from random import Random

import torch
from torch import Tensor

from .comparison import read
from .corpora import read_talk_pages
from .encoder import WINDOW
from .examples import Labeller
from .gates import language_state
from .store import LAYERS
from .wordlists import read_samples

TEXTS_OF_A_LANGUAGE = 300
RIDGE = 0.03


def _encode_state(labeller: Labeller, text: str) -> Tensor:
    encoder, (mean, deviation) = labeller.data.encoder, labeller.statistics
    ids = encoder.tokenize(text)[0][:WINDOW]
    [(_, _, vectors)] = encoder.encode([ids], LAYERS[:1])
    return language_state(read(encoder, ids, (vectors - mean[:1]) / deviation[:1]), None)[0]


def fit_languages(labeller: Labeller, shared: Path, seed: int) -> tuple[Tensor, list[str], Tensor]:
    """The probe; then codes, and a place for each. A code may have several places."""
    random = Random(seed)
    texts: dict[str, set[str]] = {}
    for rows in labeller.data.rows.values():
        for row in rows:
            if row.part == "train" and not row.marks and len(labeller.data.ids(row.output)) > 5:
                texts.setdefault(row.pair.split("-")[1], set()).add(row.output)
                texts.setdefault(row.pair.split("-")[0], set()).add(row.source)
    states = {
        language: [
            language_state(labeller.reading(text), None)[0]
            for text in random.choices(sorted(texts[language]), k=TEXTS_OF_A_LANGUAGE)
        ]
        for language in sorted(texts)
    }
    for language in ("cs", "ja"):
        talk = read_talk_pages(shared, language, TEXTS_OF_A_LANGUAGE)
        states[language] = [_encode_state(labeller, text) for text in talk]
    grouped = torch.stack([torch.stack(alike) for alike in states.values()])
    inputs = grouped.flatten(0, 1) - grouped.mean((0, 1))
    targets = torch.eye(len(states)).repeat_interleave(TEXTS_OF_A_LANGUAGE, 0)
    spread = inputs.T @ inputs / len(inputs) + RIDGE * torch.eye(inputs.shape[1])
    probe = torch.linalg.solve(spread, inputs.T @ targets / len(inputs)).T
    samples = read_samples()
    sampled = torch.stack([_encode_state(labeller, text) for _, text in samples])
    places = torch.cat([grouped.mean(1), sampled]) @ probe.T
    return probe, [*states, *(language for language, _ in samples)], places
