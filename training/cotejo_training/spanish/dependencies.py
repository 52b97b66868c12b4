"""From a constituency tree with functions to a Universal Dependencies tree."""

from ..sentence import Word
from .heads import VERB_GROUPS, conjuncts, head_child
from .multiwords import link_parts
from .relations import Dependent, relation
from .tags import fine_tag
from .tree import Node

_COPULAS = ("ser", "estar")
_AUXILIARIES = ("haber", "ser", "estar", "poder", "deber", "ir", "saber")

Heads = dict[Node, int]
"""The head word of each child of a phrase."""


def add_dependencies(tree: Node, words: list[Word]) -> None:
    root = words[_Converter(words).convert(tree)]
    root.head, root.relation = 0, "root"
    _mark_indirect_objects(words)


class _Converter:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.loose_articles: set[int] = set()
        """The "el" of "al" and "del", which belongs to the phrase after its own."""
        self.copular: set[int] = set()
        """Nouns and adjectives that head a clause."""
        self.lower_verbs: dict[int, int] = {}
        """The verb that each verb governs within its own verb group."""

    def link(self, dependent: int, head: int, label: str) -> None:
        self.words[dependent].head, self.words[dependent].relation = head + 1, label

    def convert(self, node: Node) -> int:
        """Links the words below a node, and returns the one that is left as their head."""
        if not node.children:
            return self.convert_token(node)
        heads = {child: self.convert(child) for child in node.children}
        if node.tag in VERB_GROUPS:
            return self.convert_verb_group(node, heads)
        main = self.demote_copula(node, head_child(node), heads)
        coordinated = conjuncts(node)
        for child, index in heads.items():
            if child is main:
                continue
            governor = heads[_governor(node, child, main, coordinated)]
            if main.tag in VERB_GROUPS:
                governor = self.governing_verb(child, governor)
            if child in coordinated and _is_conjoined(node, child):
                self.link(index, governor, "conj")
                self.move_separator(node, child, index)
            else:
                self.link(index, governor, self.label(node, child, index, governor))
            if child.end - 1 in self.loose_articles and child.end - 1 != index:
                self.attach_article(node, child, governor)
        return heads[main]

    def governing_verb(self, child: Node, verb: int) -> int:
        """In "vuelve a ganar la liga", the subject goes to "vuelve" and the object to "ganar"."""
        while (lower := self.lower_verbs.get(verb)) is not None and child.tag != "f":
            is_object = child.function in ("cd", "ci", "creg") and child.start > lower
            if not is_object and self.words[lower].relation != "conj":
                break
            verb = lower
        return verb

    def is_clausal(self, index: int) -> bool:
        return self.words[index].upos in ("VERB", "AUX") or index in self.copular

    def label(self, parent: Node, child: Node, index: int, governor: int) -> str:
        word, head = self.words[index], self.words[governor]
        clausal, head_clausal = self.is_clausal(index), self.is_clausal(governor)
        return relation(Dependent(parent, child, word, clausal, head, head_clausal))

    def attach_article(self, parent: Node, child: Node, governor: int) -> None:
        article = child.end - 1
        if child.end < parent.end:
            self.loose_articles.remove(article)
            self.link(article, governor, "det")
            # "al llegar": the article makes the clause a noun phrase.
            if self.words[article - 1].relation == "mark":
                self.words[article - 1].relation = "case"

    def move_separator(self, parent: Node, conjunct: Node, head: int) -> None:
        """AnCora closes a conjunct with the comma before "y"; UD gives it to the next one."""
        conjunction = parent.children[parent.children.index(conjunct) - 1]
        before = conjunction.start - 1
        if conjunction.tag == "conj" and before > parent.start:
            comma = self.words[before]
            if comma.form in (",", ";") and comma.head and not self.has_dependents(before):
                self.link(before, head, "punct")

    def has_dependents(self, index: int) -> bool:
        return any(word.head == index + 1 for word in self.words)

    def demote_copula(self, clause: Node, verb: Node, heads: Heads) -> Node:
        """The head of a clause: what "ser" or "estar" says of the subject, or else the verb."""
        copula = heads[verb]
        if verb.tag not in VERB_GROUPS or self.words[copula].lemma not in _COPULAS:
            return verb
        attribute = next((child for child in clause.children if child.function == "atr"), verb)
        predicate = heads[attribute]
        if attribute is verb or self.is_clausal(predicate):
            return verb
        self.words[copula].upos = "AUX"
        for word in self.words[verb.start : verb.end]:
            if word.head == copula + 1:
                word.head = predicate + 1
        self.link(heads.pop(verb), predicate, "cop")
        self.copular.add(predicate)
        return attribute

    def convert_verb_group(self, node: Node, heads: Heads) -> int:
        """Auxiliaries hang from the main verb; other verbs govern it ("vuelve a ganar")."""
        verbs = [child for child in node.children if child.tag in ("v", *VERB_GROUPS)]
        verbs = verbs or [head_child(node)]
        links = [child for child in node.children if child.get("lem") == "que"]
        head = heads[verbs[-1]]
        governors = {verbs[-1]: head}
        for verb in reversed(verbs[:-1]):
            index = heads[verb]
            # "tener que" and "hay que" are coordinations in the reference.
            obliges = any(link.start == verb.end for link in links)
            if self.words[index].lemma in _AUXILIARIES and not obliges:
                self.words[index].upos = "AUX"
                self.link(index, head, "aux")
            else:
                self.link(head, index, "conj" if obliges else "xcomp")
                self.lower_verbs[index] = head
                head = index
            governors[verb] = head
        for child, index in heads.items():
            if child not in verbs:
                governor = next((governors[v] for v in verbs if v.start > child.start), head)
                self.link(index, governor, self.label(node, child, index, governor))
        return head

    def convert_token(self, token: Node) -> int:
        indices = list(range(token.start, token.end))
        if len(indices) == 1:
            return token.start
        fine = fine_tag(token)
        first, last = self.words[token.start], self.words[token.end - 1]
        if last.lemma == "el" and last.start == self.words[token.end - 2].start:
            self.loose_articles.add(indices.pop())
            self.link(token.end - 1, token.start, "det")
        if fine[0] == "v":
            for clitic in [i for i in indices[1:] if self.words[i].start == first.start]:
                reflexive = self.words[clitic].form.lower() == "se"
                self.link(clitic, token.start, "expl:pv" if reflexive else "obj")
                indices.remove(clitic)
        return link_parts(self.words, indices, fine)


def _governor(parent: Node, child: Node, main: Node, coordinated: list[Node]) -> Node:
    if child.tag in ("conj", "f"):
        return next((c for c in coordinated if c.start > child.start), main)
    # "hace dos años" is flat.
    if parent.tag == "sn" and main.tag == "v" and child.tag in ("d", "z"):
        return next((c for c in parent.children if c.tag == "n" and c.start > child.start), main)
    return main


def _is_conjoined(parent: Node, conjunct: Node) -> bool:
    """Clauses and noun phrases that only a comma joins are modifiers in the reference."""
    before = parent.children[: parent.children.index(conjunct)]
    last = next((child for child in reversed(before) if child.tag != "f"), None)
    if last and last.tag == "conj":
        return True
    if conjunct.tag == "sp":
        return bool(before) and before[-1].tag == "f"
    return conjunct.tag in ("grup.nom", "grup.a", "spec")


def _mark_indirect_objects(words: list[Word]) -> None:
    """An object is `iobj` where the verb also has a clause for its object ("le dijo que...")."""
    with_clause = {word.head for word in words if word.relation in ("ccomp", "xcomp")}
    for word in words:
        if word.relation == "obj" and word.head in with_clause:
            word.relation = "iobj"
