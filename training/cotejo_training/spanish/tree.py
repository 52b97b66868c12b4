"""AnCora's constituency trees."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree.ElementTree import Element


@dataclass(eq=False, slots=True)
class Node:
    """A phrase, or a token: one word, a contraction, or several words joined by "_"."""

    tag: str
    attributes: dict[str, str]
    children: list["Node"] = field(default_factory=list)
    start: int = 0
    end: int = 0
    """The span in syntactic words, known once the tokens have been split."""

    def get(self, name: str) -> str:
        return self.attributes.get(name, "")

    @property
    def function(self) -> str:
        return self.get("func")

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))

    def tokens(self) -> list["Node"]:
        return [node for node in self.walk() if not node.children]


def build_tree(element: Element) -> Node | None:
    """The tree without its elliptic nodes, or None if it holds no word."""
    if element.get("wd", "").strip("_ "):
        return Node(element.tag, element.attrib)
    children = [node for node in map(build_tree, element) if node]
    return Node(element.tag, element.attrib, children) if children else None
