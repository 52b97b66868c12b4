"""Keeps the encoder's vectors on disk, so that heads can be trained without running it again."""

from collections.abc import Iterable
from pathlib import Path

import numpy
import torch
from torch import Tensor

from .corpora import Row
from .encoder import WIDTH, Encoder

LAYERS = (4, 8, 10, 12)


def texts_of(rows: Iterable[Row]) -> list[str]:
    return sorted({text for row in rows for text in (row.source, row.output, row.reference)})


class Store:
    """Encodes the texts unless `stem` already names their vectors."""

    def __init__(self, encoder: Encoder, texts: list[str], stem: Path) -> None:
        self.index = {text: at for at, text in enumerate(texts)}
        self.ids = [encoder.tokenize(text)[0] for text in texts]
        self.starts = numpy.cumsum([0, *map(len, self.ids)])
        values, scales = stem.with_suffix(".values.npy"), stem.with_suffix(".scales.npy")
        if not scales.exists():
            self._fill(encoder, values, scales)
        self.values, self.scales = numpy.load(values), numpy.load(scales)
        if len(self.scales) != self.starts[-1]:
            raise ValueError(f"{scales} was made from other texts: delete it")

    def _fill(self, encoder: Encoder, values_path: Path, scales_path: Path) -> None:
        shape = (int(self.starts[-1]), len(LAYERS), WIDTH)
        values = numpy.lib.format.open_memmap(values_path, "w+", numpy.int8, shape)
        scales = numpy.zeros((*shape[:2], 1), numpy.float32)
        for index, first, vectors in encoder.encode(self.ids, LAYERS):
            start = self.starts[index] + first
            scale = vectors.abs().amax(-1, keepdim=True) / 127
            values[start : start + len(vectors)] = (vectors / scale).round().to(torch.int8).numpy()
            scales[start : start + len(vectors)] = scale.numpy()
        values.flush()
        # Written last, so that an interrupted pass is run again.
        numpy.save(scales_path, scales)

    def vectors(self, text: str) -> Tensor:
        """Pieces × layers × width."""
        at = self.index[text]
        span = slice(self.starts[at], self.starts[at + 1])
        return torch.from_numpy(self.values[span] * self.scales[span])
