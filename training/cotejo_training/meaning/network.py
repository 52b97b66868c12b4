"""The network that judges each piece of a text against the other text."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .comparison import FEATURES, SHARPNESS
from .encoder import WIDTH
from .store import LAYERS

TRAITS, HIDDEN, REACH = 48, 64, 4
FAULT, MARK, COST_AS_OUTPUT, COST_AS_OTHER = range(4)


class PieceNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.traits = nn.Linear(len(LAYERS) * WIDTH, TRAITS)
        self.features = nn.Linear(FEATURES, HIDDEN)
        self.contrasts = nn.Linear(4 * TRAITS, HIDDEN, bias=False)
        self.context = nn.Linear(4 * HIDDEN, HIDDEN)
        self.verdicts = nn.Linear(HIDDEN, 4)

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
