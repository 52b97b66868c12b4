"""From a constituency tree with functions to a Universal Dependencies tree."""

from ..sentence import Word
from .heads import VERB_GROUPS, conjuncts, head_child
from .multiwords import link_parts
from .relations import Dependent, relation
from .tags import fine_tag
from .tree import Node

_COPULAS = ("ser", "estar")
_AUXILIARIES = ("haber", "ser", "estar", "poder", "deber")


class _Converter:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.loose_articles: set[int] = set()
        """The "el" of "al" and "del", which belongs to the phrase after its own."""
        self.copular: set[int] = set()
        """Nouns and adjectives that head a clause."""

    def link(self, dependent: int, head: int, label: str) -> None:
        self.words[dependent].head, self.words[dependent].relation = head + 1, label

    def convert(self, node: Node) -> int:
        """Links the words below a node, and returns the one that is left as their head."""
        if not node.children:
            return self.convert_token(node)
        heads = {child: self.convert(child) for child in node.children}
        main = head_child(node)
        if node.tag in VERB_GROUPS:
            return self.convert_verb_group(node, heads)
        attribute = self.attribute(node, main, heads)
        if attribute:
            self.link(heads.pop(main), heads[attribute], "cop")
            self.copular.add(heads[attribute])
            main = attribute
        head = heads[main]
        coordinated = conjuncts(node)
        for child, index in heads.items():
            if child is main:
                continue
            governor = head
            if child.tag in ("conj", "f"):
                governor = next((heads[c] for c in coordinated if c.start > child.start), head)
            if child in coordinated and child.start > main.start:
                self.link(index, head, "conj")
            else:
                self.link(index, governor, self.label(node, child, index, governor))
            if child.end - 1 in self.loose_articles and child.end < node.end:
                self.loose_articles.remove(child.end - 1)
                self.link(child.end - 1, governor, "det")
        return head

    def label(self, parent: Node, child: Node, index: int, governor: int) -> str:
        word = self.words[index]
        clausal = word.upos in ("VERB", "AUX") or index in self.copular
        head = self.words[governor]
        head_clausal = head.upos in ("VERB", "AUX") or governor in self.copular
        return relation(Dependent(parent, child, word, clausal, head, head_clausal))

    def attribute(self, clause: Node, verb: Node, heads: dict[Node, int]) -> Node | None:
        """What "ser" or "estar" says of the subject: in UD, the head of the clause."""
        word = self.words[heads[verb]]
        if verb.tag not in VERB_GROUPS or word.lemma not in _COPULAS:
            return None
        found = next((child for child in clause.children if child.function == "atr"), None)
        if not found or self.words[heads[found]].upos in ("VERB", "AUX"):
            return None
        word.upos = "AUX"
        for other in self.words[verb.start : verb.end]:
            if other.head == heads[verb] + 1:
                other.head = heads[found] + 1
        return found

    def convert_verb_group(self, node: Node, heads: dict[Node, int]) -> int:
        """Auxiliaries hang from the next verb; other verbs govern it ("vuelve a ganar")."""
        verbs = [child for child in node.children if child.tag in ("v", *VERB_GROUPS)]
        verbs = verbs or [head_child(node)]
        head = heads[verbs[-1]]
        for verb in reversed(verbs[:-1]):
            index = heads[verb]
            if self.words[index].lemma in _AUXILIARIES:
                self.words[index].upos = "AUX"
                self.link(index, head, "aux")
            else:
                self.link(head, index, "xcomp")
                head = index
        for child, index in heads.items():
            if child not in verbs:
                governor = next((heads[v] for v in verbs if v.start > child.start), head)
                self.link(index, governor, self.label(node, child, index, governor))
        return head

    def convert_token(self, token: Node) -> int:
        indices = list(range(token.start, token.end))
        if len(indices) == 1:
            return token.start
        fine = fine_tag(token)
        last = self.words[token.end - 1]
        if last.lemma == "el" and last.start == self.words[token.end - 2].start:
            self.loose_articles.add(indices.pop())
            self.link(token.end - 1, token.start, "det")
        if fine[0] == "v":
            clitics = [i for i in indices[1:] if self.words[i].start == self.words[token.start].start]
            for index in clitics:
                reflexive = self.words[index].form.lower() == "se"
                self.link(index, token.start, "expl:pv" if reflexive else "obj")
                indices.remove(index)
        return link_parts(self.words, indices, fine)


def add_dependencies(tree: Node, words: list[Word]) -> None:
    root = words[_Converter(words).convert(tree)]
    root.head, root.relation = 0, "root"
