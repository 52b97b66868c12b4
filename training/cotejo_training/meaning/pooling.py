"""Sums up the pieces of one comparison in a few signs of badness."""

import torch
from torch import Tensor
from torch.nn import functional

from .network import COST_AS_OTHER, COST_AS_OUTPUT, FAULT, MARK

STRETCH = 96
SUSPICION = torch.tensor([0.3, 0.4])
BEST_COSINES, SURFACE, STRAY, RARITY, GIST = slice(0, 6), slice(16, 19), 19, 20, 26

Sides = tuple[tuple[Tensor, Tensor], tuple[Tensor, Tensor]]


def worst(values: Tensor) -> Tensor:
    """The maximum; in a long text, the mean of the maxima of its stretches."""
    count = -(-len(values) // STRETCH)
    cuts = [at * len(values) // count for at in range(count + 1)]
    return torch.stack([values[a:b].max() for a, b in zip(cuts, cuts[1:], strict=False)]).mean()


def _side(features: Tensor, logits: Tensor) -> Tensor:
    fault, mark = logits[:, FAULT].sigmoid(), logits[:, MARK].sigmoid()
    weights = features[:, RARITY] / features[:, RARITY].sum().clamp(min=1e-6)
    learned = [fault.mean().sqrt(), mark.mean().sqrt(), worst(fault), worst(fault**4)]
    return torch.cat(
        [
            torch.stack(learned),
            weights @ (1 - features[:, BEST_COSINES]),
            1 - features[:, SURFACE].mean(0),
        ]
    )


def pool(features: tuple[Tensor, Tensor], logits: tuple[Tensor, Tensor]) -> Tensor:
    """The output comes first in each pair."""
    costs = logits[0][:, COST_AS_OUTPUT], logits[1][:, COST_AS_OTHER]
    cost = functional.softplus(costs[0]).mean() + functional.softplus(costs[1]).mean()
    whole = torch.stack([(cost + 0.01).log(), 1 - features[0][:, GIST].mean()])
    return torch.cat([whole, _side(features[0], logits[0]), _side(features[1], logits[1])])


def pool_references(judged: list[Sides]) -> Tensor:
    """A piece of the output is as good as its best match. The references' pieces count equally."""
    features = torch.stack([own for (own, _), _ in judged]).amax(0)
    logits = torch.stack([own for _, (own, _) in judged]).amin(0)
    signs = [pool((features, theirs[1]), (logits, found[1])) for theirs, found in judged]
    return torch.stack(signs).mean(0)


def chances(signs: Tensor, logits: tuple[Tensor, Tensor], suspicion: Tensor) -> list[Tensor]:
    """Each piece's chance of a fault. A doubtful piece counts for more in a poor translation."""
    marked = signs[3] ** 2 * min(64, len(logits[0]))
    offset = suspicion[0] * marked + suspicion[1] * signs[0]
    return [(side[:, FAULT] + offset).sigmoid() for side in logits]
