"""Reads the rated translations and the parallel health text."""

import gzip
import json
import zlib
from dataclasses import dataclass, field
from pathlib import Path

SEVERITY = {"minor": 1.0, "major": 5.0, "critical": 10.0}


@dataclass(frozen=True)
class Mark:
    """A span in code points. `weight` is the belief that it is an error of meaning."""

    side: str
    start: int
    end: int
    weight: float = 1.0
    severity: float = 5.0


@dataclass
class Row:
    """Rows of one `group` translate one source. A higher `score` is better."""

    pair: str
    part: str
    group: str
    source: str
    output: str
    reference: str = ""
    score: float = 0.0
    kind: str = ""
    marks: list[Mark] = field(default_factory=list)
    original: str = ""
    """The text that was edited to make the output, if it was made so."""


def _records(path: Path) -> list[dict[str, object]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def _drawn(key: str, share: float) -> bool:
    return zlib.crc32(key.encode()) % 1000 < share * 1000


def read_expert(shared: Path, name: str, share: float = 1.0) -> list[Row]:
    """All of `dev`, and a fixed `share` of the training segments."""
    rows = []
    with gzip.open(shared / "judgments" / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            group = f"{record['pair']}/{record['document']}/{record['segment']}"
            if record["part"] == "train" and not _drawn(group, share):
                continue
            marks = [
                Mark(
                    error["side"],
                    error["start"],
                    error["end"],
                    1 / record.get("raters", 1),
                    SEVERITY.get(error["severity"].lower(), 0.0),
                )
                for error in record["errors"]
            ]
            texts = record["source"], record["output"], record["reference"] or ""
            labels = record["score"], record["system"], marks
            rows.append(Row(record["pair"], record["part"], group, *texts, *labels))
    return rows


def read_direct(shared: Path, shares: dict[str, float]) -> list[Row]:
    """Direct assessments: half of `dev`, and each pair's share of the training rows."""
    rows = []
    for record in _records(shared / "judgments" / "mlqe-da.jsonl.gz"):
        pair, part, source, output = (
            str(record[key]) for key in ("pair", "part", "source", "output")
        )
        if pair in shares and _drawn(source, shares[pair] if part == "train" else 0.5):
            rows.append(Row(pair, part, source, source, output, score=float(str(record["score"]))))
    return rows


def read_talk_pages(shared: Path, language: str, count: int) -> list[str]:
    """Text alone, for languages that no other file has."""
    records = _records(shared / "judgments" / "mlqe-critical.jsonl.gz")
    wanted = [r for r in records if r["pair"] == f"en-{language}" and r["part"] == "train"]
    texts = [str(record["output"]) for record in wanted[:count]]
    return [text.replace(" ", "") for text in texts] if language == "ja" else texts


def read_health(shared: Path) -> list[Row]:
    """Even rows are for training. Odd rows are never read, so that they can measure."""
    rows = []
    for path in sorted((shared / "health-text").glob("*.jsonl")):
        origin, _, language = path.stem.split("-")[:3]
        for line in path.read_text(encoding="utf-8").rstrip("\n").split("\n")[::2]:
            record = json.loads(line)
            source, output = record["source"], record["hypothesis"]
            part = "dev" if _drawn(source, 0.12) else "train"
            rows.append(Row(f"en-{language}", part, source, source, output, kind=origin))
    return rows


def known_texts(shared: Path) -> set[str]:
    """The training text whose pieces must survive pruning."""
    texts = {text for row in read_health(shared) for text in (row.source, row.output)}
    for path in sorted((shared / "judgments").glob("*.jsonl.gz")):
        for record in _records(path):
            if record["part"] == "train" and record["pair"] not in ("si-en", "ne-en"):
                texts |= {str(record.get(key) or "") for key in ("source", "output", "reference")}
    return texts
