"""Constituency trees as the network sees them, and the phrases that may fill a verb's roles."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from .sentence import Span

MAX_LEVEL = 9
MAX_GAP = 4
PLACES = 2 * (MAX_LEVEL + 1) * (MAX_GAP + 1)


@dataclass
class Node:
    start: int
    end: int
    label: int
    """0 for a bare word."""
    children: list["Node"] = field(default_factory=list)


class Candidate(NamedTuple):
    phrase: Node
    parent: Node
    beside: Node
    """The parent's child that holds the verb."""
    place: int


def chains(phrases: list[Span], length: int, root: str) -> list[Span]:
    """One span for each run of phrases over the same words ("S+VP"), under a single root."""
    labels: dict[tuple[int, int], list[str]] = {(0, length): []}
    for start, end, label in phrases:
        labels.setdefault((start, end), []).append(label)
    return [Span(*span, "+".join(chain) or root) for span, chain in labels.items()]


def build_tree(spans: list[tuple[int, int, int]]) -> Node:
    """From chains, parents first. Words that are no phrase of their own become bare nodes."""
    nodes = [Node(*span) for span in spans]
    covered = {node.start for node in nodes if node.end - node.start == 1}
    nodes += [Node(word, word + 1, 0) for word in range(nodes[0].end) if word not in covered]
    root, *others = sorted(nodes, key=lambda node: (node.start, -node.end))
    path = [root]
    for node in others:
        while node.start >= path[-1].end:
            path.pop()
        path[-1].children.append(node)
        path.append(node)
    return root


def role_candidates(root: Node, verb: int) -> Iterator[Candidate]:
    """The sisters of the verb and of each phrase above it (Xue and Palmer, 2004)."""
    path = []
    node = root
    while node.children:
        index = next(i for i, child in enumerate(node.children) if child.end > verb)
        path.append((node, index))
        node = node.children[index]
    for level, (parent, index) in enumerate(reversed(path)):
        for position, phrase in enumerate(parent.children):
            if position != index:
                gap = min(abs(position - index) - 1, MAX_GAP)
                place = (min(level, MAX_LEVEL) * (MAX_GAP + 1) + gap) * 2 + (position > index)
                yield Candidate(phrase, parent, parent.children[index], place)
