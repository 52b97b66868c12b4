"""Head rules: which child of a phrase carries its head word."""

from .tree import Node

VERB_GROUPS = ("grup.verb", "infinitiu", "gerundi")
_NOMINAL = ("n", "grup.nom", "p", "w", "z", "sn", "relatiu", "a", "s.a", "grup.a", "S", "sp")
_ADJECTIVAL = ("a", "grup.a", "s.a", "sa", "participi", "n", "grup.nom", "z")
_PRIORITIES = {
    "sn": ("grup.nom", "relatiu", "sn", "v", "n", "S"),
    "grup.nom": _NOMINAL,
    "sp": ("sn", "S", "grup.nom", "relatiu", "sp", "sadv", "s.a", "sa", "infinitiu"),
    "s.a": _ADJECTIVAL,
    "sa": _ADJECTIVAL,
    "grup.a": _ADJECTIVAL,
    "sadv": ("grup.adv", "sadv", "r"),
    "grup.adv": ("r", "grup.adv", "p"),
    "spec": ("spec", "n", "z", "w", "d", "p", "r"),
    "relatiu": ("p",),
}
_MINOR = ("f", "conj", "prep", "spec", "neg", "inc", "morfema.pronominal", "morfema.verbal")


def conjuncts(node: Node) -> list[Node]:
    """The coordinated children of a phrase; none if it is no coordination."""
    if node.get("coord") != "yes":
        return []
    found = [child for child in node.children if child.tag not in _MINOR and not child.function]
    if node.tag == "spec":
        found = [child for child in node.children if child.tag == "spec"]
    return found if len(found) > 1 else []


def head_child(node: Node) -> Node:
    children = node.children
    if len(children) == 1:
        return children[0]
    if node.tag in VERB_GROUPS:
        verbs = [child for child in children if child.tag in ("v", *VERB_GROUPS)]
        if verbs:
            return verbs[-1]
    if node.tag in ("S", "sentence"):
        for child in children:
            if child.tag in (*VERB_GROUPS, "participi"):
                return child
    if coordinated := conjuncts(node):
        return coordinated[0]
    for tag in _PRIORITIES.get(node.tag, ("S",)):
        for child in children:
            if child.tag == tag and not (tag == "S" and child.function):
                return child
    major = [child for child in children if child.tag not in _MINOR]
    candidates = major or [child for child in children if child.tag != "f"] or children
    return next((child for child in candidates if not child.function), candidates[0])
