"""The model file: safetensors with int8 matrices, the vocabulary, and a closing checksum."""

import hashlib
import json
import zlib
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save
from torch import Tensor

from .network import Network
from .sentence import Word
from .vocabulary import Vocabulary

FORMAT = 1


def quantize(matrix: Tensor) -> tuple[Tensor, Tensor]:
    """Int8 values, and the scale of each row."""
    scales = matrix.abs().amax(1).clamp(min=1e-12) / 127
    return (matrix / scales[:, None]).round().to(torch.int8), scales


def export_model(
    network: Network, vocabulary: Vocabulary, language: str, words: list[Word], path: Path
) -> None:
    """`words` are those of the training data, for the lists that the tokeniser needs."""
    tensors: dict[str, Tensor] = {}
    for name, tensor in network.state_dict().items():
        if tensor.dim() == 2:
            tensors[name], tensors[f"{name}.scale"] = quantize(tensor)
        else:
            tensors[name] = tensor
    lists = {"features": vocabulary.features, "pieces": vocabulary.pieces, "verbs": _verbs(words)}
    for name, items in lists.items():
        text = bytearray("\n".join(items).encode())
        tensors[f"text.{name}"] = torch.frombuffer(text, dtype=torch.uint8)
    description = {
        "format": FORMAT,
        "language": language,
        "licence": "CC-BY-SA-4.0",
        "parts": list(network.part_widths.items()),
        "labels": vocabulary.labels,
        "rules": vocabulary.rules,
        "root": vocabulary.root,
    }
    description["hash"] = hashlib.sha256(save(tensors, _metadata(description))).hexdigest()
    # safetensors puts byte tensors last and in order of name, so this one ends the file.
    tensors["~checksum"] = torch.zeros(4, dtype=torch.uint8)
    content = save(tensors, _metadata(description))[:-4]
    path.write_bytes(content + zlib.crc32(content).to_bytes(4, "little"))


def import_model(path: Path) -> tuple[Network, Vocabulary]:
    """The network with the very weights that were shipped, as floats."""
    with safe_open(path, "pt") as file:
        description = json.loads(file.metadata()["cotejo"])
        names = file.keys()
        tensors = {name: file.get_tensor(name) for name in names}
    features, pieces = (
        tensors[f"text.{name}"].numpy().tobytes().decode().split("\n")
        for name in ("features", "pieces")
    )
    rules = [(ending, addition) for ending, addition in description["rules"]]
    counts = [0.0] * len(features)
    labels, root = description["labels"], description["root"]
    vocabulary = Vocabulary(features, counts, pieces, rules, labels, root)
    for name, tensor in tensors.items():
        if tensor.dtype == torch.int8:
            tensors[name] = tensor * tensors[f"{name}.scale"][:, None]
    network = Network(vocabulary, tensors["pieces"])
    network.load_state_dict({name: tensors[name] for name in network.state_dict()})
    return network.eval(), vocabulary


def _verbs(words: list[Word]) -> list[str]:
    return sorted({w.lemma.lower() for w in words if w.lemma and w.upos in ("VERB", "AUX")})


def _metadata(description: dict[str, object]) -> dict[str, str]:
    return {"cotejo": json.dumps(description, ensure_ascii=False, separators=(",", ":"))}
