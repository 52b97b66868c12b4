"""Writes the shipped encoder's layers as an int8 ONNX model, and times them in PyTorch.

Usage: encoder.py MODEL_FOLDER ONNX_FILE BATCHES, where BATCHES is JSON: [[texts, pieces], ...].
"""

import json
import sys
import tempfile
import time
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from transformers import BertConfig, BertModel

folder, target, batches = Path(sys.argv[1]), Path(sys.argv[2]), json.loads(sys.argv[3])
torch.set_num_threads(1)
torch.set_grad_enabled(False)


class Layers(torch.nn.Module):
    """From the pieces' vectors to the last layer's."""

    def __init__(self) -> None:
        super().__init__()
        config = BertConfig.from_pretrained(folder, vocab_size=1, attn_implementation="eager")
        self.bert = BertModel(config, add_pooling_layer=False)
        stored = load_file(folder / "layers.safetensors")
        for name, weights in self.bert.encoder.named_parameters("encoder"):
            scales = stored.get(f"{name}.scale")
            weights.copy_(stored[name] if scales is None else stored[name] * scales[:, None])

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        states: torch.Tensor = self.bert.encoder(vectors).last_hidden_state
        return states


layers = Layers().eval()
inputs = [torch.randn(texts, pieces, layers.bert.config.hidden_size) for texts, pieces in batches]
with tempfile.NamedTemporaryFile(suffix=".onnx") as floats:
    torch.onnx.export(
        layers,
        (inputs[0],),
        floats.name,
        input_names=["vectors"],
        dynamic_axes={"vectors": {0: "texts", 1: "pieces"}},
        opset_version=17,
        dynamo=False,
    )
    # Unsigned weights are the quicker kind in onnxruntime-web.
    quantize_dynamic(floats.name, target, per_channel=True, weight_type=QuantType.QUInt8)


def seconds() -> float:
    started = time.process_time()
    for vectors in inputs:
        layers(vectors)
    return time.process_time() - started


print(json.dumps({"cpuMs": 1000 * min(seconds() for _ in range(3))}))
