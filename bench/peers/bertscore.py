"""Prints the bert-score package's F for each row of a JSON list of [output, references].

Usage: bertscore.py MODEL LAYER < ROWS. It also prints the folder that holds the model.
"""

import json
import sys

import transformers
from bert_score import score
from huggingface_hub import snapshot_download

model, layer = sys.argv[1], int(sys.argv[2])
outputs, references = zip(*json.load(sys.stdin), strict=True)
folder = snapshot_download(model, allow_patterns=["*.json", "*.txt", "model.safetensors"])
scores = score(outputs, references, model_type=model, num_layers=layer)[2]
version = transformers.__version__
print(json.dumps({"folder": folder, "scores": (100 * scores).tolist(), "transformers": version}))
