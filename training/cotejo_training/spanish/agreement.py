"""How far two analyses of the same documents agree."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from ..sentence import Sentence, Word

MEASURES = ("words", "UPOS", "lemmas", "UAS", "LAS")


class Placed(NamedTuple):
    word: Word
    head: int | None
    """Counted in the document, since the two sides may divide sentences differently."""


class Pair(NamedTuple):
    converted: Word
    gold: Word
    same_head: bool


def agreement(converted: list[Sentence], gold: list[Sentence]) -> dict[str, float]:
    """F1 in percent. A word that the other side lacks is wrong in every measure."""
    correct: Counter[str] = Counter()
    for ours, theirs, same_head in aligned_words(converted, gold):
        correct["words"] += 1
        correct["UPOS"] += ours.upos == theirs.upos
        correct["lemmas"] += ours.lemma == theirs.lemma
        correct["UAS"] += same_head
        correct["LAS"] += same_head and main_relation(ours) == main_relation(theirs)
    total = sum(len(sentence.words) for sentence in converted + gold)
    return {measure: 200 * correct[measure] / total for measure in MEASURES}


def main_relation(word: Word) -> str:
    return (word.relation or "").partition(":")[0]


def aligned_words(converted: list[Sentence], gold: list[Sentence]) -> Iterator[Pair]:
    """Aligns by form: AnCora has no raw text, so offsets cannot be compared."""
    gold_documents = _documents(gold)
    for name, ours in _documents(converted).items():
        theirs = gold_documents[name]
        forms = [[placed.word.form for placed in side] for side in (ours, theirs)]
        blocks = SequenceMatcher(None, forms[0], forms[1], autojunk=False).get_matching_blocks()
        partner = {a + step: b + step for a, b, size in blocks for step in range(size)}
        for a, b in partner.items():
            head = ours[a].head
            expected = None if head is None else partner.get(head, -1)
            yield Pair(ours[a].word, theirs[b].word, expected == theirs[b].head)


def _documents(sentences: list[Sentence]) -> dict[str, list[Placed]]:
    documents: dict[str, list[Placed]] = defaultdict(list)
    for sentence in sentences:
        placed = documents[sentence.document]
        before = len(placed) - 1
        placed += [Placed(w, before + w.head if w.head else None) for w in sentence.words]
    return documents
