"""Sentences of one length as tensors. Equal lengths need no padding, and no masks."""

from dataclasses import dataclass
from functools import cache

import numpy
import torch
from torch import Tensor

from .entity_tags import spans_to_tags
from .features import MAX_PIECES, feature_keys, word_pieces
from .lemmas import casing_of, shortest_rule
from .sentence import Sentence
from .trees import build_tree, chains, role_candidates
from .vocabulary import Vocabulary

UNKNOWN = -100
"""The target that PyTorch's losses ignore."""


@dataclass
class Batch:
    """Words are numbered through the whole batch."""

    features: Tensor
    pieces: Tensor
    rules: Tensor
    """The lemma rules that fit each word, padded with -1."""
    targets: dict[str, Tensor]
    """One label for each word."""
    has_tree: Tensor
    phrases: Tensor
    """Rows of first word, last word, label."""
    roles: Tensor
    """Rows of verb, first word, last word, three phrase labels, place, role."""


class Encoder:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.ids = {name: _numbered(labels) for name, labels in vocabulary.labels.items()}
        self.feature_ids = _numbered(vocabulary.features)
        self.piece_ids = _numbered(vocabulary.pieces)
        self.rule_ids = {rule: index for index, rule in enumerate(vocabulary.rules)}
        self.rules_by_ending: dict[str, list[int]] = {}
        for index, (ending, _) in enumerate(vocabulary.rules):
            self.rules_by_ending.setdefault(ending, []).append(index)
        self.inputs = cache(self._inputs)
        self.lemma_targets = cache(self._lemma_targets)

    def _inputs(self, form: str) -> tuple[list[int], list[int], list[int]]:
        features = [self.feature_ids.get(key, 0) for key in feature_keys(form)]
        pieces = word_pieces(form, self.piece_ids)
        lower = form.lower()
        endings = (lower[start:] for start in range(len(lower), -1, -1))
        rules = [rule for ending in endings for rule in self.rules_by_ending.get(ending, [])]
        return features, pieces + [0] * (MAX_PIECES - len(pieces)), rules

    def _lemma_targets(self, form: str, lemma: str | None) -> tuple[int, int]:
        if not lemma or (lemma == "_" and form != "_"):
            return UNKNOWN, UNKNOWN
        whole = self.rule_ids.get((form.lower(), lemma.lower()))
        rule = self.rule_ids.get(shortest_rule(form, lemma), whole)
        choice = UNKNOWN if rule is None else self.inputs(form)[2].index(rule)
        return choice, self._id("casing", casing_of(form, lemma))

    def _id(self, layer: str, label: str | None) -> int:
        return UNKNOWN if label is None else self.ids[layer].get(label, UNKNOWN)

    def encode(self, sentences: list[Sentence]) -> Batch:
        length = len(sentences[0].words)
        words = [word for sentence in sentences for word in sentence.words]
        features, pieces, rules = zip(*(self.inputs(word.form) for word in words), strict=True)
        padded = numpy.full((len(words), max(map(len, rules))), -1)
        for row, fitting in zip(padded, rules, strict=True):
            row[: len(fitting)] = fitting
        phrases: list[list[int]] = []
        roles: list[list[int]] = []
        for index, sentence in enumerate(sentences):
            self._add_spans(sentence, index * length, phrases, roles)
        return Batch(
            _tensor(features).view(len(sentences), length, -1),
            _tensor(pieces),
            torch.from_numpy(padded),
            {name: _tensor(column) for name, column in self._targets(sentences).items()},
            torch.tensor([sentence.phrases is not None for sentence in sentences]),
            _tensor(phrases).view(-1, 3),
            _tensor(roles).view(-1, 8),
        )

    def _targets(self, sentences: list[Sentence]) -> dict[str, list[int]]:
        names = ("upos", "xpos", "relation", "rule", "casing", "head", "entity", "predicate")
        rows = []
        for sentence in sentences:
            tags = spans_to_tags(sentence.entities or [], len(sentence.words))
            verbs = {frame.predicate for frame in sentence.frames or []}
            rows += [
                (
                    self._id("upos", word.upos),
                    self._id("xpos", word.xpos),
                    self._id("relation", word.relation),
                    *self.lemma_targets(word.form, word.lemma),
                    # The root is its own head.
                    UNKNOWN if word.head is None else word.head - 1 if word.head else index,
                    UNKNOWN if sentence.entities is None else self._id("entity", tags[index]),
                    UNKNOWN if sentence.frames is None else int(index in verbs),
                )
                for index, word in enumerate(sentence.words)
            ]
        return dict(zip(names, map(list, zip(*rows, strict=True)), strict=True))

    def _add_spans(
        self, sentence: Sentence, offset: int, phrases: list[list[int]], roles: list[list[int]]
    ) -> None:
        if sentence.phrases is None:
            return
        spans = [
            (start, end, self._phrase_id(label))
            for start, end, label in chains(
                sentence.phrases, len(sentence.words), self.vocabulary.root
            )
        ]
        phrases += [[offset + i, offset + j - 1, label or UNKNOWN] for i, j, label in spans]
        if not sentence.frames:
            return
        tree = build_tree(spans)
        for verb, arguments in sentence.frames:
            gold = {(start, end): label for start, end, label in arguments}
            for phrase, parent, beside, place in role_candidates(tree, verb):
                role = self._id("role", gold.get((phrase.start, phrase.end), ""))
                words = [offset + verb, offset + phrase.start, offset + phrase.end - 1]
                roles.append([*words, phrase.label, parent.label, beside.label, place, role])

    def _phrase_id(self, chain: str) -> int:
        """A rare chain loses its upper phrases."""
        while chain not in self.ids["phrase"]:
            chain = chain.partition("+")[2]
        return self.ids["phrase"][chain]


def _numbered(keys: list[str]) -> dict[str, int]:
    return {key: index for index, key in enumerate(keys)}


def _tensor(rows: object) -> Tensor:
    return torch.from_numpy(numpy.array(rows, dtype=numpy.int64))
