"""The reference scorer, which reads the exported files alone.

python -m cotejo_training.meaning.scorer MODEL ROWS

ROWS is JSON Lines, or a TSV file with a header, of `output` and any of `source`, `reference` (in
JSON also `references`) and `language`, the output's. It prints each row and its verdict as JSON.
"""

import argparse
import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor

from . import gates
from .comparison import Reading, compare, read
from .encoder import Encoder
from .network import restore
from .pooling import Sides, chances, pool, pool_references
from .sentences import split_sentences

BLOCK = 384


@dataclass
class Verdict:
    """Scores run from 0 to 100, and are None without the texts that they need.

    For each piece, `unsupported` (the output's) and `unrendered` (the source's) give the chance
    that the other text lacks or contradicts it. Without a source, the first reference stands in.
    """

    meaning: float | None
    meaning_qe: float | None
    unsupported: list[float]
    unrendered: list[float]
    risk: float
    gates: dict[str, float]


def blocks(length: int, count: int) -> list[tuple[int, int, int, int]]:
    """For each of `count` even blocks: its start and end, then the same with half a block more."""

    def at(halves: int) -> int:
        return min(length, max(0, halves * length // (2 * count)))

    return [(at(2 * b), at(2 * b + 2), at(2 * b - 1), at(2 * b + 3)) for b in range(count)]


def risk_of(faults: Sequence[Tensor]) -> float:
    return max(float(side.max()) for side in faults)


def calibrate(badness: float, length: int, calibration: Sequence[float]) -> float:
    """`length` is not the output's, so it cannot change the order within a segment."""
    slope, growth, offset = calibration
    size = math.log(min(80, max(8, length)) / 25)
    return 100 / (1 + math.exp(min(50.0, slope * badness + growth * size + offset)))


class Scorer:
    def __init__(self, folder: Path) -> None:
        self.encoder = Encoder(folder)
        self.config: dict[str, Any] = json.loads((folder / "config.json").read_text())["cotejo"]
        self.head = load_file(folder / "head.safetensors")
        self.network = restore(self.head)
        self.read = lru_cache(64)(self._read)

    def _read(self, text: str) -> Reading | None:
        """None for a text without pieces."""
        if not (ids := self.encoder.tokenize(text)[0]):
            return None
        spans = split_sentences([self.encoder.pieces[i] for i in ids])
        encoded = self.encoder.encode([ids[a:b] for a, b in spans], self.config["layers"])
        windows = sorted(encoded, key=lambda window: window[:2])
        vectors = torch.cat([window for _, _, window in windows])
        states = (vectors - self.head["states.mean"]) / self.head["states.deviation"]
        return read(self.encoder, ids, states)

    def _judge_block(self, output: Reading, other: Reading, same: bool) -> list[Tensor]:
        """For each text, pieces × (features, then logits)."""
        found = compare(output, other, same)
        traits = [self.network.describe(text.states)[None] for text in (output, other)]
        masks = [torch.ones(t.shape[:2], dtype=torch.bool) for t in traits]
        sides = []
        for own, near in enumerate((found.near, found.near.T)):
            features, pair = found.features[own], (masks[own], masks[1 - own])
            logits = self.network(features[None], near[None], traits[own], traits[1 - own], pair)
            sides.append(torch.cat([features, logits[0]], 1))
        return sides

    def judge(self, output: Reading, other: Reading, same: bool) -> Sides:
        """The features and the logits of both texts' pieces.

        Long texts are compared block by block, so that the work grows with their length alone.
        """
        lengths = len(output.pieces), len(other.pieces)
        count = min(-(-max(lengths) // BLOCK), *lengths)
        parts: tuple[list[Tensor], list[Tensor]] = [], []
        for spans in zip(*(blocks(length, count) for length in lengths), strict=True):
            judged = self._judge_block(output.part(*spans[0][2:]), other.part(*spans[1][2:]), same)
            for side, (start, end, margin, _) in enumerate(spans):
                parts[side].append(judged[side][start - margin : end - margin])
        first, second = (torch.cat(side) for side in parts)
        return (first[:, :-4], second[:, :-4]), (first[:, -4:], second[:, -4:])

    def _wrong_language(
        self, output: Reading, source: Reading | None, references: list[Reading], language: str
    ) -> float:
        probe = self.head["language.probe"]
        codes = self.config["places"]
        places = [self.head["language.places"][i] for i, c in enumerate(codes) if c == language]
        for reference in references:
            state, count = gates.language_state(reference, source)
            if count > 2:
                places.append(probe @ state)
        state, count = gates.language_state(output, source)
        if places:
            return gates.wrong_language(state, count, torch.stack(places), probe)
        # Without a target, only English for English is surely wrong: other languages have
        # neighbours that the probe cannot tell from them.
        if not source or count < 6:
            return 0.0
        english = self.head["language.places"][codes.index("en")][None]
        states = state, gates.language_state(source, None)[0]
        return 1 - gates.ramp(
            max(gates.language_distance(s, english, probe) for s in states), 0.3, 0.45
        )

    def _score(self, ranker: str, signs: Tensor, length: int, degrees: dict[str, float]) -> float:
        badness = float(self.head[f"ranker.{ranker}"] @ signs)
        score = calibrate(badness, length, self.head[f"calibration.{ranker}"].tolist())
        return score * (1 - 0.95 * max(degrees.values()))

    def score(
        self, output: str, source: str = "", references: Sequence[str] = (), language: str = ""
    ) -> Verdict:
        """`language` is the output's code, without region or script, if it is known."""
        text, origin = self.read(output), self.read(source)
        given = {r: reading for r in references if (reading := self.read(r))}
        models = list(given.values())
        others = [origin, *models] if origin else models
        if not others:
            return Verdict(None, None, [], [], 0.0, {})
        if not text:
            missing = [1.0] * len(others[0].pieces)
            return Verdict(0.0 if models else None, 0.0 if origin else None, [], missing, 1.0, {})

        def degrees(with_references: bool) -> dict[str, float]:
            texts, readings = (list(given), models) if with_references else ([], [])
            return {
                "copied": gates.copied(output, source, texts),
                "repeated": gates.repeated(text, others if with_references else others[:1]),
                "language": self._wrong_language(text, origin, readings, language),
            }

        judged = [self.judge(text, other, other is not origin) for other in others]
        first = pool(*judged[0])
        found = degrees(True)
        meaning = meaning_qe = None
        if origin:
            meaning_qe = self._score("source", first, len(origin.pieces), degrees(False))
        if models:
            signs = pool_references(judged[-len(models) :])
            signs = torch.cat([signs, first]) if origin else signs
            ranker = "both" if origin else "reference"
            meaning = self._score(ranker, signs, len(others[0].pieces), found)
        faults = chances(first, judged[0][1], self.head["suspicion"])
        risk = max(risk_of(faults), *found.values())
        return Verdict(meaning, meaning_qe, faults[0].tolist(), faults[1].tolist(), risk, found)


def _rows(path: Path) -> list[dict[str, Any]]:
    lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
    if path.suffix != ".tsv":
        return [json.loads(line) for line in lines]
    return [dict(zip(lines[0].split("\t"), line.split("\t"), strict=True)) for line in lines[1:]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("rows", type=Path)
    arguments = parser.parse_args()
    scorer = Scorer(arguments.model)
    for row in _rows(arguments.rows):
        references = row.get("references") or [row.get("reference") or ""]
        source, language = row.get("source") or "", row.get("language") or ""
        verdict = scorer.score(row["output"], source, references, language)
        print(json.dumps(row | asdict(verdict), ensure_ascii=False))


if __name__ == "__main__":
    main()
