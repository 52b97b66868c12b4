"""Makes treebank sentences look like machine translation."""

from dataclasses import replace
from itertools import accumulate
from random import Random

from .features import fold
from .sentence import Frame, Sentence, Span, Word

_PUNCTUATION = set('.,;:!?¿¡"“”«»()')


def add_noise(sentence: Sentence, random: Random) -> Sentence:
    """Offsets and text are not kept up: training reads only the words."""
    words = sentence.words
    draw = random.random()
    if draw < 0.06:
        sentence = without_words(sentence, [_is_punctuation(word) for word in words])
    elif draw < 0.11 and _is_punctuation(words[-1]):
        sentence = without_words(sentence, [word is words[-1] for word in words])
    elif draw < 0.15:
        lost = [w.upos in ("DET", "ADP", "AUX") and random.random() < 0.25 for w in words]
        sentence = without_words(sentence, lost)

    # Text without punctuation is often without capitals too.
    draw = random.random() * (0.2 if draw < 0.06 else 1)
    change = fold if draw < 0.02 else str.lower if draw < 0.09 else None
    change = str.upper if draw > 0.992 else change
    if change is None:
        return sentence
    # A name's lemma follows its spelling, so changed words teach nothing about lemmas.
    changed = [
        replace(word, form=form, lemma=None if _keeps_spelling(word, form) else word.lemma)
        for word in sentence.words
        for form in [change(word.form) or word.form]
    ]
    return replace(sentence, words=changed)


def _keeps_spelling(word: Word, form: str) -> bool:
    return form.lower() != word.form.lower() or (form != word.form and word.upos == "PROPN")


def _is_punctuation(word: Word) -> bool:
    return set(word.form) <= _PUNCTUATION


def without_words(sentence: Sentence, unwanted: list[bool]) -> Sentence:
    """Removes words from every layer, except those that others depend on."""
    needed = {word.head - 1 for word in sentence.words if word.head}
    needed |= {i for i, word in enumerate(sentence.words) if word.head == 0}
    needed |= {frame.predicate for frame in sentence.frames or []}
    kept = [not drop or index in needed for index, drop in enumerate(unwanted)]
    if not any(kept):
        return sentence
    before = [0, *accumulate(kept)]

    def moved(spans: list[Span]) -> list[Span]:
        shifted = (Span(before[start], before[end], label) for start, end, label in spans)
        return list(dict.fromkeys(span for span in shifted if span.end > span.start))

    words = [
        replace(word, head=word.head and before[word.head])
        for word, keep in zip(sentence.words, kept, strict=True)
        if keep
    ]
    result = replace(sentence, words=words)
    if sentence.phrases is not None:
        result.phrases = moved(sentence.phrases)
    if sentence.entities is not None:
        result.entities = moved(sentence.entities)
    if sentence.frames is not None:
        result.frames = [Frame(before[verb], moved(roles)) for verb, roles in sentence.frames]
    return result
