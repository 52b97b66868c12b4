"""Word-piece vectors from a BERT model's input table: knowledge of words that no treebank has."""

from collections.abc import Iterable

import regex
import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from torch import Tensor

from .features import fold, word_pieces

WIDTH = 128
MAX_ROWS = 27_000
_LATIN = regex.compile(r"(##)?[a-z0-9]+|[!-~¡¿£€°±µ×§©®…•≤≥α-ω]")


def load_pieces(model: str, forms: Iterable[str]) -> tuple[list[str], Tensor]:
    """The pieces and their vectors. Row 0 stands for no piece."""
    with open(hf_hub_download(model, "vocab.txt"), encoding="utf-8") as file:
        written = file.read().split("\n")
    with safe_open(hf_hub_download(model, "model.safetensors"), "pt") as weights:
        table = weights.get_tensor("bert.embeddings.word_embeddings.weight")
    variants: dict[str, list[int]] = {}
    for row, piece in enumerate(written):
        if _LATIN.fullmatch(fold(piece)):
            variants.setdefault(fold(piece), []).append(row)
    pieces = _choose(variants, written, forms)
    vectors = _reduce(torch.stack([table[variants[piece]].mean(0) for piece in pieces]))
    return ["", *pieces], torch.cat([torch.zeros(1, WIDTH), vectors])


def _choose(variants: dict[str, list[int]], written: list[str], forms: Iterable[str]) -> list[str]:
    """Prefers the pieces that the corpora use, then names, then the more frequent."""
    pieces = list(variants)
    ids = {piece: index for index, piece in enumerate(pieces)}
    used = {index for form in forms for index in word_pieces(form, ids)}

    def rank(piece: str) -> tuple[bool, bool, int]:
        needed = ids[piece] in used or len(piece.removeprefix("##")) <= 2
        name = all(written[row][0].isupper() for row in variants[piece])
        return not needed, not name, ids[piece]

    return sorted(pieces, key=rank)[:MAX_ROWS]


def _reduce(vectors: Tensor) -> Tensor:
    """Principal components, partly whitened so that the first few do not drown the rest."""
    centred = torch.nn.functional.normalize(vectors - vectors.mean(0), dim=1)
    variances, axes = torch.linalg.eigh(centred.T @ centred)
    reduced: Tensor = centred @ axes[:, -WIDTH:] / variances[-WIDTH:] ** 0.25
    return reduced / reduced.std() * 0.5
