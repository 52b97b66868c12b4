"""How often PyTorch, given the shipped weights, picks the label that WASM picked.

PyTorch gets WASM's words, and its trees where a label depends on one. It has no decoders, so the
rare head that a tree overrules, or lemma that the list of verbs does, counts as a disagreement.
"""

from pathlib import Path

import torch

from ..batches import UNKNOWN, Encoder
from ..export import import_model
from ..lemmas import apply_rule
from ..objective import decisions
from ..sentence import Sentence
from ..train import group_by_length

PHRASE_THRESHOLD = 0.4
"""As in src/annotate/model/analyser.ts."""


@torch.no_grad()
def agreement(model: Path, analyses: list[Sentence]) -> dict[str, float]:
    """The share of equal labels in each layer, and in "all". Each analysis is of one sentence."""
    network, vocabulary = import_model(model)
    encoder = Encoder(vocabulary)
    equal: dict[str, list[bool]] = {}
    for group in group_by_length(analyses):
        batch = encoder.encode(group)
        parts = network(batch.features, batch.pieces)
        chosen = {}
        for layer, scores, targets in decisions(network, parts, batch):
            chosen[layer] = scores.argmax(1)
            if layer not in ("rule", "casing"):
                matches = (chosen[layer] == targets)[targets != UNKNOWN]
                equal.setdefault(layer, []).extend(matches.tolist())
        length = batch.features.shape[1]
        first, last, _ = batch.phrases[batch.phrases[:, 1] - batch.phrases[:, 0] < length - 1].T
        spans = network.pair_scores(parts, "span", length).view(-1, length)[first, last % length]
        equal.setdefault("span", []).extend((spans.sigmoid() > PHRASE_THRESHOLD).tolist())
        # Several rules can give one lemma, so the lemmas themselves are compared.
        words = (word for sentence in group for word in sentence.words)
        for index, word in enumerate(words):
            rule = vocabulary.rules[batch.rules[index, chosen["rule"][index]]]
            casing = vocabulary.labels["casing"][chosen["casing"][index]]
            equal.setdefault("lemma", []).append(apply_rule(word.form, rule, casing) == word.lemma)
    equal["all"] = [match for matches in equal.values() for match in matches]
    return {layer: 100 * sum(matches) / len(matches) for layer, matches in equal.items()}
