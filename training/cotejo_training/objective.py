"""The joint loss. A corpus contributes to the layers that it has."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from .batches import UNKNOWN, Batch
from .network import WORD_LAYERS, Network, Parts

_WEIGHTS = {"xpos": 0.7, "upos": 0.7, "phrase": 0.7, "span": 0.7}


def decisions(network: Network, parts: Parts, batch: Batch) -> Iterator[tuple[str, Tensor, Tensor]]:
    """Each choice among labels, as its layer, scores and targets, given the gold structure."""
    length = batch.features.shape[1]
    for layer in WORD_LAYERS:
        yield layer, parts[layer], batch.targets[layer]
    yield "rule", network.rule_scores(parts, batch.rules), batch.targets["rule"]
    heads = batch.targets["head"]
    yield "head", network.pair_scores(parts, "arc", length).view(-1, length), heads
    words = (heads != UNKNOWN).nonzero()[:, 0]
    relations = network.relation_scores(parts, words, words - words % length + heads[words])
    yield "relation", relations, batch.targets["relation"][words]
    first, last, labels = batch.phrases.T
    yield "phrase", network.phrase_scores(parts, first, last), labels
    yield "role", network.role_scores(parts, batch.roles[:, :-1]), batch.roles[:, -1]


def span_decisions(network: Network, parts: Parts, batch: Batch) -> tuple[Tensor, Tensor]:
    """The log-odds that each span is a phrase, and whether it is."""
    length = batch.features.shape[1]
    scores = network.pair_scores(parts, "span", length)
    gold = torch.zeros_like(scores)
    gold.view(-1, length)[batch.phrases[:, 0], batch.phrases[:, 1] % length] = 1
    counted = batch.has_tree[:, None, None] & torch.ones(length, length, dtype=torch.bool).triu()
    return scores[counted], gold[counted]


def loss(network: Network, batch: Batch, emphasis: dict[str, float]) -> Tensor:
    """Summed over the batch."""
    weights = _WEIGHTS | emphasis
    parts = network(batch.features, batch.pieces)
    scores, gold = span_decisions(network, parts, batch)
    total = functional.binary_cross_entropy_with_logits(scores, gold, reduction="sum")
    total = total * weights["span"]
    for layer, scores, targets in decisions(network, parts, batch):
        errors = functional.cross_entropy(scores, targets, reduction="sum")
        total = total + weights.get(layer, 1.0) * errors
    return total


@torch.no_grad()
def progress_report(network: Network, batches: list[Batch]) -> str:
    """Greedy accuracy on gold words, or F1 where most labels are empty. Only a training gauge."""
    network.eval()
    counts: dict[str, Tensor] = {}
    for batch in batches:
        parts = network(batch.features, batch.pieces)
        scores, gold = span_decisions(network, parts, batch)
        choices = [(name, s.argmax(1), t) for name, s, t in decisions(network, parts, batch)]
        for layer, chosen, targets in [*choices, ("span", (scores > 0).long(), gold.long())]:
            chosen, targets = chosen[targets != UNKNOWN], targets[targets != UNKNOWN]
            empty = 0 if layer in ("entity", "predicate", "role", "span") else -1
            right = ((chosen == targets) & (targets != empty)).sum()
            total = (chosen != empty).sum() + (targets != empty).sum()
            counts[layer] = counts.get(layer, 0) + torch.stack([2 * right, total])
    network.train()
    return " ".join(
        f"{layer} {100 * right / total:.1f}" for layer, (right, total) in counts.items()
    )
