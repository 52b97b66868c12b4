"""The sets of rows that the heads learn from, with their vectors."""

from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from torch import Tensor

from .corpora import Mark, Row, read_direct, read_expert, read_health
from .edits import edit_rows
from .encoder import Encoder
from .frames import frame_rows
from .store import Store, texts_of

NEWS_SHARE = 0.6
DIRECT_SHARES = {"ro-en": 0.35, "ru-en": 0.4, "en-de": 0.2, "en-zh": 0.3}


def _good_rows(rows: dict[str, list[Row]], shared: Path, random: Random) -> list[Row]:
    """Professional translations, and one output of each segment that raters found no fault in."""
    health = read_health(shared)
    into_english = {
        row.source: replace(row, pair=f"{row.pair[3:]}-en", source=row.output, output=row.source)
        for row in random.sample(health, len(health))
    }
    rated = rows["biomqm"] + rows["wmt20"]
    faultless = {
        row.group: row
        for row in random.sample(rated, len(rated))
        if row.score > -0.4 and row.output != row.reference
    }
    praised = [row for row in rows["direct"] if row.score > 95]
    return [*health, *into_english.values(), *faultless.values(), *praised[::3]]


def _unrelated_rows(edits: list[Row]) -> list[Row]:
    """Good rows, each also with the output of the next one, which is often on the same subject."""
    good = [row for row in edits if row.kind == "faithful"]
    rows = []
    for row, following in zip(good[::5], good[1::5], strict=False):
        if row.pair == following.pair and row.source != following.source:
            texts = {"output": following.output, "source": row.source, "reference": row.reference}
            marks = [Mark(side, 0, len(text)) for side, text in texts.items()]
            wrong = replace(row, output=following.output, kind="unrelated", score=-5, marks=marks)
            rows += [row, wrong]
    return rows


def read_rows(shared: Path, seed: int) -> dict[str, list[Row]]:
    rows = {
        "biomqm": read_expert(shared, "biomqm"),
        "wmt20": read_expert(shared, "wmt20-mqm", NEWS_SHARE),
        "direct": read_direct(shared, DIRECT_SHARES),
    }
    random = Random(seed)
    edits = edit_rows(_good_rows(rows, shared, random), random)
    made = {"edits": edits, "frames": frame_rows(Random(seed)), "unrelated": _unrelated_rows(edits)}
    return rows | made


@dataclass
class Data:
    encoder: Encoder
    rows: dict[str, list[Row]]
    stores: dict[str, Store]
    """By text."""

    def ids(self, text: str) -> list[int]:
        store = self.stores[text]
        return store.ids[store.index[text]]

    def vectors(self, text: str) -> Tensor:
        return self.stores[text].vectors(text)


def load_data(encoder: Encoder, shared: Path, runs: Path, seed: int) -> Data:
    rows = read_rows(shared, seed)
    stores: dict[str, Store] = {}
    for name, alike in rows.items():
        texts = texts_of(alike)
        if name in ("edits", "unrelated"):
            texts = [text for text in texts if text not in stores]
        if texts:
            stores |= dict.fromkeys(texts, Store(encoder, texts, runs / name))
    return Data(encoder, rows, stores)
