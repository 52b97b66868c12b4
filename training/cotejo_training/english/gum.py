"""GUM, with names cut out of its entity mentions."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from ..conllu_reader import read_token_lists, to_sentence
from ..sentence import Sentence, Span, Word
from .brackets import read_brackets

_TYPES = {"person": "PER", "place": "LOC", "organization": "ORG"}
_MARK = re.compile(r"\((\d+)-([a-z]+)[^()]*(\))?|(\d+)\)")
_INSIDE_NAMES = {"of", "for", "and", "&", "the", "-", "'s", "’s", "de", "on"}
_TITLES = {
    "ambassador", "chair", "chairman", "chief", "commissioner", "congressman", "dad", "director",
    "emperor", "general", "governor", "honor", "judge", "justice", "king", "leader", "mayor",
    "member", "minister", "mom", "pope", "president", "professor", "queen", "secretary",
    "senator", "speaker", "whip",
}  # fmt: skip


def read_gum(treebanks: Path, split: str) -> list[Sentence]:
    folder = treebanks / "gum-open"
    trees = gzip.decompress((folder / f"{split}.ptb.gz").read_bytes()).decode().splitlines()
    sentences = []
    for tokens, tree in zip(read_token_lists(folder / f"{split}.conllu.gz"), trees, strict=True):
        sentence = to_sentence(tokens)
        length, phrases = read_brackets(tree)
        sentence.phrases = phrases if length == len(sentence.words) else None
        notes = [token["misc"] for token in tokens if isinstance(token["id"], int)]
        sentence.entities = names(sentence.words, list(mentions(notes)))
        sentences.append(sentence)
    return sentences


def mentions(notes: list[str]) -> Iterator[Span]:
    """The mentions in the MISC cells of one sentence."""
    unclosed: dict[str, list[tuple[int, str]]] = {}
    for position, note in enumerate(notes):
        marks = re.search(r"Entity=([^|]*)", note)
        for opened, kind, at_once, closed in _MARK.findall(marks[1] if marks else ""):
            if opened:
                unclosed.setdefault(opened, []).append((position, kind))
            if (at_once or closed) and unclosed.get(opened or closed):
                start, kind = unclosed[opened or closed].pop()
                yield Span(start, position + 1, kind)


def names(words: list[Word], found: list[Span]) -> list[Span]:
    """The outermost names, without the articles, titles and clauses that mentions include."""
    spans = [name for mention in found if (name := _name(words, mention))]
    outermost: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if not outermost or span.start >= outermost[-1].end:
            outermost.append(span)
    return outermost


def _name(words: list[Word], mention: Span) -> Span | None:
    inside = range(mention.start, mention.end)
    head = next((i for i in inside if (words[i].head or 0) - 1 not in inside), mention.start)
    if mention.label not in _TYPES or words[head].upos != "PROPN":
        return None
    if mention.label == "person":
        if words[head].xpos == "NNPS" or words[head].form.lower() in _TITLES:
            return None
        parts = [i for i in inside if words[i].head == head + 1 and words[i].relation == "flat"]
        return Span(head, max([head, *parts]) + 1, "PER")
    if any(words[i].relation == "conj" and words[i].head == head + 1 for i in inside):
        return None
    start = _reach(words, range(head, mention.start - 1, -1))
    return Span(start, _reach(words, range(head, mention.end)) + 1, _TYPES[mention.label])


def _reach(words: list[Word], outwards: range) -> int:
    """The farthest word of the name, going from its head in one direction."""
    last = outwards.start
    for position in outwards:
        word = words[position]
        possessive = outwards.step < 0 and word.xpos == "POS"
        if word.xpos in ("NNP", "NNPS") or (word.upos == "ADJ" and word.form[0].isupper()):
            last = position
        elif possessive or word.form not in _INSIDE_NAMES:
            break
    return last
