"""One encoder and its heads. src/annotate/model/network.ts runs the same computation."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .features import WORD_SLOTS
from .pieces import WIDTH as PIECE_WIDTH
from .trees import PLACES
from .vocabulary import Vocabulary

FEATURE_WIDTH = 64
WIDTH = PIECE_WIDTH + 2 * FEATURE_WIDTH
LAYERS = 3
MAX_DISTANCE = 24
DROPOUT = 0.2
WORD_LAYERS = ("upos", "xpos", "casing", "entity", "predicate")

# Each word's state is projected once, into the parts that the heads combine.
PARTS = {
    "lemma": 64,
    "arc_query": 112, "arc_key": 112,
    "span_query": 112, "span_key": 112,
    "relation_word": 96, "relation_head": 96,
    "phrase_first": 80, "phrase_last": 80,
    "role_verb": 128, "role_first": 128, "role_last": 128,
}  # fmt: skip
PAIR_SCALE = 0.25

Parts = dict[str, Tensor]


class Network(nn.Module):
    pieces: Tensor
    keep_feature: Tensor

    def __init__(self, vocabulary: Vocabulary, pieces: Tensor) -> None:
        super().__init__()
        sizes = {name: len(labels) for name, labels in vocabulary.labels.items()}
        self.register_buffer("pieces", pieces)
        # Rare features are often hidden, so that the network learns to do without them.
        counts = torch.tensor(vocabulary.feature_counts)
        self.register_buffer("keep_feature", 0.95 * counts / (counts + 1), persistent=False)
        self.features = _table(len(vocabulary.features), FEATURE_WIDTH)
        self.lstm = nn.ModuleList(
            nn.LSTM(WIDTH, WIDTH // 2, bidirectional=True, batch_first=True) for _ in range(LAYERS)
        )
        self.part_widths = PARTS | {name: sizes[name] for name in WORD_LAYERS}
        self.parts = nn.Linear(WIDTH, sum(self.part_widths.values()))
        self.rules = _table(len(vocabulary.rules), PARTS["lemma"])
        distances = 2 * MAX_DISTANCE + 1
        self.arc_distance = nn.Parameter(torch.zeros(distances))
        self.span_distance = nn.Parameter(torch.full((distances,), -2.0))
        self.relation_distance = _table(distances, PARTS["relation_word"])
        self.relation = nn.Linear(PARTS["relation_word"], sizes["relation"])
        self.phrase_distance = _table(distances, PARTS["phrase_first"])
        self.phrase = nn.Linear(PARTS["phrase_first"], sizes["phrase"])
        self.role_phrase = _table(sizes["phrase"], PARTS["role_verb"])
        self.role_parent = _table(sizes["phrase"], PARTS["role_verb"])
        self.role_beside = _table(sizes["phrase"], PARTS["role_verb"])
        self.role_place = _table(PLACES, PARTS["role_verb"])
        self.role_hidden = nn.Linear(PARTS["role_verb"], PARTS["role_verb"])
        self.role = nn.Linear(PARTS["role_verb"], sizes["role"])

    def forward(self, features: Tensor, pieces: Tensor) -> Parts:
        """One row for each word of the batch, in every part."""
        sentences, length, slots = features.shape
        features = features.view(-1, slots)
        if self.training:
            features = features * (torch.rand(features.shape) < self.keep_feature[features])
        vectors = functional.embedding(features, self.features) * (features > 0).unsqueeze(2)
        inputs = [
            functional.embedding_bag(pieces, self.pieces, mode="mean", padding_idx=0),
            vectors[:, :WORD_SLOTS].sum(1),
            vectors[:, WORD_SLOTS:].sum(1),
        ]
        states = torch.cat(inputs, 1).view(sentences, length, WIDTH)
        for depth, layer in enumerate(self.lstm):
            output = layer(self._drop(states))[0]
            states = states + output if depth else output
        projected = self.parts(self._drop(states).reshape(-1, WIDTH))
        split = torch.split(projected, list(self.part_widths.values()), 1)
        return dict(zip(self.part_widths, split, strict=True))

    def _drop(self, states: Tensor) -> Tensor:
        if not self.training:
            return states
        return states * ((torch.rand(states.shape) >= DROPOUT) / (1 - DROPOUT))

    def rule_scores(self, parts: Parts, rules: Tensor) -> Tensor:
        vectors = functional.embedding(rules.clamp(min=0), self.rules)
        scores = (vectors * parts["lemma"].unsqueeze(1)).sum(2)
        return scores.masked_fill(rules < 0, -1e4)

    def pair_scores(self, parts: Parts, kind: str, length: int) -> Tensor:
        """For arcs, [sentence, word, head]; for spans, [sentence, first word, last word]."""
        queries = parts[f"{kind}_query"].reshape(-1, length, PARTS[f"{kind}_query"])
        keys = parts[f"{kind}_key"].relu().reshape(queries.shape)
        positions = torch.arange(length)
        bias = self.arc_distance if kind == "arc" else self.span_distance
        return queries @ keys.mT * PAIR_SCALE + bias[_distance(positions[:, None], positions)]

    def relation_scores(self, parts: Parts, words: Tensor, heads: Tensor) -> Tensor:
        hidden = _sum_rows(
            (parts["relation_word"], words),
            (parts["relation_head"], heads),
            (self.relation_distance, _distance(words, heads)),
        )
        return self.relation.forward(hidden)

    def phrase_scores(self, parts: Parts, first: Tensor, last: Tensor) -> Tensor:
        hidden = _sum_rows(
            (parts["phrase_first"], first),
            (parts["phrase_last"], last),
            (self.phrase_distance, _distance(first, last)),
        )
        return self.phrase.forward(hidden)

    def role_scores(self, parts: Parts, candidates: Tensor) -> Tensor:
        tables = [parts["role_verb"], parts["role_first"], parts["role_last"]]
        tables += [self.role_phrase, self.role_parent, self.role_beside, self.role_place]
        hidden = _sum_rows(*zip(tables, candidates.T, strict=True))
        return self.role.forward(self.role_hidden(hidden).relu())


def _table(rows: int, width: int) -> nn.Parameter:
    return nn.Parameter(torch.randn(rows, width) * 0.1)


def _distance(source: Tensor, target: Tensor) -> Tensor:
    return (target - source).clamp(-MAX_DISTANCE, MAX_DISTANCE) + MAX_DISTANCE


def _sum_rows(*lookups: tuple[Tensor, Tensor]) -> Tensor:
    first, *others = (table.index_select(0, rows) for table, rows in lookups)
    return sum(others, first).relu()
