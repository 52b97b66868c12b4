"""Times sacreBLEU's paired bootstrap: paired.py BED RESAMPLES prints CPU milliseconds as JSON."""

import json
import logging
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from lexical import Texts, read
from sacrebleu import BLEU, CHRF
from sacrebleu.significance import PairedTest

RUNS = 2


def seconds(systems: Texts, references: Texts, resamples: int) -> float:
    start = time.process_time()
    # As its command does: references are prepared once, and the first system is the baseline.
    metrics = {"bleu": BLEU(references=references), "chrf": CHRF(references=references)}
    named: list[tuple[str, Sequence[str]]] = [(str(i), lines) for i, lines in enumerate(systems)]
    PairedTest(named, metrics, references=None, test_type="bs", n_samples=resamples)()
    return time.process_time() - start


if __name__ == "__main__":
    logging.disable()
    bed = Path(sys.argv[1])
    systems, references = read(bed / "systems"), read(bed / "refs")
    least = min(seconds(systems, references, int(sys.argv[2])) for _ in range(RUNS))
    print(json.dumps({"ms": 1000 * least}))
