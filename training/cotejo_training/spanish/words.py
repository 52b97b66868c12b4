"""From AnCora's tokens to raw text and syntactic words."""

import re

from ..sentence import Word
from .multiwords import tag_part
from .tags import fine_tag, universal_tag
from .tree import Node

_CLITIC_LEMMAS = {"me": "yo", "nos": "yo", "te": "tú", "os": "tú"}
_CLITIC = "(me|te|se|nos|os|l[aeo]s?)"
# An imperative with a clitic is either one of a few short forms or has a written accent.
_IMPERATIVE = "d[aáií]|h[aá]z|p[oó]n|t[eé]n|v[eé]n?|sal|.*[áéíóú].*?(?:[ae]n??|mos)|.*[aei]d(?!os)"
_HOSTS = {"n": ".*?[aeiáéí]r", "g": ".*?ndo", "m": _IMPERATIVE}
_WITH_CLITICS = {
    mood: re.compile(f"({host}){_CLITIC}{_CLITIC}?", re.IGNORECASE) for mood, host in _HOSTS.items()
}
_UNACCENTED = str.maketrans("áéíóú", "aeiou")
_OPENING = {"(", "[", "¿", "¡", "«", "/"}
_CLOSING = {",", ".", ";", ":", ")", "]", "?", "!", "...", "»", "/", "%"}
_PAIRED = {'"', "'", "-", "`"}


def split_words(tree: Node) -> tuple[str, list[Word]]:
    """The sentence's text and tagged words. Gives every node its span in those words."""
    words: list[Word] = []
    written: list[tuple[str, list[Word]]] = []
    for token in tree.tokens():
        token.start = len(words)
        for form, parts in _split_token(token):
            written.append((form, parts))
            words += parts
        token.end = len(words)
    for node in reversed(list(tree.walk())):
        if node.children:
            node.start, node.end = node.children[0].start, node.children[-1].end
    _tag_approximations(tree, words)
    return _lay_out(written), words


def _tag_approximations(tree: Node, words: list[Word]) -> None:
    """The "unos" of "unos cien" is a pronoun in the reference."""
    for node in tree.walk():
        if node.tag == "spec" and node.end - node.start > 1:
            first, last = words[node.start], words[node.end - 1]
            if first.lemma == "uno" and first.upos == "DET" and last.upos == "NUM":
                first.upos = "PRON"


def _split_token(token: Node) -> list[tuple[str, list[Word]]]:
    """Each stretch of text between spaces, with the words that it holds."""
    fine = fine_tag(token)
    forms = token.get("wd").replace("_", " ").split()
    lemmas = token.get("lem").replace("_", " ").split()
    written = []
    for position, form in enumerate(forms):
        lemma = lemmas[position] if len(lemmas) == len(forms) and fine != "w" else None
        if form.lower() in ("al", "del"):
            parts = _contraction(form)
        elif fine[0] == "v" and position == 0:
            parts = _verb(form, lemmas[0], fine)
        elif len(forms) > 1:
            parts = [Word(form, 0, 0)]
            tag_part(parts[0], fine, lemma)
        else:
            parts = [_single_word(form, lemma, fine)]
        written.append((form, parts))
    return written


def _single_word(form: str, lemma: str | None, fine: str) -> Word:
    word = Word(form, 0, 0, lemma or form, universal_tag(fine, form), fine)
    if (fine == "da" and form.lower() == "lo") or form.lower() == "se":
        word.lemma, word.upos = "él", "PRON"
    return word


def _contraction(form: str) -> list[Word]:
    preposition, article = form[:-1], "EL" if form.isupper() else "el"
    return [
        Word(preposition, 0, 0, preposition.lower(), "ADP", "sp"),
        Word(article, 0, 0, "el", "DET", "da"),
    ]


def _verb(form: str, lemma: str, fine: str) -> list[Word]:
    verb = Word(form, 0, 0, lemma, universal_tag(fine, form), fine)
    pattern = _WITH_CLITICS.get(fine[2])
    match = pattern.fullmatch(form) if pattern else None
    if not match:
        return [verb]
    host = match[1]
    # The accent that the clitics brought goes with them, but "oír" has its own.
    verb.form = host if host.lower() == lemma else host.translate(_UNACCENTED)
    clitics = [clitic for clitic in match.groups()[1:] if clitic]
    return [verb] + [
        Word(clitic, 0, 0, _CLITIC_LEMMAS.get(clitic.lower(), "él"), "PRON", "pp")
        for clitic in clitics
    ]


def _lay_out(written: list[tuple[str, list[Word]]]) -> str:
    """Joins the tokens as people write them, and gives the words their offsets."""
    text = ""
    open_marks: set[str] = set()
    glued = True
    for position, (form, parts) in enumerate(written):
        opens, closes = form in _OPENING, form in _CLOSING
        if form in _PAIRED:
            following = written[position + 1][0] if position + 1 < len(written) else "."
            closes = form in open_marks or (following in _CLOSING and following != "...")
            opens = not closes
            (open_marks.add if opens else open_marks.discard)(form)
        if not (glued or closes):
            text += " "
        for word in parts:
            word.start, word.end = len(text), len(text) + len(form)
        text += form
        glued = opens
    return text
