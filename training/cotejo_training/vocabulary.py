"""Everything that a model numbers: input features, word pieces and labels."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from .entity_tags import ENTITY_TAGS
from .features import feature_keys
from .lemmas import CASINGS, Rule, collect_rules
from .sentence import Sentence
from .trees import chains

MAX_FEATURES = 24_000


@dataclass
class Vocabulary:
    features: list[str]
    feature_counts: list[float]
    pieces: list[str]
    rules: list[Rule]
    labels: dict[str, list[str]]
    root: str
    """The label of a sentence that no phrase covers."""


def build_vocabulary(
    corpora: list[tuple[list[Sentence], float]], pieces: list[str], root: str
) -> Vocabulary:
    """Each corpus comes with the share of it that an epoch sees."""
    forms: dict[str, float] = {}
    for corpus, share in corpora:
        for form, count in Counter(w.form for s in corpus for w in s.words).items():
            forms[form] = forms.get(form, 0) + count * min(share, 1)
    counts: dict[str, float] = {}
    for form, weight in forms.items():
        for key in feature_keys(form):
            counts[key] = counts.get(key, 0) + weight
    features = sorted(counts, key=lambda key: (-counts[key], key))[:MAX_FEATURES]

    sentences = [sentence for corpus, _ in corpora for sentence in corpus]
    words = [word for sentence in sentences for word in sentence.words]
    trees = (chains(s.phrases, len(s.words), root) for s in sentences if s.phrases is not None)
    frames = (frame for sentence in sentences for frame in sentence.frames or [])
    labels = {
        "upos": _frequent((word.upos for word in words), 1),
        "xpos": _frequent((word.xpos for word in words), 3),
        "casing": CASINGS,
        "entity": ENTITY_TAGS,
        "predicate": ["no", "yes"],
        "relation": _frequent((word.relation for word in words), 3),
        "phrase": ["", *_frequent((span.label for tree in trees for span in tree), 8)],
        "role": ["", *_frequent((span.label for f in frames for span in f.arguments), 3)],
    }
    feature_counts = [0, *(counts[key] for key in features)]
    return Vocabulary(["", *features], feature_counts, pieces, collect_rules(words), labels, root)


def _frequent(labels: Iterable[str | None], least: int) -> list[str]:
    counts = Counter(label for label in labels if label)
    return sorted(label for label, count in counts.items() if count >= least)
