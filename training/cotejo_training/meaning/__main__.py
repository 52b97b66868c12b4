"""Trains the meaning model: python -m cotejo_training.meaning SHARED

Each finished stage is kept under --runs, and is skipped when the command is run again.
"""

import argparse
import hashlib
import json
import shutil
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from .compact import write_encoder
from .corpora import known_texts
from .datasets import load_data
from .encoder import HEADS, WIDTH, WINDOW, Encoder
from .examples import Labeller, load_examples, state_statistics
from .fit_languages import fit_languages
from .fit_pieces import RECIPES, fit_pieces, for_ranker, judge
from .fit_ranker import RANKERS, Judged, fit_calibration, fit_ranker, gather
from .network import PieceNetwork, merge, restore
from .pooling import SUSPICION
from .report import finding_figures, finding_threshold, ranking_figures, risks_by_kind
from .store import LAYERS

ENCODER_FILES = [f"{name}.safetensors" for name in ("embeddings", "rare-pieces", "layers")]
BERTSCORE_LAYER = 10


def export(
    network: PieceNetwork,
    labeller: Labeller,
    judged: dict[str, list[Judged]],
    languages: tuple[Tensor, list[str], Tensor],
    folders: tuple[Path, Path],
) -> dict[str, dict[str, float]]:
    """Fits the small parts, writes the whole model, and returns its figures on `dev`."""
    encoder_folder, folder = folders
    probe, codes, places = languages
    head = dict(network.state_dict()) | {"language.probe": probe, "language.places": places}
    head["states.mean"], head["states.deviation"] = labeller.statistics
    head["suspicion"] = SUSPICION
    figures = {}
    for ranker in RANKERS:
        weights = fit_ranker(judged, ranker)
        calibration = fit_calibration(judged, ranker, weights)
        head[f"ranker.{ranker}"], head[f"calibration.{ranker}"] = weights, calibration
        figures[ranker] = ranking_figures(judged, ranker, weights, calibration)
    risks = risks_by_kind(judged)
    threshold = finding_threshold(risks)
    figures["findings"] = finding_figures(risks, threshold)

    folder.mkdir(parents=True, exist_ok=True)
    for name in ("tokenizer.json", *ENCODER_FILES):
        shutil.copyfile(encoder_folder / name, folder / name)
    save_file({name: t.contiguous() for name, t in head.items()}, folder / "head.safetensors")
    files = [*ENCODER_FILES, "head.safetensors"]
    content = b"".join((folder / name).read_bytes() for name in ("tokenizer.json", *files))
    config = {
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": WIDTH,
        "intermediate_size": 4 * WIDTH,
        "layer_norm_eps": 1e-12,
        "max_position_embeddings": 512,
        "num_attention_heads": HEADS,
        "num_hidden_layers": max(LAYERS),
        "type_vocab_size": 2,
        "vocab_size": len(labeller.data.encoder.pieces),
        "cotejo": {
            "format": 1,
            "version": hashlib.sha256(content).hexdigest()[:8],
            "files": files,
            "layers": LAYERS,
            "bertscore_layer": BERTSCORE_LAYER,
            "window": WINDOW,
            "threshold": threshold,
            "languages": sorted(set(codes)),
            "places": codes,
        },
    }
    (folder / "config.json").write_text(json.dumps(config, indent=2) + "\n")
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="the folder with judgments/ and health-text/")
    parser.add_argument("--runs", type=Path, default=Path("runs/meaning"))
    parser.add_argument("--model", type=Path, default=Path("../models/meaning"))
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    shared, runs, seed = arguments.shared, arguments.runs, arguments.seed
    torch.set_num_threads(1)

    if not (runs / "model").exists():
        write_encoder(known_texts(shared), runs / "unfinished")
        (runs / "unfinished").rename(runs / "model")
    data = load_data(Encoder(runs / "model", integer=True), shared, runs, seed)
    data.encoder = Encoder(runs / "model")
    labeller = Labeller(data, state_statistics(data))
    examples = {name: load_examples(labeller, name, runs) for name in data.rows}
    paths = [runs / f"network-{index}.safetensors" for index in range(len(RECIPES))]
    for recipe, path in zip(RECIPES, paths, strict=True):
        if not path.exists():
            save_file(fit_pieces(labeller, examples, recipe, seed).state_dict(), path)
    network = merge([restore(load_file(path)) for path in paths])
    judged = {}
    for name, alike in examples.items():
        unseen = [e for e in alike if e.row.part == "dev" or for_ranker(e.row)]
        judged[name] = gather(unseen, judge(network, labeller, unseen))
    languages = fit_languages(labeller, shared, seed)
    figures = export(network, labeller, judged, languages, (runs / "model", arguments.model))
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
