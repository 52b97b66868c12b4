"""Runs the exported encoder: text to pieces, and pieces to the vectors of chosen layers."""

import json
import warnings
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from .compact import TABLE

START, END = 0, 2
WIDTH, HEADS = 384, 12
WINDOW = 254
BATCH_PIECES = 512
SENTENCE_ENDS = tuple(".!?。؟।")

Product = Callable[[Tensor], Tensor]


def split_windows(pieces: Sequence[str]) -> list[tuple[int, int]]:
    """Cuts after a window's last sentence or else before its last word, if past the middle."""
    windows, start = [], 0
    while len(pieces) - start > WINDOW:
        cuts = range(start + WINDOW, start + WINDOW // 2, -1)
        sentences = [cut for cut in cuts if pieces[cut - 1].endswith(SENTENCE_ENDS)]
        words = [cut for cut in cuts if pieces[cut].startswith("▁")]
        end = (sentences or words or cuts)[0]
        windows.append((start, end))
        start = end
    return [*windows, (start, len(pieces))] if pieces else []


def _integer_product(weight: Tensor, scales: Tensor, bias: Tensor) -> Product:
    """Quantises each piece on its own scale, as the WebAssembly encoder does."""
    with warnings.catch_warnings(action="ignore"):
        zeros = torch.zeros(len(scales), dtype=torch.long)
        integers = torch.quantize_per_channel(weight, scales.double(), zeros, 0, torch.qint8)
        packed = torch.ops.quantized.linear_prepack(integers, None)

    def product(values: Tensor) -> Tensor:
        low, high = values.amin(-1, keepdim=True), values.amax(-1, keepdim=True)
        spread = (high - low).clamp(min=1e-9)
        unit = torch.addcmul(-low / spread, values, 1 / spread)
        result: Tensor = torch.ops.quantized.linear_dynamic(unit, packed, True)
        return result.mul_(spread).addcmul_(low, sums).add_(bias)

    sums = weight.sum(1)
    return product


class Encoder:
    """`integer` trades exactness for speed, which suits the passes over the training data."""

    def __init__(self, folder: Path, integer: bool = False) -> None:
        description = (folder / "tokenizer.json").read_text(encoding="utf-8")
        self.tokenizer = Tokenizer.from_str(description)
        vocabulary = json.loads(description)["model"]["vocab"]
        self.pieces: list[str] = [piece for piece, _ in vocabulary]
        self.log_probabilities = torch.tensor([score for _, score in vocabulary])
        self.weights: dict[str, Tensor] = {}
        for name in ("embeddings", "rare-pieces", "layers"):
            self.weights |= load_file(folder / f"{name}.safetensors")
        self.products: dict[str, Product] = {}
        for name, tensor in self.weights.items():
            if name.startswith("encoder.") and tensor.dim() == 2:
                stem = name.removesuffix(".weight")
                scales, bias = self.weights[f"{name}.scale"], self.weights[f"{stem}.bias"]
                weight = tensor * scales[:, None]
                self.products[stem] = (
                    _integer_product(weight, scales, bias)
                    if integer
                    else partial(functional.linear, weight=weight, bias=bias)
                )

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Ids without the start and end pieces, and their spans in code points."""
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        return encoding.ids, encoding.offsets

    def look_up(self, ids: Tensor) -> Tensor:
        """Rows of the table of pieces."""
        common = self.weights[f"{TABLE}.weight"]
        first, second = ids.clamp(max=len(common) - 1), (ids - len(common)).clamp(min=0)
        exact = common[first] * self.weights[f"{TABLE}.weight.scale"][first, None]
        packed = self.weights[f"{TABLE}.rare"][second].long()
        codes = torch.stack([packed & 15, packed >> 4], -1).flatten(-2)
        scales = self.weights[f"{TABLE}.rare.scale"][second, None]
        rough = self.weights[f"{TABLE}.rare.levels"][codes] * scales
        return torch.where(ids[..., None] < len(common), exact, rough)

    def encode(
        self, texts: Sequence[Sequence[int]], layers: Sequence[int]
    ) -> Iterator[tuple[int, int, Tensor]]:
        """For each window: its text's index, its first piece, and pieces × layers × width."""
        by_length: dict[int, list[tuple[int, int]]] = {}
        for index, ids in enumerate(texts):
            for start, end in split_windows([self.pieces[i] for i in ids]):
                by_length.setdefault(end - start, []).append((index, start))
        # Windows of one length need no padding and no mask.
        for length, alike in by_length.items():
            size = max(1, BATCH_PIECES // (length + 2))
            for batch in (alike[at : at + size] for at in range(0, len(alike), size)):
                rows = [[START, *texts[i][start : start + length], END] for i, start in batch]
                vectors = self._run(torch.tensor(rows), layers)[:, 1:-1]
                for (index, start), window in zip(batch, vectors, strict=True):
                    yield index, start, window

    def _normalize(self, values: Tensor, stem: str) -> Tensor:
        gain, bias = (self.weights[f"{stem}.LayerNorm.{name}"] for name in ("weight", "bias"))
        return functional.layer_norm(values, (WIDTH,), gain, bias, 1e-12)

    def _run(self, ids: Tensor, layers: Sequence[int]) -> Tensor:
        positions = self.weights["embeddings.position_embeddings.weight"][: ids.shape[1]]
        kind = self.weights["embeddings.token_type_embeddings.weight"][0]
        states = [self._normalize(self.look_up(ids) + positions + kind, "embeddings")]
        for layer in range(max(layers)):
            stem, state = f"encoder.layer.{layer}", states[-1]
            query, key, value = (
                self.products[f"{stem}.attention.self.{name}"](state)
                .reshape(*ids.shape, HEADS, -1)
                .transpose(1, 2)
                for name in ("query", "key", "value")
            )
            mixed = functional.scaled_dot_product_attention(query, key, value)
            mixed = self.products[f"{stem}.attention.output.dense"](
                mixed.transpose(1, 2).flatten(2)
            )
            state = self._normalize(mixed.add_(state), f"{stem}.attention.output")
            inner = functional.gelu(self.products[f"{stem}.intermediate.dense"](state))
            outer = self.products[f"{stem}.output.dense"](inner)
            states.append(self._normalize(outer.add_(state), f"{stem}.output"))
        return torch.stack([states[layer] for layer in layers], 2)
