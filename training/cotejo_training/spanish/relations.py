"""The UD relation of a phrase to the head of its parent."""

from typing import NamedTuple

from ..sentence import Word
from .tree import Node


class Dependent(NamedTuple):
    parent: Node
    node: Node
    word: Word
    clausal: bool
    head: Word
    head_clausal: bool


_NOMINAL_PARENTS = ("sn", "grup.nom", "spec", "relatiu")
_REFLEXIVES = {"pass": "expl:pass", "impers": "expl:impers"}


def relation(dependent: Dependent) -> str:
    parent, node, word, clausal, _, head_clausal = dependent
    if word.upos == "PUNCT":
        return "punct"
    if node.tag in ("morfema.pronominal", "morfema.verbal"):
        return _REFLEXIVES.get(node.function, "expl:pv")
    if node.tag in ("prep", "s"):
        return "mark" if head_clausal else "case"
    if node.tag in ("conj", "c"):
        return "cc" if node.get("conjunctiontype") == "coordinating" else "mark"
    if node.tag == "inc":
        return "parataxis"
    function = node.function
    if function == "suj":
        return "csubj" if clausal else "nsubj"
    if function == "ci":
        return "iobj"
    if function in ("cd", "creg", "cag", "atr", "cpred"):
        if clausal:
            return "xcomp" if word.xpos in ("vmn", "vsn") else "ccomp"
        return "obj"
    if word.upos == "ADV" or node.tag in ("sadv", "neg", "r"):
        return "advmod"
    if parent.tag in _NOMINAL_PARENTS:
        if clausal:
            return "acl"
        if word.upos == "DET" or word.xpos == "da":
            return "det"
        if word.upos == "ADJ":
            return "amod"
        if word.upos == "NUM" and node.tag != "sp":
            return "nummod"
        if node.tag == "sn":
            return "flat" if word.upos == dependent.head.upos == "PROPN" else "appos"
        return "nmod"
    if clausal:
        return "advcl"
    return "obl" if parent.tag in ("S", "sentence") else "nmod"
