"""Makes the pretrained encoder small: fewer pieces, int8 layers, and 4 bits for rare pieces."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import regex
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor

from ..export import quantize

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
PIECES = 140_000
COMMON_PIECES = 20_000
SPECIAL_PIECES = 4
TABLE = "embeddings.word_embeddings"
# The levels that lose least on normally distributed values (Max 1960).
HALF_LEVELS = torch.tensor([0.128, 0.388, 0.657, 0.942, 1.256, 1.618, 2.069, 2.733])
LEVELS = torch.cat([-HALF_LEVELS.flip(0), HALF_LEVELS])
UNKNOWN_SCRIPTS = regex.compile(
    r"[\p{Bengali}\p{Tamil}\p{Telugu}\p{Kannada}\p{Malayalam}\p{Sinhala}\p{Ethiopic}"
    r"\p{Khmer}\p{Lao}\p{Oriya}\p{Gurmukhi}]"
)
# These scripts serve few of the corpus's languages, so their pieces look rarer than they are.
FAVOURED_SCRIPTS = regex.compile(r"[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}\p{Hebrew}]")
# Python and JavaScript read SentencePiece's own table differently, but agree on this.
NORMALIZER = {
    "type": "Sequence",
    "normalizers": [
        {"type": "NFKC"},
        {
            "type": "Replace",
            "pattern": {"Regex": "[\x00-\x1f\x7f-\x9f\u200b-\u200f\u2581\ufeff\ufffd]"},
            "content": " ",
        },
    ],
}


def choose_pieces(vocabulary: list[tuple[str, float]], counts: Counter[int]) -> list[int]:
    """The old ids to keep: special pieces, then the rest from common to rare."""

    def worth(index: int) -> float:
        piece, score = vocabulary[index]
        if UNKNOWN_SCRIPTS.search(piece):
            return score - 100
        needed = counts[index] > 0 or len(piece) == 1
        return score + 20 * needed + 0.5 * bool(FAVOURED_SCRIPTS.search(piece))

    ordinary = range(SPECIAL_PIECES, len(vocabulary))
    kept = sorted(ordinary, key=worth, reverse=True)[: PIECES - SPECIAL_PIECES]
    kept.sort(key=lambda index: (-counts[index], index))
    return [*range(SPECIAL_PIECES), *kept]


def pack_nibbles(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """Two indices into LEVELS a byte, the even column in the low half, and each row's scale."""
    scales = matrix.square().mean(1).sqrt().clamp(min=1e-12)
    codes = torch.bucketize(matrix / scales[:, None], (LEVELS[1:] + LEVELS[:-1]) / 2)
    levels = LEVELS[codes]
    scales = scales / levels.square().mean(1).sqrt()
    return (codes[:, 0::2] | codes[:, 1::2] << 4).to(torch.uint8), scales


def write_encoder(texts: Iterable[str], folder: Path) -> None:
    """Writes the tokenizer and the three files of the encoder."""
    description: dict[str, Any] = json.loads(
        Path(hf_hub_download(BASE, "tokenizer.json")).read_text(encoding="utf-8")
    )
    description |= {"truncation": None, "padding": None, "normalizer": NORMALIZER}
    description["added_tokens"] = description["added_tokens"][:SPECIAL_PIECES]
    encodings = Tokenizer.from_str(json.dumps(description)).encode_batch_fast(list(texts))
    vocabulary = description["model"]["vocab"]
    kept = choose_pieces(vocabulary, Counter(i for encoding in encodings for i in encoding.ids))
    description["model"]["vocab"] = [[vocabulary[i][0], round(vocabulary[i][1], 3)] for i in kept]
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tokenizer.json").write_text(
        json.dumps(description, ensure_ascii=False, separators=(",", ":")), encoding="utf-8"
    )

    weights = load_file(hf_hub_download(BASE, "model.safetensors"))
    table = weights.pop(f"{TABLE}.weight")[kept]
    # Every piece is added to this vector, so the table's mean can live there at full precision.
    centre = table.mean(0)
    weights["embeddings.token_type_embeddings.weight"] += centre
    common, scales = quantize(table[:COMMON_PIECES] - centre)
    embeddings = {f"{TABLE}.weight": common, f"{TABLE}.weight.scale": scales}
    packed, scales = pack_nibbles(table[COMMON_PIECES:] - centre)
    rare = {f"{TABLE}.rare": packed, f"{TABLE}.rare.scale": scales, f"{TABLE}.rare.levels": LEVELS}
    layers = {}
    for name, tensor in weights.items():
        if name.startswith("encoder.") and tensor.dim() == 2:
            layers[name], layers[f"{name}.scale"] = quantize(tensor)
        elif name.startswith("encoder."):
            layers[name] = tensor
        elif name.startswith("embeddings.") and tensor.is_floating_point():
            embeddings[name] = tensor
    save_file(embeddings, folder / "embeddings.safetensors")
    save_file(rare, folder / "rare-pieces.safetensors")
    save_file(layers, folder / "layers.safetensors")
