"""Fits the weights that order the outputs of one segment, and then the scale across segments."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy
import torch
from torch import Tensor
from torch.nn import functional

from .corpora import Row
from .examples import Example
from .fit_pieces import UNRANKED
from .pooling import SUSPICION, chances, pool

RANKERS = {"source": ("source",), "reference": ("reference",), "both": ("reference", "source")}
# Each set's weight in the ranking loss. Direct assessments are compared within a language pair.
EMPHASIS = {
    "biomqm": 1.0,
    "wmt20": 1.0,
    "direct": 0.3,
    "edits": 0.05,
    "frames": 0.05,
    "unrelated": 0.05,
}
# A paraphrase was written to differ from the reference, and would teach that overlap tells little.
NOT_SYSTEMS = (*UNRANKED, "Human-P.0")
SHRINKAGE = 0.05
# Raters who mark errors add them up, so long segments score worse; direct assessments do not.
GROWTH = 0.5
# The logits of the scores given to a median rated output, and to one worse than nine in ten.
ANCHORS = (-1.7, -0.7)


@dataclass
class Judged:
    """One row, with the signs and the chances of a fault against each text that it has."""

    row: Row
    signs: dict[str, Tensor]
    faults: dict[str, list[Tensor]]
    length: int


def gather(examples: Sequence[Example], logits: Sequence[tuple[Tensor, Tensor]]) -> list[Judged]:
    rows: dict[int, Judged] = {}
    for example, sides in zip(examples, logits, strict=True):
        judged = rows.setdefault(id(example.row), Judged(example.row, {}, {}, len(sides[1])))
        first, second = (torch.from_numpy(side).float() for side in example.features)
        signs = judged.signs[example.against] = pool((first, second), sides)
        judged.faults[example.against] = chances(signs, sides, SUSPICION)
    return list(rows.values())


def select(rows: Sequence[Judged], ranker: str, part: str) -> tuple[list[Judged], Tensor]:
    """The rows of systems that the ranker can score, and their signs."""
    texts = RANKERS[ranker]
    kept = [
        judged
        for judged in rows
        if judged.row.part == part
        and judged.row.kind not in NOT_SYSTEMS
        and all(text in judged.signs for text in texts)
    ]
    signs = [torch.cat([judged.signs[text] for text in texts]) for judged in kept]
    return kept, torch.stack(signs) if signs else torch.zeros(0)


def ordered_pairs(rows: Sequence[Judged]) -> Tensor:
    """Indices of a better and a worse output of one segment."""
    groups: dict[str, list[int]] = {}
    for index, judged in enumerate(rows):
        groups.setdefault(judged.row.group, []).append(index)
    scores = [judged.row.score for judged in rows]
    pairs = [(a, b) for g in groups.values() for a in g for b in g if scores[a] > scores[b]]
    return torch.tensor(pairs, dtype=torch.long).reshape(-1, 2)


def _neighbours(rows: Sequence[Judged]) -> Tensor:
    """Indices of a clearly better and a worse output of one language pair."""
    order = sorted(range(len(rows)), key=lambda index: rows[index].row.pair)
    pairs = [(a, b) for step in (1, 2, 3) for a, b in zip(order, order[step:], strict=False)]
    pairs += [(b, a) for a, b in pairs]
    return torch.tensor([(a, b) for a, b in pairs if rows[a].row.score > rows[b].row.score + 15])


def fit_ranker(
    judged: dict[str, list[Judged]],
    ranker: str,
    emphasis: dict[str, float] = EMPHASIS,
    shrinkage: float = SHRINKAGE,
) -> Tensor:
    """No weight is negative: no sign of badness can raise a score, on any kind of text."""
    gaps = {}
    for name, everything in judged.items():
        rows, signs = select(everything, ranker, "train")
        if rows:
            pairs = _neighbours(rows) if name == "direct" else ordered_pairs(rows)
            gaps[name] = signs[pairs[:, 1]] - signs[pairs[:, 0]]
    spread = torch.cat([gaps["biomqm"], gaps["wmt20"]]).std(0)
    # Unrelated sentences differ far more than two translations of one.
    gaps = {name: gap / spread / (3 if name == "direct" else 1) for name, gap in gaps.items()}
    weights = torch.zeros(len(spread), requires_grad=True)
    optimizer = torch.optim.Adam([weights], 0.01)
    for _ in range(150):
        loss = shrinkage * weights.square().sum()
        for name, gap in gaps.items():
            loss = loss + emphasis[name] * functional.softplus(-gap @ weights).mean()
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
        weights.data.clamp_(min=0)
    return weights.detach() / spread


def fit_calibration(judged: dict[str, list[Judged]], ranker: str, weights: Tensor) -> Tensor:
    signs = torch.cat([select(judged[name], ranker, "train")[1] for name in ("biomqm", "wmt20")])
    median, poor = numpy.quantile((signs @ weights).numpy(), (0.5, 0.9))
    slope = (ANCHORS[1] - ANCHORS[0]) / (poor - median)
    return torch.tensor([slope, GROWTH, ANCHORS[0] - slope * median]).float()
