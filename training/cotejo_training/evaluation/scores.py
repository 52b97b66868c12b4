"""F1 of each layer. Items are matched by character span, so wrong tokens cost what they touch."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator

from ..entity_tags import NAME_TYPES
from ..sentence import Sentence, Span

Place = tuple[int, int, int]
Items = Callable[[Sentence, Sentence], Iterable[Hashable]]
"""Lists a sentence's items. The second argument is the gold sentence."""

# Evalb leaves out these tags' words; AnCora's punctuation tags start with "f".
_PENN_PUNCTUATION = {",", ".", ":", "``", "''"}


def places(sentence: Sentence) -> list[Place]:
    """Each word's span, and its position among the words that share that span."""
    found: list[Place] = []
    for word in sentence.words:
        shared = found and found[-1][:2] == (word.start, word.end)
        found.append((word.start, word.end, found[-1][2] + 1 if shared else 0))
    return found


def separate_parts(sentence: Sentence) -> None:
    """Gives "do" and "n't" offsets of their own, in place of their token's."""
    position = 0
    for word in sentence.words:
        start = sentence.text.find(word.form, max(position, word.start), word.end)
        if start >= 0:
            word.start, word.end = start, start + len(word.form)
            position = word.end


def _column(name: str) -> Items:
    return lambda s, _: zip(places(s), (getattr(word, name) for word in s.words), strict=True)


def _arcs(labelled: bool) -> Items:
    def items(sentence: Sentence, _: Sentence) -> Iterator[Hashable]:
        found = places(sentence)
        for place, word in zip(found, sentence.words, strict=True):
            relation = (word.relation or "").partition(":")[0] if labelled else None
            yield place, found[word.head - 1] if word.head else None, relation

    return items


def _characters(sentence: Sentence, span: Span) -> tuple[int, int, str]:
    return sentence.words[span.start].start, sentence.words[span.end - 1].end, span.label


def _brackets(sentence: Sentence, gold: Sentence) -> Iterator[Hashable]:
    ignored = {
        offset
        for word in gold.words
        if word.xpos in _PENN_PUNCTUATION or (word.xpos or "").startswith("f")
        for offset in range(word.start, word.end)
    }
    for span in sentence.phrases or []:
        start, end, label = _characters(sentence, span)
        kept = [i for i in range(start, end) if i not in ignored and not gold.text[i].isspace()]
        # AnCora's "sentence" wraps every tree, and would be a free match.
        if kept and label != "sentence":
            yield kept[0], kept[-1], label


def _names(sentence: Sentence, _: Sentence) -> Iterator[Hashable]:
    return (_characters(sentence, s) for s in sentence.entities or [] if s.label in NAME_TYPES)


def _roles(sentence: Sentence, _: Sentence) -> Iterator[Hashable]:
    for verb, arguments in sentence.frames or []:
        yield from ((sentence.words[verb].start, _characters(sentence, s)) for s in arguments)


MEASURES: dict[str, tuple[Items, Callable[[Sentence], bool]]] = {
    "Words": (lambda s, _: places(s), lambda gold: True),
    "UPOS": (_column("upos"), lambda gold: True),
    "Fine tags": (_column("xpos"), lambda gold: True),
    "Lemma": (_column("lemma"), lambda gold: True),
    "UAS": (_arcs(labelled=False), lambda gold: True),
    "LAS": (_arcs(labelled=True), lambda gold: True),
    "Constituency": (_brackets, lambda gold: gold.phrases is not None),
    "Entities": (_names, lambda gold: gold.entities is not None),
    "Roles": (_roles, lambda gold: gold.frames is not None),
}


def f1(measure: str, predicted: list[Sentence], gold: list[Sentence]) -> float:
    """Over the sentences whose gold has the layer."""
    items, has_layer = MEASURES[measure]
    matched = total = 0
    for ours, theirs in zip(predicted, gold, strict=True):
        if has_layer(theirs):
            found, expected = Counter(items(ours, theirs)), Counter(items(theirs, theirs))
            matched += (found & expected).total()
            total += found.total() + expected.total()
    return 200 * matched / total
