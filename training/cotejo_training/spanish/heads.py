"""Head rules: which child of a phrase carries its head word."""

from .tree import Node

CLAUSES = ("S", "sentence")
VERB_GROUPS = ("grup.verb", "infinitiu", "gerundi")
_NOMINAL = ("n", "grup.nom", "p", "w", "z", "sn", "relatiu", "a", "s.a", "grup.a", "S", "sp")
_ADJECTIVAL = ("a", "grup.a", "s.a", "sa", "participi", "n", "grup.nom", "z")
_PRIORITIES = {
    "sn": ("grup.nom", "relatiu", "v", "sn", "n", "S"),
    "grup.nom": _NOMINAL,
    "sp": ("sn", "S", "grup.nom", "relatiu", "sp", "sadv", "s.a", "sa", "infinitiu"),
    "s.a": _ADJECTIVAL,
    "sa": _ADJECTIVAL,
    "grup.a": _ADJECTIVAL,
    "sadv": ("grup.adv", "sadv", "r"),
    "grup.adv": ("r", "grup.adv", "p"),
    "spec": ("spec", "n", "w", "p", "z", "d", "r"),
    "relatiu": ("p",),
    "S": ("S", "sn"),
    "sentence": ("S", "sn"),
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
    if node.tag in CLAUSES:
        for child in children:
            if child.tag in (*VERB_GROUPS, "participi"):
                return child
    if coordinated := conjuncts(node):
        return coordinated[0]
    if special := _specifier_head(node) or _focus_adverb(node) or _promoted_article(node):
        return special
    for tag in _PRIORITIES.get(node.tag, ("S",)):
        for child in children:
            if child.tag == tag and not (tag == "S" and child.function):
                return child
    major = [child for child in children if child.tag not in _MINOR]
    candidates = major or [child for child in children if child.tag != "f"] or children
    return next((child for child in candidates if not child.function), candidates[0])


def _specifier_head(node: Node) -> Node | None:
    """The article of "todos los", and the number of "unos cien"."""
    if node.tag != "spec" or any(child.tag in ("n", "w", "p") for child in node.children):
        return None
    determiners = [child for child in node.children if child.tag == "d"]
    definite = [d for d in determiners if d.get("pos")[:2] in ("da", "dd", "dp")]
    numbers = [c for c in node.children if c.tag == "z" or c.get("pos").startswith("dn")]
    if numbers and not (definite and numbers[0].tag == "d"):
        return numbers[0]
    return next(iter(definite or determiners), None)


def _focus_adverb(node: Node) -> Node | None:
    """The adverb of "incluso en casa", which the reference treebank makes the head."""
    if node.tag != "sp":
        return None
    first = next((child for child in node.children if child.tag != "f"), None)
    return first if first and first.tag == "sadv" else None


def _promoted_article(node: Node) -> Node | None:
    """The article of "la de Juan", which stands for the missing noun."""
    if [child.tag for child in node.children if child.tag != "f"] != ["spec", "grup.nom"]:
        return None
    specifier, group = (child for child in node.children if child.tag != "f")
    return specifier if group.children and group.children[0].tag == "sp" else None
