"""What can be measured between two encoded texts without any learning."""

import math
import unicodedata
from collections import Counter
from dataclasses import dataclass

import numpy
import regex
import torch
from torch import Tensor
from torch.nn import functional

from .encoder import Encoder

SHARPNESS = 20.0
GRAMS = (2, 5)
NUMBER = regex.compile(r"[0-9]+(?:[.,▁][0-9]{3}(?![0-9]))*")
DIGIT = regex.compile(r"\p{Nd}")
LETTER, CAPITAL = regex.compile(r"\p{L}"), regex.compile(r"\p{Lu}")
VIEWS = 6
FEATURES = 32


@dataclass
class Reading:
    """One text. `states` is pieces × layers × width, standardised; `views` has unit rows."""

    pieces: list[str]
    states: Tensor
    views: Tensor
    shapes: Tensor

    def part(self, start: int, end: int) -> "Reading":
        span = slice(start, end)
        return Reading(self.pieces[span], self.states[span], self.views[:, span], self.shapes[span])


def read(encoder: Encoder, ids: list[int], states: Tensor) -> Reading:
    pieces, index = [encoder.pieces[i] for i in ids], torch.tensor(ids)
    # The last layer spreads the sentence's meaning over its pieces; without it, words stand out.
    distinct = states[:, -1] - 0.8 * states[:, -1].mean(0)
    views = torch.stack([encoder.look_up(index), *states.unbind(1), distinct])
    kinds = [
        [p.startswith("▁"), *(bool(kind.search(p)) for kind in (DIGIT, LETTER, CAPITAL))]
        for p in pieces
    ]
    rarity = -encoder.log_probabilities[index, None] / 10
    shapes = torch.cat([rarity, torch.tensor(kinds)], 1)
    return Reading(pieces, states, functional.normalize(views, dim=-1), shapes)


def fold(piece: str) -> str:
    return DIGIT.sub(lambda match: str(unicodedata.digit(match[0], 0)), piece.lower())


def _surface(own: list[str], other: list[str]) -> Tensor:
    """For each folded piece: its count and its n-grams found in the other text; a stray number."""
    text, other_text = "".join(own), "".join(other)
    lengths = numpy.array([len(piece) for piece in own])
    found = []
    for size in GRAMS:
        before, after = "▁" * (size // 2), "▁" * size
        padded, known = before + text + after, before + other_text + after
        grams = {known[at : at + size] for at in range(len(other_text))}
        found.append([padded[at : at + size] in grams for at in range(len(text))])
    stray = [False] * len(text)
    numbers = {regex.sub("[.,▁]", "", number) for number in NUMBER.findall(other_text)}
    for match in NUMBER.finditer(text):
        if regex.sub("[.,▁]", "", match[0]) not in numbers:
            stray[match.start() : match.end()] = [True] * len(match[0])
    shares = numpy.add.reduceat(numpy.array([*found, stray], float), lengths.cumsum() - lengths, 1)
    shares /= lengths
    counts, other_counts = Counter(own), Counter(other)
    matched = [min(1, other_counts[piece] / counts[piece]) for piece in own]
    return torch.from_numpy(numpy.stack([matched, shares[0], shares[1], shares[2] > 0], 1)).float()


def affinity(cosines: Tensor) -> Tensor:
    """The mean of the views of layers 8 and 10 and of the distinct last layer."""
    return (cosines[2] + cosines[3] + cosines[5]) / 3


def _side(cosines: Tensor, shapes: Tensor, surface: Tensor, whole: list[float]) -> Tensor:
    near = affinity(cosines)
    forward, backward = (SHARPNESS * near).softmax(1), (SHARPNESS * near).softmax(0)
    follows = functional.pad((forward[1:, 1:] * forward[:-1, :-1]).sum(1), (1, 0))
    alignment = [
        backward.sum(1).log1p(),
        (forward * backward).sum(1),
        (forward * (near.amax(0) - near)).sum(1),
        follows,
    ]
    best, aligned = cosines.amax(2), (cosines * forward).sum(2)
    repeated = torch.tensor(whole).expand(len(near), -1)
    return torch.cat([best.T, aligned.T, torch.stack(alignment, 1), surface, shapes, repeated], 1)


@dataclass
class Comparison:
    """`features` holds pieces × FEATURES for each text, and `near` is first × second."""

    features: tuple[Tensor, Tensor]
    near: Tensor


def compare(first: Reading, second: Reading, same_language: bool) -> Comparison:
    cosines = first.views @ second.views.transpose(1, 2)
    near = affinity(cosines)
    folded = [[fold(piece) for piece in text.pieces] for text in (first, second)]
    surfaces = _surface(folded[0], folded[1]), _surface(folded[1], folded[0])
    means = first.states[:, -1].mean(0), second.states[:, -1].mean(0)
    gist = float(functional.cosine_similarity(*means, dim=0))
    covered = float(near.amax(1).mean()), float(near.amax(0).mean())
    ratio = math.log((len(first.pieces) + 2) / (len(second.pieces) + 2))

    def whole(side: int) -> list[float]:
        """The same for every piece of a side."""
        stray_opposite = float(surfaces[1 - side][:, 3].max())
        shortness = len(folded[side]) ** -0.5
        longer = -ratio if side else ratio
        own, opposite = covered[side], covered[1 - side]
        return [same_language, gist, own, opposite, longer, stray_opposite, shortness]

    features = (
        _side(cosines, first.shapes, surfaces[0], whole(0)),
        _side(cosines.transpose(1, 2), second.shapes, surfaces[1], whole(1)),
    )
    return Comparison(features, near)
