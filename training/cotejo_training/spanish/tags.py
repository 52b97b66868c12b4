"""Universal tags, fine tags and lemmas of AnCora's tokens."""

from .tree import Node

_UNIVERSAL = {
    "a": "ADJ", "c": "CCONJ", "cs": "SCONJ", "d": "DET", "dn": "NUM", "f": "PUNCT", "i": "INTJ",
    "n": "NOUN", "np": "PROPN", "p": "PRON", "pn": "NUM", "r": "ADV", "s": "ADP", "v": "VERB",
    "va": "AUX", "vs": "AUX", "w": "NOUN", "z": "NUM", "zm": "NOUN",
}  # fmt: skip

# For the tokens that have no EAGLES tag, and for the words inside a multiword.
_FINE_BY_ELEMENT = {
    "a": "aq", "c": "cc", "d": "di", "f": "fz", "n": "nc", "p": "pi", "r": "rg", "s": "sp",
    "v": "vmn",
}  # fmt: skip
_PUNCTUATION = {
    ",": "fc", ".": "fp", '"': "fe", "-": "fg", "(": "fpa", ")": "fpt", ":": "fd", ";": "fx",
    "¿": "fia", "?": "fit", "¡": "faa", "!": "fat", "...": "fs", "/": "fh",
}  # fmt: skip
_NON_FINITE_MOODS = "gmnp"


def fine_tag(token: Node) -> str:
    """The EAGLES tag without agreement: category, subtype, and a verb's mood and tense."""
    eagles = token.get("pos")
    if token.tag == "f":
        return _PUNCTUATION.get(token.get("wd"), "fz")
    if not eagles:
        return _FINE_BY_ELEMENT.get(token.tag, token.tag[0])
    if eagles[0] == "v":
        return eagles[:3] if eagles[2] in _NON_FINITE_MOODS else eagles[:4]
    if eagles[0] == "a" and eagles[5:] == "p":
        return "aqp"
    return eagles[:2]


def universal_tag(fine: str, form: str) -> str:
    if fine == "zp" and "%" in form:
        return "SYM"
    return _UNIVERSAL.get(fine[:2]) or _UNIVERSAL[fine[0]]
