"""The UD relation of a phrase to the head of its parent."""

from typing import NamedTuple

from ..sentence import Word
from .heads import CLAUSES, VERB_GROUPS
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
_COMPLEMENTS = ("cd", "ci", "creg", "cag", "cpred")


def relation(dependent: Dependent) -> str:
    return _function_word(dependent) or _argument(dependent) or _modifier(dependent)


def _function_word(dependent: Dependent) -> str | None:
    parent, node, word, _, _, head_clausal = dependent
    if word.upos == "PUNCT":
        return "punct"
    if node.tag in ("morfema.pronominal", "morfema.verbal"):
        return _REFLEXIVES.get(node.function, "expl:pv")
    if node.tag in ("prep", "s"):
        return "mark" if head_clausal or word.upos == "SCONJ" else "case"
    if node.tag in ("conj", "c"):
        if node.function == "et":
            return "advmod"
        if parent.tag in VERB_GROUPS or node.get("conjunctiontype") == "coordinating":
            return "cc"
        return "mark"
    return None


def _argument(dependent: Dependent) -> str | None:
    """Prepositional complements, agents and most datives are all `obj` in the reference."""
    parent, node, word, clausal, head, _ = dependent
    if node.function == "suj":
        return "csubj" if clausal else "nsubj"
    if node.function == "atr":
        return "ccomp" if clausal else "xcomp"
    if node.function in _COMPLEMENTS:
        if clausal:
            return "xcomp" if word.xpos in ("vmn", "vsn") else "ccomp"
        return "obj"
    # "hace dos años"
    if parent.tag == "sn" and head.upos == "VERB" and node.tag in ("n", "sn"):
        return "obj"
    return None


def _modifier(dependent: Dependent) -> str:
    parent, node, word, clausal, head, head_clausal = dependent
    if node.tag == "inc":
        return "parataxis"
    if word.upos == "PRON" and node.tag == "sadv" and head_clausal:
        return "obl"
    if word.upos == "ADV" or node.tag in ("sadv", "neg", "r"):
        return "advmod"
    if parent.tag in _NOMINAL_PARENTS:
        return _noun_modifier(dependent)
    if head.upos == "ADV" and parent.tag != "sp":
        return "advcl" if clausal else "obl"
    if parent.tag in CLAUSES:
        if clausal:
            return "advcl"
        if word.upos == "ADJ":
            return "advmod"
        if node.function or head_clausal:
            return "obl"
    return _noun_modifier(dependent)


def _noun_modifier(dependent: Dependent) -> str:
    parent, node, word, clausal, head, _ = dependent
    if clausal:
        return "acl"
    if node.tag == "sn" and parent.tag in (*_NOMINAL_PARENTS, *CLAUSES):
        return "flat" if word.upos == head.upos == "PROPN" else "appos"
    if word.upos == "DET" or word.xpos == "da":
        return "det"
    return {"ADJ": "amod", "NUM": "nummod"}.get(word.upos or "", "nmod")
