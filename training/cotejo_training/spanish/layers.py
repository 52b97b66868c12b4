"""Phrases, named entities and semantic roles, as spans of syntactic words."""

import re

from ..sentence import Frame, Span, Word
from .heads import VERB_GROUPS, conjuncts
from .tree import Node

_NAMES = {"person": "PER", "location": "LOC", "organization": "ORG", "other": "MISC"}
_MODIFIERS = {
    "tmp": "TMP", "loc": "LOC", "mnr": "MNR", "ins": "MNR", "cau": "CAU", "fin": "PRP",
    "ext": "EXT", "atr": "PRD", "efi": "PRD", "ein": "PRD", "des": "DIR", "ori": "DIR",
}  # fmt: skip
_CLOCK_TIME = re.compile(r"\[[?:/]*:\d\d?[.:]")


def phrases(tree: Node) -> list[Span]:
    below_root = (node for node in tree.walk() if node.children and node is not tree)
    return [Span(node.start, node.end, node.tag) for node in below_root]


def entities(tree: Node, words: list[Word]) -> list[Span]:
    """The tokens that AnCora marks, a name being one token.

    Its marks on phrases repeat these over articles and whole relative clauses.
    """
    spans: list[Span] = []
    for token in tree.tokens():
        label = _entity_label(token)
        if label == "MONEY" and spans and spans[-1][1:] == (token.start, "CARDINAL"):
            spans[-1] = Span(spans[-1].start, token.end, label)
        elif label:
            spans.append(Span(token.start, token.end, label))
    return spans


def _entity_label(token: Node) -> str | None:
    kind = token.get("ne")
    if kind == "date":
        return "TIME" if _CLOCK_TIME.match(token.get("lem")) else "DATE"
    if kind == "number":
        return {"zm": "MONEY", "zp": "PERCENT"}.get(token.get("pos"), "CARDINAL")
    return _NAMES.get(kind)


def frames(tree: Node, words: list[Word]) -> list[Frame]:
    found: list[Frame] = []
    _collect_frames(tree, [], found)
    return sorted(found)


def _collect_frames(node: Node, shared: list[Span], found: list[Frame]) -> None:
    """`shared` holds the arguments that coordinated clauses have in common."""
    arguments = list(shared)
    if node.tag in ("S", "sentence"):
        for child in node.children:
            members = child.children if child.tag in VERB_GROUPS else [child]
            arguments += [Span(m.start, m.end, role) for m in members if (role := _role(m))]
    group = next((child for child in node.children if child.tag in VERB_GROUPS), None)
    if group and node.tag in ("S", "sentence"):
        verb = _main_verb(group)
        if verb:
            found.append(Frame(verb.start, sorted(arguments)))
    coordinated = conjuncts(node) if node.tag in ("S", "sentence") and not group else []
    for child in node.children:
        if child.children:
            _collect_frames(child, arguments if child in coordinated else [], found)


def _main_verb(group: Node) -> Node | None:
    for child in reversed(group.children):
        if child.tag == "v":
            return child
        if child.tag in VERB_GROUPS:
            return _main_verb(child)
    return None


def _role(node: Node) -> str | None:
    if node.tag == "neg":
        return "AM-NEG"
    argument = node.get("arg")
    if argument == "argM":
        return "AM-" + _MODIFIERS.get(node.get("tem"), "ADV")
    # "argL" is part of an idiom, which PropBank leaves without a role.
    return "A" + argument[-1] if argument[-1:].isdigit() else None
