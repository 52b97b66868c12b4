"""Measures the heads on `dev`, and sets the thresholds of findings there."""

from collections.abc import Sequence

import numpy
import torch
from torch import Tensor

from .fit_ranker import Judged, ordered_pairs, select
from .scorer import calibrate, risk_of

FALSE_ALARMS = 0.07


def agreement(rows: Sequence[Judged], scores: Sequence[float]) -> tuple[float, float]:
    """Pearson over all rows, and accuracy within segments with a tie counting half."""
    pairs, values = ordered_pairs(rows), torch.tensor(scores)
    signs = (values[pairs[:, 0]] - values[pairs[:, 1]]).sign()
    pearson = numpy.corrcoef(scores, [judged.row.score for judged in rows])[0, 1]
    return float(pearson), 50 + 50 * float(signs.mean())


def ranking_figures(
    judged: dict[str, list[Judged]], ranker: str, weights: Tensor, calibration: Tensor
) -> dict[str, float]:
    """Pearson is the mean over language pairs; accuracy pools their pairs of outputs."""
    figures = {}
    for name, everything in judged.items():
        rows, signs = select(everything, ranker, "dev")
        if not rows:
            continue
        scale = calibration.tolist()
        badness = (signs @ weights).tolist()
        scores = [calibrate(b, j.length, scale) for b, j in zip(badness, rows, strict=True)]
        if name != "direct":
            figures[f"{name} accuracy"] = agreement(rows, scores)[1]
        if name in ("biomqm", "wmt20", "direct"):
            pearsons = []
            for pair in sorted({j.row.pair for j in rows}):
                own = [index for index, j in enumerate(rows) if j.row.pair == pair]
                if len(own) > 100:
                    pearsons.append(agreement([rows[i] for i in own], [scores[i] for i in own])[0])
            figures[f"{name} Pearson"] = float(numpy.mean(pearsons))
    return figures


def risks_by_kind(judged: dict[str, list[Judged]]) -> dict[str, list[float]]:
    """The risks of `dev` rows against their sources."""
    risks: dict[str, list[float]] = {}
    for name in ("biomqm", "edits", "frames", "unrelated"):
        for item in judged[name]:
            row = item.row
            if row.part != "dev" or "source" not in item.faults:
                continue
            kind = row.kind
            if name == "biomqm":
                critical = any(mark.severity == 10 for mark in row.marks)
                kind = "critical" if critical else "other" if row.marks else "faithful"
            risks.setdefault(f"{name} {kind}", []).append(risk_of(item.faults["source"]))
    return risks


def finding_threshold(risks: dict[str, list[float]]) -> float:
    faultless = [
        risk for name in ("biomqm", "edits", "frames") for risk in risks[f"{name} faithful"]
    ]
    return round(float(numpy.quantile(faultless, 1 - FALSE_ALARMS)), 3)


def finding_figures(risks: dict[str, list[float]], threshold: float) -> dict[str, float]:
    return {
        f"{kind} ({len(values)} rows), % flagged": 100
        * float(numpy.mean(numpy.array(values) > threshold))
        for kind, values in sorted(risks.items())
    }
