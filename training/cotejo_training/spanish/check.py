"""Measures the converter against the development file of UD Spanish AnCora."""

import argparse
from collections import Counter
from pathlib import Path

from ..conllu_reader import read_conllu
from .agreement import agreement, aligned_words, main_relation
from .ancora import read_ancora


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--treebanks", type=Path, default=Path("../../shared/treebanks"))
    parser.add_argument(
        "--errors", type=int, default=0, metavar="N", help="list the N commonest disagreements"
    )
    options = parser.parse_args()
    gold_path = options.treebanks / "ud-es-ancora" / "dev.conllu.gz"
    if not gold_path.is_file():
        parser.error(f"{gold_path} does not exist: give the treebanks' folder with --treebanks")

    converted, gold = read_ancora(options.treebanks, "dev"), read_conllu(gold_path)
    for measure, score in agreement(converted, gold).items():
        print(f"{measure:7}{score:6.2f}")
    errors = Counter(
        f"{main_relation(ours)} for {main_relation(theirs)}{'' if same_head else ', other head'}"
        for ours, theirs, same_head in aligned_words(converted, gold)
        if not same_head or main_relation(ours) != main_relation(theirs)
    )
    for error, count in errors.most_common(options.errors):
        print(f"{count:5} {error}")


if __name__ == "__main__":
    main()
