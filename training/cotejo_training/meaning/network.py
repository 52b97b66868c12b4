"""The network that judges each piece of a text against the other text."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .comparison import FEATURES, SHARPNESS
from .encoder import WIDTH
from .store import LAYERS

REACH = 4
FAULT, MARK, COST_AS_OUTPUT, COST_AS_OTHER = range(4)


class PieceNetwork(nn.Module):
    def __init__(self, traits: int, hidden: int = 64) -> None:
        super().__init__()
        self.traits = nn.Linear(len(LAYERS) * WIDTH, traits)
        self.features = nn.Linear(FEATURES, hidden)
        self.contrasts = nn.Linear(4 * traits, hidden, bias=False)
        self.context = nn.Linear(4 * hidden, hidden)
        self.verdicts = nn.Linear(hidden, 4)

    def describe(self, states: Tensor) -> Tensor:
        """The learned traits of each piece, from its own text alone."""
        return torch.tanh(self.traits(states.flatten(-2)))

    def forward(
        self,
        features: Tensor,
        near: Tensor,
        own: Tensor,
        other: Tensor,
        masks: tuple[Tensor, Tensor],
    ) -> Tensor:
        """Batch × pieces × 4 logits. `own` and `other` are traits; a mask is false on padding."""
        present, absent = masks[0][..., None], ~masks[1]
        weights = (SHARPNESS * near).masked_fill(absent[:, None], -1e9).softmax(2)
        aligned = weights @ other
        anywhere = other.masked_fill(absent[..., None], -1).amax(1, keepdim=True)
        contrasts = [own, (own - aligned).abs(), own * aligned, (own - anywhere).relu()]
        hidden = (self.features(features) + self.contrasts(torch.cat(contrasts, 2))).relu()
        hidden = hidden * present
        padded = functional.pad(hidden, (0, 0, 1, 1))
        places = torch.arange(hidden.shape[1])
        around = ((places[:, None] - places).abs() <= REACH) / (2 * REACH + 1) @ hidden
        context = torch.cat([hidden, padded[:, :-2], padded[:, 2:], around], 2)
        logits: Tensor = self.verdicts(hidden + self.context(context).relu())
        return logits


def restore(weights: Mapping[str, Tensor]) -> PieceNetwork:
    network = PieceNetwork(len(weights["traits.bias"]), len(weights["features.bias"]))
    network.load_state_dict({name: weights[name] for name in network.state_dict()})
    return network.requires_grad_(False)


def merge(networks: Sequence[PieceNetwork]) -> PieceNetwork:
    """One wider network whose logits are the mean of theirs."""
    states = [network.state_dict() for network in networks]
    parts = {name: [state[name] for state in states] for name in states[0]}
    weights = {}
    for name, alike in parts.items():
        if name in ("contrasts.weight", "context.weight"):
            quarters = zip(*(matrix.chunk(4, 1) for matrix in alike), strict=True)
            weights[name] = torch.cat([_side_by_side(quarter) for quarter in quarters], 1)
        elif name == "verdicts.weight":
            weights[name] = torch.cat(alike, 1) / len(alike)
        elif name == "verdicts.bias":
            weights[name] = torch.stack(alike).mean(0)
        else:
            weights[name] = torch.cat(alike)
    return restore(weights)


def _side_by_side(matrices: Sequence[Tensor]) -> Tensor:
    """A block-diagonal matrix."""
    total, before, rows = sum(matrix.shape[1] for matrix in matrices), 0, []
    for matrix in matrices:
        rows.append(functional.pad(matrix, (before, total - before - matrix.shape[1])))
        before += matrix.shape[1]
    return torch.cat(rows)
