"""Trains one language's model: python -m cotejo_training.train LANGUAGE TREEBANKS"""

import argparse
import gc
import time
from dataclasses import asdict
from pathlib import Path
from random import Random

import torch

from .batches import Encoder
from .export import export_model
from .languages import LANGUAGES, Corpora
from .network import Network
from .noise import add_noise
from .objective import loss, progress_report
from .pieces import load_pieces
from .sentence import Sentence
from .vocabulary import build_vocabulary

BATCH_WORDS = 500
STEP_WORDS = 800
LONGEST_SENTENCE = 110
PEAK_RATE = 4e-3
WARM_UP = 0.02


def group_by_length(sentences: list[Sentence]) -> list[list[Sentence]]:
    by_length: dict[int, list[Sentence]] = {}
    for sentence in sentences:
        by_length.setdefault(len(sentence.words), []).append(sentence)
    groups = []
    for length, alike in by_length.items():
        count = -(-len(alike) * length // BATCH_WORDS)
        groups += [alike[start::count] for start in range(min(count, len(alike)))]
    return groups


def draw_epoch(corpora: Corpora, random: Random) -> list[list[Sentence]]:
    drawn = [
        s for corpus, share in corpora for s in random.sample(corpus, int(len(corpus) * share))
    ]
    noisy = [add_noise(s, random) for s in drawn if len(s.words) <= LONGEST_SENTENCE]
    random.shuffle(noisy)
    groups = group_by_length(noisy)
    random.shuffle(groups)
    return groups


def train_epoch(
    network: Network,
    optimizer: torch.optim.Optimizer,
    encoder: Encoder,
    groups: list[list[Sentence]],
    emphasis: dict[str, float],
    epoch: int,
    epochs: int,
) -> None:
    words = 0
    for index, group in enumerate(groups, 1):
        torch.autograd.backward(loss(network, encoder.encode(group), emphasis) / STEP_WORDS)
        words += len(group) * len(group[0].words)
        if words >= STEP_WORDS or index == len(groups):
            done = (epoch + index / len(groups)) / epochs
            for settings in optimizer.param_groups:
                settings["lr"] = PEAK_RATE * min(done / WARM_UP, 1, (1 - done) / 0.8)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0)
            optimizer.step()
            optimizer.zero_grad()
            words = 0


def train(code: str, treebanks: Path, run: Path, epochs: int, seed: int) -> Path:
    """Saves a checkpoint after each epoch, and resumes from the last."""
    language = LANGUAGES[code]
    corpora = language.training(treebanks)
    sentences = [sentence for corpus, _ in corpora for sentence in corpus]
    words = [word for sentence in sentences for word in sentence.words]
    pieces, vectors = load_pieces(language.pieces_from, {word.form for word in words})
    vocabulary = build_vocabulary(corpora, pieces, language.root)
    encoder = Encoder(vocabulary)
    development = [encoder.encode(g) for g in group_by_length(language.development(treebanks))]
    gc.freeze()

    torch.manual_seed(seed)
    network = Network(vocabulary, vectors)
    optimizer = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=0.04, fused=True
    )
    run.mkdir(parents=True, exist_ok=True)
    checkpoint, model = run / "checkpoint.pt", run / f"{code}.safetensors"
    first_epoch = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        if saved["vocabulary"] != asdict(vocabulary):
            raise SystemExit(f"{checkpoint} was trained on other data. Delete it to start again.")
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        first_epoch = saved["epochs"]

    for epoch in range(first_epoch, epochs):
        # Seeding each epoch makes a resumed run equal to an unbroken one.
        torch.manual_seed(seed * 1000 + epoch)
        groups = draw_epoch(corpora, Random(seed * 1000 + epoch))
        started = time.process_time()
        train_epoch(network, optimizer, encoder, groups, language.emphasis, epoch, epochs)
        state = {
            "vocabulary": asdict(vocabulary),
            "network": network.state_dict(),
            "optimizer": optimizer.state_dict(),
            "epochs": epoch + 1,
        }
        torch.save(state, run / "unfinished.pt")
        (run / "unfinished.pt").replace(checkpoint)
        report = progress_report(network, development)
        print(f"epoch {epoch + 1} ({time.process_time() - started:.0f} s): {report}", flush=True)
    export_model(network, vocabulary, code, words, model)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("treebanks", type=Path)
    parser.add_argument("--run", type=Path, help="folder for checkpoints (default: runs/LANGUAGE)")
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    run = options.run or Path("runs") / options.language
    epochs = options.epochs or LANGUAGES[options.language].epochs
    print(train(options.language, options.treebanks, run, epochs, options.seed))


if __name__ == "__main__":
    main()
