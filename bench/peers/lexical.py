"""Times peers on every system of a bed: lexical.py BED PEER... prints CPU milliseconds as JSON."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import cast

import bleuscore
import fastchrf
import jiwer
from rapidfuzz.distance import Levenshtein
from sacrebleu import BLEU, CHRF, TER

Texts = list[list[str]]

RUNS = 3
# sacreBLEU's TER takes up to a minute on a whole bed.
TER_SEGMENTS = 100
# A run this long is warm for nearly all of its length.
LONG_RUN_SECONDS = 3


def read(folder: Path) -> Texts:
    files = sorted(folder.iterdir())
    return [file.read_text("utf-8").removesuffix("\n").split("\n") for file in files]


def with_sacrebleu(metric: type[BLEU | CHRF | TER]) -> Callable[[Texts, Texts], list[float]]:
    def run(systems: Texts, references: Texts) -> list[float]:
        # References are prepared once, as its command does. A new scorer has no cached tokens.
        scorer = metric(references=references)
        return [scorer.corpus_score(system, None).score for system in systems]

    return run


def with_bleuscore(systems: Texts, references: Texts) -> list[float]:
    by_segment = [list(row) for row in zip(*references, strict=True)]
    results = (bleuscore.compute(references=by_segment, predictions=lines) for lines in systems)
    return [100 * cast(float, result["bleu"]) for result in results]


def with_jiwer(systems: Texts, references: Texts) -> list[float]:
    return [100 * jiwer.wer(references[0], system) for system in systems]


def with_fastchrf(systems: Texts, references: Texts) -> list[float]:
    """It scores only segments, so this is the mean of each segment's best score."""
    outputs, wanted = ([list(row) for row in zip(*x, strict=True)] for x in (systems, references))
    scores = fastchrf.pairwise_chrf(outputs, wanted)
    return [sum(max(row[at]) for row in scores) / len(scores) for at in range(len(systems))]


def with_rapidfuzz(split: Callable[[str], Sequence[str]]) -> Callable[[Texts, Texts], list[float]]:
    def run(systems: Texts, references: Texts) -> list[float]:
        wanted = list(map(split, references[0]))
        edits = (sum(map(Levenshtein.distance, map(split, lines), wanted)) for lines in systems)
        length = sum(map(len, wanted))
        return [100 * count / length for count in edits]

    return run


PEERS: dict[str, Callable[[Texts, Texts], list[float]]] = {
    "bleu": with_sacrebleu(BLEU),
    "chrf": with_sacrebleu(CHRF),
    "ter": lambda *sides: with_sacrebleu(TER)(*([x[:TER_SEGMENTS] for x in y] for y in sides)),
    "bleuscore": with_bleuscore,
    "fastchrf": with_fastchrf,
    "jiwer": with_jiwer,
    "rapidfuzz-words": with_rapidfuzz(lambda text: text.lower().split()),
    "rapidfuzz-characters": with_rapidfuzz(lambda text: text.lower().strip()),
}


def measure(peer: str, systems: Texts, references: Texts) -> dict[str, float | list[float]]:
    seconds: list[float] = []
    while len(seconds) < RUNS and sum(seconds) < LONG_RUN_SECONDS:
        start = time.process_time()
        scores = PEERS[peer](systems, references)
        seconds.append(time.process_time() - start)
    return {"ms": 1000 * min(seconds), "scores": scores}


if __name__ == "__main__":
    bed = Path(sys.argv[1])
    texts = read(bed / "systems"), read(bed / "refs")
    print(json.dumps({peer: measure(peer, *texts) for peer in sys.argv[2:]}))
