"""Compares each output with its source and reference once, and labels the pieces of both."""

import pickle
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy
import torch
from numpy.typing import NDArray
from torch import Tensor

from .comparison import SHARPNESS, Reading, affinity, compare, read
from .corpora import Mark, Row
from .datasets import Data

Array = NDArray[numpy.float16]


@dataclass
class Example:
    """The output and one other text. A label is pieces × (fault, mark); NaN is unknown."""

    row: Row
    against: str
    features: tuple[Array, Array]
    near: Array
    labels: tuple[Array, Array]

    @property
    def texts(self) -> tuple[str, str]:
        return self.row.output, getattr(self.row, self.against)


def state_statistics(data: Data) -> tuple[Tensor, Tensor]:
    """The mean and the deviation of each layer's columns, over a sample of the training text."""
    rows = [row for row in data.rows["biomqm"] + data.rows["direct"] if row.part == "train"]
    states = torch.cat([data.vectors(text) for r in rows[::40] for text in (r.source, r.output)])
    return states.mean(0), states.std(0)


def _covered(spans: list[tuple[int, int]], mark: Mark) -> NDArray[numpy.bool_]:
    return numpy.array([max(start, mark.start) < min(end, mark.end) for start, end in spans], bool)


class Labeller:
    def __init__(self, data: Data, statistics: tuple[Tensor, Tensor]) -> None:
        self.data, self.statistics = data, statistics
        self.reading = lru_cache(256)(self._read)

    def _read(self, text: str) -> Reading:
        mean, deviation = self.statistics
        states = (self.data.vectors(text) - mean) / deviation
        return read(self.data.encoder, self.data.ids(text), states)

    def _marked(self, row: Row, side: str) -> NDArray[numpy.float64]:
        """For each piece, the raters' belief in a major error, and in any error."""
        text = getattr(row, side)
        labels = numpy.zeros((len(self.data.ids(text)), 2))
        if marks := [mark for mark in row.marks if mark.side == side]:
            spans = self.data.encoder.tokenize(text)[1]
            for mark in marks:
                labels[_covered(spans, mark)] += [mark.weight * (mark.severity >= 5), mark.weight]
        return labels.clip(max=1)

    def _orphans(self, row: Row, other: str) -> NDArray[numpy.float64]:
        """How much of each piece of `other` was aligned to what the edit removed."""
        cosines = self.reading(other).views @ self.reading(row.original).views.transpose(1, 2)
        weights = (SHARPNESS * affinity(cosines)).softmax(1).numpy()
        share: NDArray[numpy.float64] = weights @ self._marked(row, "original")
        return ((share - 0.2) / 0.5).clip(0, 1)

    def example(self, name: str, row: Row, against: str) -> Example:
        other = getattr(row, against)
        found = compare(self.reading(row.output), self.reading(other), against == "reference")
        own = self._marked(row, "output")
        opposite = self._orphans(row, other) if row.original else self._marked(row, against)
        if name == "direct":
            own[:], opposite[:] = numpy.nan, numpy.nan
        elif name in ("biomqm", "wmt20"):
            # Raters mark the output, so what a major error left unrendered is not known.
            if row.score < -2:
                opposite[opposite == 0] = numpy.nan
            own[(own[:, 1] > 0) & (own[:, 0] < 0.6), 0] = numpy.nan
            if name == "wmt20" and row.score < -2:
                own[own[:, 0] == 0, 0] = numpy.nan
        elif row.kind != "faithful":
            own[own[:, 1] == 0, 1] = numpy.nan
        if name != "biomqm":
            opposite[:, 1] = numpy.nan
        first, second = (side.half().numpy() for side in found.features)
        labels = own.astype(numpy.float16), opposite.astype(numpy.float16)
        return Example(row, against, (first, second), found.near.half().numpy(), labels)


def load_examples(labeller: Labeller, name: str, runs: Path) -> list[Example]:
    path = runs / f"{name}.examples"
    if not path.exists():
        ids = labeller.data.ids
        examples = [
            labeller.example(name, row, against)
            for row in sorted(labeller.data.rows[name], key=lambda row: row.group)
            for against in ("source", "reference")
            if ids(row.output) and ids(getattr(row, against))
        ]
        path.with_suffix(".part").write_bytes(pickle.dumps(examples))
        path.with_suffix(".part").rename(path)
    loaded: list[Example] = pickle.loads(path.read_bytes())
    return loaded
