"""Scores the shipped models from raw text: python -m cotejo_training.evaluation TREEBANKS"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import torch

from ..conllu_reader import read_conllu
from ..english.craft import read_craft
from ..english.ewt import read_ewt
from ..sentence import Sentence
from ..spanish.ancora import read_ancora
from .agreement import agreement
from .scores import f1, separate_parts
from .shipped import REPOSITORY, annotate

_WORD_MEASURES = ["Words", "UPOS", "Lemma", "UAS", "LAS"]
_SPAN_MEASURES = ["Fine tags", "Constituency", "Entities", "Roles"]


def test_sets(
    language: str, treebanks: Path, split: str
) -> Iterator[tuple[str, list[Sentence], list[str]]]:
    """Each set's name, gold sentences and measures."""
    if language == "en":
        ewt = read_ewt(treebanks, split)
        for sentence in ewt:
            separate_parts(sentence)
        yield "EWT", ewt, _WORD_MEASURES + _SPAN_MEASURES
        yield "CRAFT", read_craft(treebanks, split), ["Words", "Fine tags", "Constituency"]
    else:
        universal = read_conllu(treebanks / "ud-es-ancora" / f"{split}.conllu.gz")
        yield "UD AnCora", universal, _WORD_MEASURES
        yield "AnCora", read_ancora(treebanks, split), _SPAN_MEASURES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebanks", type=Path)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--language", choices=["en", "es"], help="default: both")
    parser.add_argument("--models", type=Path, default=REPOSITORY / "models", help="a folder")
    parser.add_argument("--lower", action="store_true", help="lower-case the input")
    options = parser.parse_args()
    torch.set_num_threads(1)
    for language in [options.language] if options.language else ["en", "es"]:
        model = options.models / f"{language}.safetensors"
        sets = test_sets(language, options.treebanks, options.split)
        for index, (name, gold, measures) in enumerate(sets):
            texts = [s.text.lower() if options.lower else s.text for s in gold]
            results = annotate(model, texts)
            predicted = [analysis for analysis, _ in results]
            _print(f"{name} {options.split}", {m: f1(m, predicted, gold) for m in measures})
            if index == 0:
                unsplit = [analysis for analysis, ends in results if len(ends) == 1]
                _print("  WASM agrees with PyTorch", agreement(model, unsplit))


def _print(title: str, scores: dict[str, float]) -> None:
    print(f"{title}: " + ", ".join(f"{name} {score:.2f}" for name, score in scores.items()))


main()
