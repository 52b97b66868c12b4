"""Trains the piece network on raters' marks, on minimal pairs, and on order within a segment."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .corpora import Row
from .examples import Array, Example, Labeller
from .network import COST_AS_OTHER, COST_AS_OUTPUT, FAULT, MARK, PieceNetwork

BATCH = 40
ROWS_OF_A_SEGMENT = 8
LONGEST = 130
RANKER_SHARE = 0.14
# The share of each set's segments in an epoch. Made errors are learnt much sooner than real ones.
SHARES = {"biomqm": 1, "wmt20": 1, "direct": 0.7, "edits": 0.45, "frames": 0.25, "unrelated": 0.4}
# These are the reference itself, its likely draft, and a free human translation. None of them
# stands to the reference as a system's output does.
UNRANKED = ("reference", "mtcarousel", "Human-A.0")


@dataclass(frozen=True)
class Recipe:
    """`uneven` draws each epoch by SHARES, and drops the references of half of the segments."""

    traits: int
    epochs: int
    trait_slowness: int
    marks: float
    ranking: float
    withheld: float
    uneven: bool
    rate: float = 3e-3
    dropout: float = 0.15
    decay: float = 0.05


# The first finds made errors better, the second orders real ones better. Their mean beats both.
RECIPES = (
    Recipe(48, 3, trait_slowness=6, marks=1.0, ranking=0.15, withheld=0.22, uneven=False),
    Recipe(64, 5, trait_slowness=5, marks=1.5, ranking=0.25, withheld=RANKER_SHARE, uneven=True),
)


def for_ranker(row: Row, share: float = RANKER_SHARE) -> bool:
    """Training segments that no network sees, so that the ranker does not overrate them."""
    return row.part == "train" and zlib.crc32(row.group.encode()[::-1]) % 100 < share * 100


def _pad(arrays: Sequence[Array], filler: float = 0.0) -> Tensor:
    shape = numpy.max([array.shape for array in arrays], 0)
    padded = numpy.full((len(arrays), *shape), filler, numpy.float16)
    for index, array in enumerate(arrays):
        padded[index, : array.shape[0], : array.shape[1]] = array
    return torch.from_numpy(padded).float()


def run_batch(
    network: PieceNetwork, labeller: Labeller, batch: Sequence[Example], dropout: float = 0.0
) -> tuple[list[Tensor], list[Tensor]]:
    """Logits and masks, for the outputs and for the other texts."""
    texts = list(dict.fromkeys(text for example in batch for text in example.texts))
    vectors = [labeller.data.vectors(text) for text in texts]
    mean, deviation = labeller.statistics
    described = network.describe(torch.cat(vectors).sub_(mean).div_(deviation))
    by_text = dict(zip(texts, torch.split(described, [len(v) for v in vectors]), strict=True))
    # Whole traits are dropped from both texts alike, and often all, so that the measured
    # features stay able to judge text unlike the training data.
    keep = torch.rand(len(batch), 1, described.shape[1]) >= dropout
    keep &= torch.rand(len(batch), 1, 1) >= dropout
    traits, masks = [], []
    for side in (0, 1):
        parts = [by_text[example.texts[side]] for example in batch]
        traits.append(pad_sequence(parts, batch_first=True) * keep)
        lengths = torch.tensor([len(part) for part in parts])
        masks.append(torch.arange(traits[-1].shape[1]) < lengths[:, None])
    near = _pad([example.near for example in batch])
    logits = [
        network(
            _pad([example.features[side] for example in batch]),
            near.transpose(1, 2) if side else near,
            traits[side],
            traits[1 - side],
            (masks[side], masks[1 - side]),
        )
        for side in (0, 1)
    ]
    return logits, masks


def _loss(
    batch: Sequence[Example], logits: list[Tensor], masks: list[Tensor], recipe: Recipe
) -> Tensor:
    total, cost = torch.zeros(()), torch.zeros(len(batch))
    for side, column in enumerate((COST_AS_OUTPUT, COST_AS_OTHER)):
        labels = _pad([example.labels[side] for example in batch], numpy.nan)
        losses = functional.binary_cross_entropy_with_logits(
            logits[side][..., [FAULT, MARK]], labels.nan_to_num(), reduction="none"
        )
        losses = losses * torch.tensor([1.0, recipe.marks])
        total = total + (losses * ~labels.isnan()).sum() / (len(batch) * 30)
        costs = functional.softplus(logits[side][..., column]) * masks[side]
        cost = cost + costs.sum(1) / masks[side].sum(1)
    quality = -(cost + 0.01).log()
    scores = torch.tensor([example.row.score for example in batch])
    if batch[0].row.kind == "":
        error = quality - (scores - 70) / 35 - 1.5
        return total + recipe.ranking * error.square().mean()
    keys = [(e.row.group, e.against) for e in batch]
    groups = torch.tensor([keys.index(key) for key in keys])
    ranked = torch.tensor([e.row.kind not in UNRANKED for e in batch])
    gaps = (scores[:, None] - scores).clamp(0, 5).sqrt()
    gaps = gaps * (groups[:, None] == groups) * ranked * ranked[:, None]
    misordered = functional.softplus(3 * (quality - quality[:, None]))
    return total + recipe.ranking * (gaps * misordered).sum() / (1.5 * len(batch))


def _batches(
    examples: Sequence[Example], name: str, recipe: Recipe, random: Random
) -> Iterator[list[Example]]:
    """Whole segments of like length, each with a few of its outputs."""
    groups: dict[str, list[Example]] = {}
    for example in examples:
        row = example.row
        leaks = example.against == "reference" and row.kind in UNRANKED
        seen = row.part == "train" and not for_ranker(row, recipe.withheld)
        if seen and not leaks and max(example.near.shape) <= LONGEST:
            groups.setdefault(row.group, []).append(example)
    batch: list[Example] = []
    for group in sorted(groups.values(), key=lambda g: max(g[0].near.shape) + 4 * random.random()):
        if recipe.uneven and random.random() >= SHARES[name]:
            continue
        # Judging without a reference is the harder task.
        if recipe.uneven and random.random() < 0.5:
            group = [example for example in group if example.against == "source"]
        outputs = list(dict.fromkeys(example.row.output for example in group))
        drawn = random.sample(outputs, min(len(outputs), ROWS_OF_A_SEGMENT))
        batch += {(e.row.output, e.against): e for e in group if e.row.output in drawn}.values()
        if len(batch) >= BATCH:
            yield batch
            batch = []


def fit_pieces(
    labeller: Labeller, examples: dict[str, list[Example]], recipe: Recipe, seed: int
) -> PieceNetwork:
    torch.manual_seed(seed)
    random = Random(seed)
    network = PieceNetwork(recipe.traits)
    if not recipe.uneven:
        examples = {name: alike for name, alike in examples.items() if name != "unrelated"}
    nn.init.constant_(network.verdicts.bias, -2.5)
    # Raw features differ little from piece to piece; standardised, they are learnt much sooner.
    sample = torch.cat([_pad([e.features[0]])[0] for es in examples.values() for e in es[::50]])
    standardized = _Standardized(network.features, sample.mean(0), sample.std(0))
    network.add_module("features", standardized)
    slow = list(network.traits.parameters())
    rest = [p for name, p in network.named_parameters() if not name.startswith("traits")]
    optimizer = torch.optim.AdamW(slow, weight_decay=10 * recipe.decay)
    optimizer.add_param_group({"params": rest, "weight_decay": recipe.decay})
    batches = []
    for _ in range(recipe.epochs):
        epoch = [
            b for name, alike in examples.items() for b in _batches(alike, name, recipe, random)
        ]
        batches += random.sample(epoch, len(epoch))
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, [recipe.rate / recipe.trait_slowness, recipe.rate], len(batches), pct_start=0.05
    )
    for batch in batches:
        loss = _loss(batch, *run_batch(network, labeller, batch, recipe.dropout), recipe)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    network.features = standardized.folded()
    return network


class _Standardized(nn.Module):
    def __init__(self, linear: nn.Linear, mean: Tensor, deviation: Tensor) -> None:
        super().__init__()
        self.linear, self.mean, self.deviation = linear, mean, deviation

    def forward(self, values: Tensor) -> Tensor:
        return functional.linear(
            (values - self.mean) / self.deviation, self.linear.weight, self.linear.bias
        )

    def folded(self) -> nn.Linear:
        with torch.no_grad():
            self.linear.weight.div_(self.deviation)
            self.linear.bias.sub_(self.linear.weight @ self.mean)
        return self.linear


@torch.no_grad()
def judge(
    network: PieceNetwork, labeller: Labeller, examples: Sequence[Example]
) -> list[tuple[Tensor, Tensor]]:
    """Each example's logits, for the output and for the other text."""
    judged = []
    for start in range(0, len(examples), 24):
        logits, masks = run_batch(network, labeller, examples[start : start + 24])
        judged += [
            (logits[0][at][masks[0][at]], logits[1][at][masks[1][at]])
            for at in range(len(logits[0]))
        ]
    return judged
